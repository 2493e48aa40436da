import { filesIn } from '../build/files.js';
import { prepare } from '../build/prepare.js';
import { ART, GAME, SERVER } from '../build/steps.js';
import { findChromium } from '../chromium.js';
import { Failure } from '../project.js';
import { runNode, TOOLS } from '../tools.js';

const REMEDY = 'Install Chromium or Chrome, or set CHROME_BIN to its path.';

function announceSkipped() {
  const files = filesIn('tests/browser').filter((file) => file.endsWith('.test.ts'));
  const rule = '!'.repeat(80);
  const lines = ['NO CHROMIUM FOUND. THESE BROWSER TESTS WERE SKIPPED:', ...files.map((file) => `  ${file}`)];
  console.error(['', rule, ...lines, REMEDY, rule].join('\n'));
}

/** @param {string[]} args for Jest */
export async function test(args) {
  const chromium = findChromium();
  if (!chromium && /^(true|1)$/i.test(process.env.CI ?? ''))
    throw new Failure(`No Chromium found, and CI may not skip the browser tests. ${REMEDY}`);
  await prepare([SERVER, ART, GAME]);
  // jest.config.js reads SKIP_BROWSER_TESTS, which leaves Jest's own filters to the user.
  const env = { ...process.env, CHROME_BIN: chromium, SKIP_BROWSER_TESTS: chromium ? undefined : 'true' };
  try {
    await runNode('The tests failed.', [TOOLS.jest, ...args], { env });
  } finally {
    if (!chromium) announceSkipped();
  }
}
