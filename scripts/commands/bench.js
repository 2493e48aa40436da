import { prepare } from '../build/prepare.js';
import { ART, GAME, SERVER } from '../build/steps.js';
import { findChromium } from '../chromium.js';
import { runNode, TOOLS } from '../tools.js';

/** @param {string[]} args the names of benchmarks, and `--json` */
export async function bench(args) {
  await prepare([SERVER, ART, GAME]);
  const env = { ...process.env, CHROME_BIN: findChromium() };
  await runNode('The benchmark failed.', [TOOLS.tsx, 'tests/bench/main.ts', ...args], { env });
}
