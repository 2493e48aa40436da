import { expect, test } from '@jest/globals';
import { spacedJoinCode } from '../../rules/classes/join-code.ts';
import { openGame, PHONE } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { teacherOf } from '../support/classroom.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { castAll, classRaid } from '../support/raid-screens.ts';
import { advance, live, roomOf } from '../support/rooms.ts';
import { FROG, LIGHTHOUSE, PLANT_FOOD } from '../support/sample-questions.ts';

const OLD_PROJECTOR = { width: 1024, height: 768 };
const LONG_READ = { ...LIGHTHOUSE, passage: LIGHTHOUSE.passage.repeat(8) };

const server = useGameServer();

/** Presses the key the moment that `selector` appears, as the second half of a double press would on a fast network. */
const pressOnSight = (page, selector, key) =>
  page.evaluate(
    ([selector, key]) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        dispatchEvent(new KeyboardEvent('keydown', { key }));
      });
      watcher.observe(document.body, { childList: true, subtree: true });
    },
    [selector, key],
  );

test('a teacher runs a whole raid from the projector, a clicker and the remote', async () => {
  const host = await teacherOf(server);
  const raid = await classRaid({ server, player: host }, [PLANT_FOOD, LONG_READ, FROG], 5, { teamCount: 2 });
  const page = await openGame(server, { cookie: host.cookie, viewport: OLD_PROJECTOR });
  await page.evaluate(() => localStorage.setItem('speed-mages.text-size', '200'));
  await page.goto(`/raid/${raid.id}`);
  const main = page.getByRole('main');
  const see = (words) => main.getByText(words).first().waitFor();
  const tally = () => page.locator('.projected-tally > li').allTextContents();
  const settled = (name) => button(page, name).click({ trial: true });
  let advances = 0;
  page.on('request', (request) => (advances += Number(/AdvanceRoom/.test(request.postData()))));

  // The teacher is on localhost, which no pupil can reach.
  await page.getByRole('img', { name: `QR code for http://192.168.1.20:3000/join/${raid.code}` }).waitFor();
  await press(page, 'Remove Sami');
  await press(page.getByRole('dialog'), 'Remove');
  await see('4 joined');
  raid.players.pop();

  await pressOnSight(page, '.projected-question', ' ');
  await page.keyboard.press('Space');
  await see(PLANT_FOOD.text);
  await castAll(raid, 2, raid.players.slice(0, 2));
  await see('2 of 4 ready');
  await see(spacedJoinCode(raid.code));
  expect(await page.content()).not.toContain(PLANT_FOOD.explanation);

  await page.keyboard.press('b');
  await see('Paused');
  expect(await main.textContent()).not.toContain(PLANT_FOOD.text);
  await page.keyboard.press('PageDown');
  await see(PLANT_FOOD.text);

  // The round stays open for a moment after its clock, as it does for extra time. Bots that ask are still there.
  for (let step = 0; step < 5; step++) {
    server.clock.advance(6_000);
    for (const player of raid.players) await roomOf(player, raid);
  }
  await castAll(raid, 0, [raid.players[2]]);
  await see('The spells are gathering…');
  expect(await main.textContent()).not.toContain('ready');

  await pressOnSight(page, '.projected-reveal', 'PageDown');
  await castAll(raid, 1, [raid.players[3]]);
  await see(PLANT_FOOD.explanation);
  const { bossHealth, shield } = (await roomOf(host, raid)).raid;
  for (const value of [bossHealth, shield]) await page.locator(`[aria-valuenow="${value}"]`).waitFor();
  await settled('Next');
  expect(advances).toBe(1);
  const lines = await tally();
  expect(lines.filter((line) => line.includes('Right:'))).toEqual([
    expect.stringMatching(/Carbon dioxide: 3$/),
  ]);
  expect(await page.getByRole('list', { name: 'Teams' }).textContent()).toBe('Flames 50%Bolts 100%');
  await page.locator('#announcer').getByText('3 of 4 right').waitFor();
  await page.reload();
  await see('3 spells hit');
  expect(await tally()).toEqual(lines);

  await page.keyboard.press('ArrowRight');
  await see('Read the text on your own screen.');
  expect(await layoutFaults(page)).toEqual([]);
  expect(await page.locator('#screen').evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);

  await page.resize(PHONE);
  await page.locator('.room-remote').waitFor();
  await press(page, 'Skip');
  await see(FROG.text);
  await castAll(raid, 1);
  await see('This one will come back');
  expect((await tally())[3]).toMatch(/^4Right: Adult frog.*: \d$/);
  await advance(raid);
  await see('Second chance');
  await press(page, 'Room settings');
  await press(page, 'End the game');
  await press(page.getByRole('dialog', { name: 'End the game' }), 'End the game');
  await see('Ended after 2 questions');

  // Playing again on another of the host's screens takes this one along.
  await see('Worth another look');
  const next = await live(host, 'HostAgain', { roomId: raid.id });
  await page.waitForURL(`/raid/${next.id}`);
  await see('0 joined');
  await page.resize(OLD_PROJECTOR);
  await see('Waiting for the first mage…');
  await live(host, 'EndRoom', { roomId: next.id });
  await see('This room is closed');

  await page.goto(`/raid/${raid.id}`);
  await press(page, 'Set as homework');
  await page.waitForURL(`/admin/live/${raid.id}?homework`);
  expect(page.problems).toEqual([]);
});
