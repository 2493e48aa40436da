import { expect, test } from '@jest/globals';
import { BattlePage } from '../support/browser-battle.ts';
import { openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { playerInBattle } from '../support/player.ts';

const server = useGameServer();

test('hints give way to play, the map stops the clock, and the profile tells of a badge', async () => {
  const [{ id }] = await server.db.query(`SELECT id FROM subjects WHERE key = 'en/maths'`);
  const player = await playerInBattle(server, { subjectIds: [id] });
  while (player.battle.monstersBeaten < 1) await player.answerRight();
  await player.answerWrong();
  const page = await openGame(server, { cookie: player.cookie, path: `/battle?id=${player.battle.id}` });
  const battle = new BattlePage(page, server);
  const tip = page.getByRole('complementary', { name: 'Tip' });

  await tip.getByText('Pick a spell').waitFor();
  await battle.spells.first().click();
  await tip.getByText('Answer on the scroll').waitFor();
  await battle.button('Got it').click();
  await tip.getByText('The monster is the clock').waitFor();

  await Promise.all([
    page.waitForResponse((reply) => /PAUSE/.test(reply.request().postData() ?? '')),
    page.keyboard.press('m'),
  ]);
  const map = page.getByRole('dialog', { name: 'The Tower' });
  expect((await battle.row()).scroll.runningSince).toBeNull();
  await map.getByText('This question now earns half the points.').waitFor();
  const stops = await map.getByRole('listitem').getByRole('listitem').allTextContents();
  expect(stops.slice(0, 3).map((stop) => stop.replace(/^[^,]+, /, ''))).toEqual([
    'Beaten',
    'You are here',
    'Boss, Still to come',
  ]);
  await page.keyboard.press('m');
  await battle.options.waitFor();
  expect((await battle.row()).scroll.runningSince).not.toBeNull();
  expect((await player.graphql('{ unseenHints }')).unseenHints).toEqual(['CLOCK', 'MANA', 'POTIONS']);
  await battle.button('No more tips').click();
  await tip.waitFor({ state: 'detached' });

  await page.goto('/');
  await battle.button('Profile New').click();
  await page.getByRole('listitem').filter({ hasText: 'First Spark, Earned' }).waitFor();
  expect(page.problems).toEqual([]);
});
