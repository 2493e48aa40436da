import { prepare } from '../build/prepare.js';
import { SERVER } from '../build/steps.js';
import { runNode, TOOLS } from '../tools.js';

/** @param {string[]} args the names of benchmarks, and `--json` */
export async function bench(args) {
  await prepare([SERVER]);
  await runNode('The benchmark failed.', [TOOLS.tsx, 'tests/bench/main.ts', ...args]);
}
