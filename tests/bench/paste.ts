import { chromium } from 'playwright-core';
import { GAME_DIR, LAPTOP } from '../support/browser.ts';
import { teacherOf } from '../support/classroom.ts';
import { startTestServer } from '../support/server.ts';
import { percentile, rounded } from './figures.ts';

const TYPED = ' of the numbers that follow here';
/** About 80 words a minute. */
const KEY_GAP_MS = 150;
const FILE_QUESTIONS = 50_000;

const testOf = (length) =>
  Array.from(
    { length },
    (_, n) => `${n + 1}. What is ${n} plus seven?\na) ${n + 6}\nb) ${n + 7} *\nc) ${n + 8}\nd) ${n + 9}\n`,
  ).join('\n');

// What runs in the page is text, since tsx adds helpers to functions that the page does not have.
// A message that is posted during a frame arrives once that frame is painted.
const AFTER_PAINT = `window.afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now());
  port2.postMessage(null);
}))`;

const TIME_INPUT = `window.paints = [];
for (const type of ['keydown', 'pointerup'])
  addEventListener(type, ({ timeStamp }) => {
    window.lastInputAt = timeStamp;
    afterPaint().then((at) => paints.push(at - timeStamp));
  }, true);`;

const TIME_PREVIEW = `window.previewMs = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector('.read-rows').textContent.includes('${TYPED}'))
    afterPaint().then((at) => resolve(at - lastInputAt));
}).observe(document.querySelector('.read-rows'), { subtree: true, childList: true, characterData: true })); null`;

/** Types into the question in the middle of a test. */
async function typingIn(page, questions) {
  const box = page.locator('.paste-box textarea');
  const text = testOf(questions);
  await box.fill(text);
  await page.getByRole('button', { name: `${questions} questions` }).waitFor();
  const at = text.indexOf('?', text.length / 2);
  await page.evaluate(`{
    const box = document.activeElement;
    box.blur();
    box.setSelectionRange(${at}, ${at});
    box.focus();
    paints.length = 0;
  }`);
  await page.evaluate(TIME_PREVIEW);
  await page.keyboard.type(TYPED, { delay: KEY_GAP_MS });
  const previewMs = await page.evaluate('previewMs');
  const paints = await page.evaluate('paints');
  return { median: percentile(paints, 0.5), worst: percentile(paints, 0.95), previewMs };
}

async function largeFile(page) {
  const gift = Array.from(
    { length: FILE_QUESTIONS },
    (_, n) => `What is ${n} plus seven?{=${n + 7}~${n + 8}}`,
  );
  await page.goto('/admin/import');
  const input = page.locator('input[type=file]');
  await input.waitFor({ state: 'attached' });
  const start = performance.now();
  await input.setInputFiles({
    name: 'large.gift',
    mimeType: 'text/plain',
    buffer: Buffer.from(gift.join('\n\n')),
  });
  await page.locator('.read-question').first().waitFor({ timeout: 300_000 });
  const fileSeconds = rounded((performance.now() - start) / 1000);
  for (const question of [1, 2, 3])
    await page.getByRole('article').nth(question).getByRole('radio').last().check();
  await page.evaluate('afterPaint()');
  return { fileSeconds, fileClickMs: rounded(percentile(await page.evaluate('paints'), 0.5)) };
}

/** From a key to its letter on screen, in a pasted test of 10 questions and of 500; and a file's preview of 50,000. */
export async function pasteBenchmark(sandbox) {
  const server = await startTestServer({ gameDir: GAME_DIR });
  sandbox.onClose(server.stop);
  const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
  sandbox.onClose(() => browser.close());
  const context = await browser.newContext({ baseURL: server.url, locale: 'en', viewport: LAPTOP });
  const [name, value] = (await teacherOf(server)).cookie.split('=');
  await context.addCookies([{ name, value, url: server.url }]);
  await context.addInitScript(`${AFTER_PAINT}; ${TIME_INPUT}`);
  const page = await context.newPage();
  await page.goto('/admin/paste');
  const [few, many] = [await typingIn(page, 10), await typingIn(page, 500)];
  return {
    key10Ms: rounded(few.median),
    key500Ms: rounded(many.median),
    key500To10: rounded(many.median / few.median),
    key500P95Ms: rounded(many.worst),
    preview10Ms: rounded(few.previewMs),
    preview500Ms: rounded(many.previewMs),
    ...(await largeFile(page)),
  };
}
