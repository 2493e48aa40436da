import { prepare } from '../build/prepare.js';
import { SERVER } from '../build/steps.js';
import { runNode, TOOLS } from '../tools.js';

/** @param {string[]} args see `--help` */
export async function faults(args) {
  await prepare([SERVER]);
  await runNode('The fault suite failed.', [TOOLS.tsx, 'tests/faults/main.ts', ...args]);
}
