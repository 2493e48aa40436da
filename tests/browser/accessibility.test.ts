import { expect, test } from '@jest/globals';
import axe from 'axe-core';
import { LAPTOP } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { markUpEverything, markupIn } from '../support/markup.ts';
import { SCREENS } from '../support/screens.ts';
import { Tour } from '../support/tour.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const SMALL_PHONE = { width: 360, height: 640 };
const WORKSPACE_SIZES = {
  'an upright tablet': { width: 768, height: 1024 },
  'a tablet on its side': { width: 1024, height: 768 },
  'a laptop at 200%': { width: 683, height: 384 },
};

const server = useGameServer();

async function violationsOf(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (tags) => {
    const runOnly = document.querySelector('.admin') ? [...tags, 'best-practice'] : tags;
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  }, WCAG_22_AA);
}

const bearingsOf = (page) =>
  page.evaluate(() => {
    const headings = document.querySelectorAll('h1');
    return Object.entries({
      'has no single main heading': headings.length !== 1,
      'has no single main landmark': document.querySelectorAll('main').length !== 1,
      'is not named in the title': !document.title.startsWith(headings[0]?.textContent),
      'gives the focus to nothing': document.activeElement === document.body,
    }).flatMap(([fault, isSo]) => (isSo ? fault : []));
  });

const scrolls = (page) => page.locator('#screen').evaluate((it) => it.scrollHeight > it.clientHeight);

const redButtonsOf = (page) =>
  page.evaluate(() => {
    const root = document.querySelector('dialog[open]') ?? document;
    return [...root.querySelectorAll('.button.primary')].filter((button) => button.checkVisibility()).length;
  });

/** The page starts at a phone's size. */
async function workspaceFaults(tour) {
  const { page } = tour;
  const faults = (await violationsOf(page)).map((fault) => `on a phone, ${fault}`);
  for (const [name, size] of Object.entries(WORKSPACE_SIZES)) {
    await page.resize(size);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await tour.settle();
    faults.push(...(await layoutFaults(page)).map((fault) => `on ${name}, ${fault}`));
  }
  return faults;
}

async function tagsCoverArena(page) {
  const [arena, tag] = await Promise.all(
    ['.arena', '.way button .plaque'].map((selector) => page.locator(selector).first().boundingBox()),
  );
  // The arena's last pixels are bare road.
  return tag.y < arena.y + arena.height - 8;
}

test('every screen passes axe-core, fits a laptop and a small phone, and shows markup as text', async () => {
  await markUpEverything(server.db);
  const tour = await Tour.start(server, { locale: 'ca' });
  const { page } = tour;
  const found = [];
  const withMarkup = [];
  for (const screen of SCREENS) {
    await tour.show(screen);
    const faults = [await layoutFaults(page), await bearingsOf(page), await violationsOf(page)];
    const isWorkspace = (await page.locator('.admin-page').count()) > 0;
    if (isWorkspace && (await redButtonsOf(page)) > 1) faults.push(['has several red buttons']);
    const { isText, isElement } = await markupIn(page);
    if (isText) withMarkup.push(screen.name);
    if (isElement) faults.push(['markup became an element']);
    await page.resize(SMALL_PHONE);
    await tour.see('[data-layout=upright]');
    await tour.settle();
    faults.push((await layoutFaults(page)).map((fault) => `on a phone, ${fault}`));
    if (screen.name.includes('menu') && (await scrolls(page))) faults.push(['on a phone, it scrolls']);
    if (screen.name === 'battle-crossroads' && (await tagsCoverArena(page)))
      faults.push(['on a phone, its tags cover the fighters']);
    if (isWorkspace) faults.push(await workspaceFaults(tour));
    await page.resize(LAPTOP);
    found.push(...faults.flat().map((fault) => `${screen.name}: ${fault}`));
  }
  expect([...found, ...page.problems]).toEqual([]);
  expect(withMarkup).toEqual(
    expect.arrayContaining([
      'menu-subjects',
      'battle',
      'ranking',
      'class-pupils',
      'report-questions',
      'lesson-menu',
    ]),
  );
});

test('text doubles and is remembered, a local voice reads until the pause, and the game can be installed', async () => {
  const tour = await Tour.start(server, { name: 'Reader' });
  const { page } = tour;
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      voice = null;
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () =>
        [false, true].map((localService) => ({ lang: 'en-GB', localService, voiceURI: `${localService}` })),
      speak: ({ text, voice }) => window.said.push(voice.localService && text),
      cancel: () => (window.said = []),
    });
  });
  const rem = () => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  await tour.visit('/settings', '.preferences');
  const usual = await rem();
  await page.getByLabel('Text size').selectOption('200%');
  await page.getByLabel('Read questions aloud').selectOption('Always');
  await tour.show(SCREENS.find(({ name }) => name === 'battle-long'));
  expect(await rem()).toBeCloseTo(2 * usual);
  expect(await layoutFaults(page)).toEqual([]);

  const said = await page.evaluate(() => window.said);
  expect(said[0]).toContain('A cyclist rides 3 over 4');
  expect(said.slice(1).map((option) => option[0])).toEqual([...'ABCDE']);
  await page.getByRole('button', { name: 'Stop reading' }).waitFor();
  await page.keyboard.press('Escape');
  await tour.see('.covered');
  expect(await page.evaluate(() => window.said)).toEqual([]);

  // A test's profile is private, and nothing installs in one.
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await devTools.send('Page.getAppManifest')).manifest.icons).toHaveLength(3);
});
