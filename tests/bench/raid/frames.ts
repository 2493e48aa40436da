import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { GAME_DIR, LAPTOP } from '../../support/browser.ts';
import { numbered } from '../../support/marked-work.ts';
import { advance, cast, raidOf, roomOf } from '../../support/rooms.ts';
import { startTestServer } from '../../support/server.ts';
import { percentile, rounded } from '../figures.ts';

const SIZES = [30, 200];
const VOLLEYS = 4;

/** From the reveal: the spells, the boss's blow and the mending. */
const VOLLEY_MS = 3000;

/** A class reads a question for longer than this. */
const THINKING_MS = 3000;

// What runs in the page is text, since tsx adds helpers to functions that the page does not have.
// A frame counts only if the canvas was drawn on, so a stage that has stopped does not pass for a quick one.
const WATCH_FRAMES = `{
  const { drawImage } = CanvasRenderingContext2D.prototype;
  let pictures = 0;
  CanvasRenderingContext2D.prototype.drawImage = function () {
    pictures++;
    return drawImage.apply(this, arguments);
  };
  window.watchVolley = () => new Promise((resolve) => {
    const frames = [];
    const onFrame = (atMs) => {
      if (pictures > 0 && document.querySelector('.round-hits')) frames.push({ atMs, pictures });
      pictures = 0;
      if (frames.at(-1)?.atMs - frames[0]?.atMs >= ${VOLLEY_MS}) resolve(frames);
      else requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
  });
}`;

async function cpuMsOf(devTools) {
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Three in four are right, so that the boss strikes back. Those with a power spend it. */
async function playVolley(page, devTools, raid, round) {
  await advance(raid);
  const [last, ...others] = raid.players;
  for (const [n, player] of others.entries())
    await cast(
      raid,
      player,
      n % 4 > 0,
      round === 4 && n % 4 > 0 ? ['DOUBLE_STRIKE', 'MEND'][n % 2] : undefined,
    );
  await page.waitForTimeout(THINKING_MS);
  await page.evaluate('window.volley = watchVolley(); null');
  await cast(raid, last, true);
  if ((await roomOf(raid.host, raid)).phase === 'ASKING') await advance(raid);
  const cpuBefore = await cpuMsOf(devTools);
  const frames = await page.evaluate('volley');
  const cpuMs = (await cpuMsOf(devTools)) - cpuBefore;
  assert.ok(frames.at(-1).pictures > raid.players.length, 'The projector did not draw every mage.');
  const gaps = frames.slice(1).map(({ atMs }, i) => atMs - frames[i].atMs);
  return { gaps, cpuMs, fps: (1000 * gaps.length) / (frames.at(-1).atMs - frames[0].atMs) };
}

async function measure(browser, server, size) {
  const raid = await raidOf(server, { players: size, questions: numbered(10, `Hall of ${size}`) });
  const context = await browser.newContext({ baseURL: server.url, locale: 'en', viewport: LAPTOP });
  const [name, value] = raid.host.cookie.split(/=(.*)/);
  await context.addCookies([{ name, value, url: server.url }]);
  await context.addInitScript(WATCH_FRAMES);
  const page = await context.newPage();
  await page.goto(`/raid/${raid.id}`);
  await page.locator('.projector-lobby').waitFor();
  await page.waitForTimeout(THINKING_MS);

  const devTools = await browser.newBrowserCDPSession();
  const volleys = [];
  for (let round = 1; round <= VOLLEYS; round++) volleys.push(await playVolley(page, devTools, raid, round));
  await context.close();
  const gaps = volleys.flatMap(({ gaps }) => gaps);
  const sum = (key) => volleys.reduce((total, volley) => total + volley[key], 0);
  return {
    fps: rounded(sum('fps') / VOLLEYS),
    slowestVolleyFps: rounded(Math.min(...volleys.map(({ fps }) => fps))),
    frameP95Ms: rounded(percentile(gaps, 0.95)),
    browserCpuMsPerFrame: rounded(sum('cpuMs') / gaps.length),
  };
}

/** The built projector page in Chromium with no GPU, through volleys of 30 and of 200 mages played by bots. */
export async function projectorFrames() {
  const server = await startTestServer({ gameDir: GAME_DIR });
  let browser;
  try {
    browser = await chromium.launch({ executablePath: process.env.CHROME_BIN, args: ['--disable-gpu'] });
    const figures = { chromium: browser.version() };
    for (const size of SIZES) figures[`mages${size}`] = await measure(browser, server, size);
    return figures;
  } finally {
    await browser?.close();
    await server.stop();
  }
}
