import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { causeOf, OperatorError } from '../../platform/operator-error.ts';
import type { ImportOptions } from './import-file.ts';

/** What a content migration's `up` is given. It knows no tables, so old scripts outlive schema changes. */
export interface Content {
  /** Seeds a data file, named relative to the script. */
  seed(file: string): Promise<void>;
  /** Likewise, but leaves out the questions of a subject that is gone, or has no seeded question left. */
  topUp(file: string): Promise<void>;
  /** Imports a file in any format that the Admin scene takes, named likewise. */
  import(file: string, options?: ImportOptions): Promise<void>;
}

export interface ContentScript {
  name: string;
  url: URL;
}

const BUILT_IN = fileURLToPath(new URL('../../migrations/content', import.meta.url));
const SCRIPT_EXTENSION = /\.(ts|js|mjs)$/;
// Hidden files include the `._` twins that macOS leaves on USB sticks and shares.
const NOT_A_SCRIPT = /^\.|\.d\.ts$/;

async function scriptsIn(folder: string): Promise<ContentScript[]> {
  const files = await readdir(folder).catch((error: unknown) => {
    throw new OperatorError(
      `Cannot read the content folder ${folder} (${causeOf(error)}). Check CONTENT_DIR.`,
    );
  });
  return files
    .filter((file) => SCRIPT_EXTENSION.test(file) && !NOT_A_SCRIPT.test(file))
    .sort()
    .map((file) => ({ name: file.replace(SCRIPT_EXTENSION, ''), url: pathToFileURL(join(folder, file)) }));
}

/** The built-in migrations, then a school's own, each in order of name. */
export async function findScripts(contentDir: string | null): Promise<ContentScript[]> {
  const scripts = [...(await scriptsIn(BUILT_IN)), ...(contentDir ? await scriptsIn(contentDir) : [])];
  const twin = scripts.find(({ name }, index) => scripts.findIndex((other) => other.name === name) < index);
  if (twin) throw new OperatorError(`Two content migrations are named ${twin.name}. Rename the newer one.`);
  return scripts;
}

/** Those that come with the game. One that `content new` has written beside them is an `.mjs`. */
export const shippedScripts = async (): Promise<ContentScript[]> =>
  (await scriptsIn(BUILT_IN)).filter(({ url }) => !url.pathname.endsWith('.mjs'));

export async function runScript({ url }: ContentScript, content: Content): Promise<void> {
  const { up } = (await import(url.href)) as { up?: (content: Content) => Promise<void> };
  if (typeof up !== 'function') throw new Error('The script exports no function named "up".');
  await up(content);
}
