import { expect, test } from '@jest/globals';
import { RACE_COUNTDOWN_MS } from '../../rules/live/race/heats.ts';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { guestOf } from '../support/player.ts';
import { classRace, closeHeat, typeUntil } from '../support/race-screens.ts';
import { pass, PHRASES } from '../support/races.ts';
import { advance, live, roomOf } from '../support/rooms.ts';

const OVER_KEYBOARD = { width: 360, height: 340 };
const PHRASE = 'Café for a quick owl';

const server = useGameServer();

test('a pupil races through a reload, a pause and a lost reply, while the projector names only leaders', async () => {
  const pupil = await guestOf(server, 'Núria');
  const race = await classRace(server, 5, { others: [pupil], phrases: [PHRASE, PHRASES[0]] });
  const bots = race.players.slice(0, -1);
  const pause = (isPaused) => live(race.host, 'ChangeRoom', { roomId: race.id, changes: { isPaused } });
  const [page, projector] = await Promise.all([
    openGame(server, { cookie: pupil.cookie, path: `/race/${race.id}` }),
    openGame(server, { cookie: race.host.cookie, path: `/race/${race.id}` }),
  ]);
  const see = (on, words) => on.getByRole('main').getByText(words).first().waitFor();
  const typed = () => page.locator('.letter:is(.right, .wrong)').allTextContents();
  const type = (text) => page.keyboard.type(text, { delay: 45 });

  await see(page, 'You are in!');
  await see(projector, '6 joined');
  await projector.keyboard.press('Space');
  await page.locator('.typing-field:focus').waitFor();
  await type('xx');
  expect(await typed()).toEqual([]);

  // A change makes the server say what its clock reads.
  await pass(race, RACE_COUNTDOWN_MS);
  await live(race.host, 'ChangeRoom', { roomId: race.id, changes: { advancesItself: true } });
  await page.waitForRequest((request) => /ReportRace/.test(request.postData()));
  await type('Caf');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await page.locator('.letter.current[data-accent]').waitFor();
  await keyboard.send('Input.insertText', { text: 'é' });
  await type(' fir');

  await typeUntil(race, 3000, bots);
  const lanes = projector.getByRole('list', { name: 'In the lead' }).getByRole('listitem');
  await lanes.filter({ hasText: /^1st / }).waitFor();
  expect(await lanes.count()).toBeLessThanOrEqual(3);

  await page.reload();
  await page.locator('.typing-field:focus').waitFor();
  expect((await typed()).join('')).toBe('Café for');
  expect(await page.locator('.letter.wrong').allTextContents()).toEqual(['o']);
  await page.resize(OVER_KEYBOARD);
  await page.locator('[data-cramped]').waitFor();
  expect(await layoutFaults(page)).toEqual([]);

  await pause(true);
  await see(page, 'Paused');
  await type('zz');
  await pass(race, 60_000);
  await pause(false);
  await page.locator('.letter.current').waitFor();

  let handings = 0;
  await page.route('**/graphql', async (route) => {
    if (!/FinishHeat/.test(route.request().postData()) || handings++ > 0) return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await type(' a quick owl');
  await page.locator('.race-figures').getByText('95%').waitFor();
  const { myRuns } = (await roomOf(pupil, race)).race;
  expect(myRuns).toMatchObject([{ typedCount: 20, isWhole: true, accuracy: 0.95, flaw: null }]);

  await closeHeat(race, bots);
  await see(projector, 'wins the heat!');
  expect(await projector.getByRole('list', { name: 'Podium' }).getByRole('listitem').count()).toBe(3);

  // A latecomer's tab, and time called with the phrase half typed.
  await page.goto('/about');
  await advance(race);
  await pass(race, RACE_COUNTDOWN_MS + 4000);
  await page.goto(`/race/${race.id}`);
  await page.locator('.typing-field:focus').waitFor();
  await type('The quick');
  await pass(race, 30_000);
  await closeHeat(race, bots);
  await see(page, 'That was the last heat.');
  expect((await roomOf(pupil, race)).race.myRuns[1]).toMatchObject({ typedCount: 9, isWhole: false });

  await advance(race);
  await see(projector, 'wins the race!');
  await press(projector, 'Play again');
  await see(page, 'You are in!');
  await see(projector, '1 joined');
  expect(page.url()).toBe(projector.url());
  expect(page.url()).toMatch(/\/race\//);
  expect([handings > 1, page.problems, projector.problems]).toEqual([true, [], []]);
});
