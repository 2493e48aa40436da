import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { BattlePage } from '../support/browser-battle.ts';
import { GAME_DIR, LAPTOP } from '../support/browser.ts';
import { TestPlayer } from '../support/player.ts';
import { startTestServer } from '../support/server.ts';
import { percentile, rounded } from './figures.ts';

const NETWORK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const CASTS = 9;
/** From the verdict: the wind-up, the flight and the impact. */
const SPELL_MS = 1000;
const SCENE_CHANGES = 50;
const WARM_UP_CHANGES = 15;

/** The trace's events that run the page's code. They nest, and only the outermost count. */
const SCRIPT_EVENTS = ['FireAnimationFrame', 'FunctionCall', 'EventDispatch', 'TimerFire', 'RunMicrotasks'];

const sum = (values) => values.reduce((total, value) => total + value, 0);

// What runs in the page is text, since tsx adds helpers to functions that the page does not have.
const NOTE_MENU = `window.menuWorks = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector('.home form .primary:enabled')) resolve(performance.now());
}).observe(document, { subtree: true, childList: true, attributes: true }));`;

const MARK_SPELL = `window.spellEnds = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector('.battle .result')) return;
  observer.disconnect();
  console.timeStamp('spell');
  setTimeout(resolve, ${SPELL_MS + 50});
}).observe(document, { subtree: true, childList: true })); null`;

async function newTab(browser, server) {
  const context = await browser.newContext({ baseURL: server.url, locale: 'en', viewport: LAPTOP });
  const page = await context.newPage();
  return { page, devTools: await context.newCDPSession(page) };
}

/** A first visit. A file counts in full, headers included, if any of it had arrived when the Menu worked. */
async function kilobytesToMenu(browser, server, encoding) {
  const { page, devTools } = await newTab(browser, server);
  await devTools.send('Network.enable');
  await page.setExtraHTTPHeaders({ 'accept-encoding': encoding });
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await page.addInitScript(NOTE_MENU);
  const [code] = await Promise.all([
    page.waitForResponse(/phaser/),
    page.goto('/', { waitUntil: 'networkidle' }),
  ]);
  assert.equal(code.headers()['content-encoding'], encoding);
  const worksAt = await page.evaluate('menuWorks');
  await page.waitForTimeout(1000);
  const files = await page.evaluate(
    `['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type)).map((file) => file.toJSON())`,
  );
  await page.context().close();
  const before = files.filter(({ responseStart }) => responseStart <= worksAt);
  return Math.round(sum(before.map(({ transferSize }) => transferSize)) / 1000);
}

/** The frames in a trace of one spell, each with the script that ran from its start to the next one's. */
function framesOf(events) {
  const mark = events.find(({ name, args }) => name === 'TimeStamp' && args.data.message === 'spell');
  const script = events
    .filter(
      ({ name, pid, tid, dur }) =>
        SCRIPT_EVENTS.includes(name) && pid === mark.pid && tid === mark.tid && dur,
    )
    .filter(({ ts }) => ts >= mark.ts && ts < mark.ts + SPELL_MS * 1000)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  // Preact asks for animation frames too. Only Phaser's are the game's.
  const isFrame = ({ name, args }) => name === 'FunctionCall' && /phaser/.test(args.data.url);
  const frames = [];
  let busyUntil = 0;
  script.forEach((event, i) => {
    if (event.ts < busyUntil) return;
    busyUntil = event.ts + event.dur;
    const inside = script[i + 1];
    if (event.name === 'FireAnimationFrame' && inside && isFrame(inside)) frames.push({ ms: 0, cpuMs: 0 });
    const frame = frames.at(-1);
    if (!frame) return;
    frame.ms += event.dur / 1000;
    frame.cpuMs += (event.tdur ?? event.dur) / 1000;
  });
  if (frames.length === 0) throw new Error("The trace holds none of Phaser's frames.");
  return frames;
}

async function castSpells(browser, battle) {
  const { page } = battle;
  const spells = [];
  for (let cast = 0; cast < CASTS; cast++) {
    if (cast > 0) await battle.spells.nth(cast % 3).click();
    await battle.select(true);
    await page.evaluate(MARK_SPELL);
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await page.keyboard.press('Enter');
    await page.evaluate('spellEnds');
    spells.push(framesOf(JSON.parse(await browser.stopTracing()).traceEvents));
    await battle.scroll.getByRole('heading', { name: 'Right!' }).waitFor();
  }
  const rates = spells.map(({ length }) => (length * 1000) / SPELL_MS);
  const frames = spells.flat();
  return {
    fps: rounded(sum(rates) / CASTS),
    slowestSpellFps: Math.min(...rates),
    scriptP95Ms: rounded(
      percentile(
        frames.map(({ ms }) => ms),
        0.95,
      ),
    ),
    scriptCpuP95Ms: rounded(
      percentile(
        frames.map(({ cpuMs }) => cpuMs),
        0.95,
      ),
    ),
  };
}

async function changeScenes({ page, devTools }) {
  const { pathname, search } = new URL(page.url());
  const round = [
    [pathname + search, '.battle'],
    ['/ranking', '.page.ranking'],
    ['/mastermind', '.mastermind'],
    ['/countdown', '.desk-beat'],
    ['/', '.home'],
  ];
  async function weighAfter(changes) {
    for (let change = 0; change < changes; change++) {
      const [address, screen] = round[(change + 1) % round.length];
      // As the Back button does.
      await page.evaluate(
        `history.pushState(null, '', '${address}'); dispatchEvent(new PopStateEvent('popstate'))`,
      );
      await page.locator(screen).waitFor();
      await page.waitForTimeout(150);
    }
    await page.waitForTimeout(1500);
    await devTools.send('HeapProfiler.collectGarbage');
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    return { heapKb: Math.round(usedSize / 1000), ...(await devTools.send('Memory.getDOMCounters')) };
  }
  const before = await weighAfter(WARM_UP_CHANGES);
  const after = await weighAfter(SCENE_CHANGES);
  return {
    heapKbBefore: before.heapKb,
    heapKbAfter: after.heapKb,
    domNodesBefore: before.nodes,
    domNodesAfter: after.nodes,
    listenersBefore: before.jsEventListeners,
    listenersAfter: after.jsEventListeners,
  };
}

/** The built game in Chromium with no GPU, watched from outside. docs/performance.md gives the method. */
export async function clientBenchmark() {
  const server = await startTestServer({ gameDir: GAME_DIR, onlyChoices: true });
  let browser;
  try {
    browser = await chromium.launch({ executablePath: process.env.CHROME_BIN, args: ['--disable-gpu'] });
    const menuKbGzip = await kilobytesToMenu(browser, server, 'gzip');
    const menuKbBrotli = await kilobytesToMenu(browser, server, 'br');

    const player = new TestPlayer(server);
    await player.register();
    const tab = await newTab(browser, server);
    const [name, value] = player.cookie.split(/=(.*)/);
    await tab.page.context().addCookies([{ name, value, url: server.url }]);
    await tab.page.goto('/');
    const battle = new BattlePage(tab.page, server);
    await battle.button('Play').click();
    const spells = await castSpells(browser, battle);
    return { chromium: browser.version(), menuKbGzip, menuKbBrotli, ...spells, ...(await changeScenes(tab)) };
  } finally {
    await browser?.close();
    await server.stop();
  }
}
