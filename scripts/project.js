import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path relative to the checkout */
export const at = (path) => join(ROOT, path);

/** Printed as one line, with no stack. */
export class Failure extends Error {}

/** npm runs scripts in the checkout, but a relative path means the folder where the user typed it. */
export function returnToUserFolder() {
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  // The default must not move with that folder, or starting from a subfolder would seem to lose every account.
  if (!process.env.DATA_DIR?.trim()) process.env.DATA_DIR = at('data');
}
