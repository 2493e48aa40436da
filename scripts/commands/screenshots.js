import { prepare } from '../build/prepare.js';
import { ART, GAME, SERVER } from '../build/steps.js';
import { findChromium } from '../chromium.js';
import { Failure } from '../project.js';
import { runNode, TOOLS } from '../tools.js';

/** @param {string[]} args see `--help` */
export async function screenshots(args) {
  const chromium = findChromium();
  if (!chromium) throw new Failure('No Chromium found. Install it or Chrome, or set CHROME_BIN to its path.');
  await prepare([SERVER, ART, GAME]);
  await runNode('Could not take the screenshots.', [TOOLS.tsx, 'tests/screenshots/main.ts', ...args], {
    env: { ...process.env, CHROME_BIN: chromium },
  });
}
