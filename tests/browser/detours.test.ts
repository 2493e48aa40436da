import { expect, test } from '@jest/globals';
import { BattlePage } from '../support/browser-battle.ts';
import { openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { chestSecret, fellMonster, playerInGap } from '../support/detours.ts';

const server = useGameServer({ clock: { now: Date.now } });

test('a chest and a shrine are played by keyboard, resume, and lead back to the battle', async () => {
  await server.db.query(`UPDATE phrases SET text = 'Rise up'`);
  // With room for 30, a flawless chant gives the same at any speed that a hand can reach.
  const player = await playerInGap(server, { mana: 20 });
  const page = await openGame(server, { cookie: player.cookie, path: '/battle' });
  const { keyboard } = page;
  const battle = new BattlePage(page, server);
  const said = (text) => page.locator('#announcer').getByText(text).first().waitFor();

  await battle.button(/^Rune chest/).waitFor();
  await keyboard.press('4');
  await page.getByRole('main').getByText('Solve it now: 3 potions').waitFor();
  const [{ colors }] = await server.db.query('SELECT colors FROM mastermind_games');
  const keys = (await chestSecret(player)).map((color) => colors.indexOf(color) + 1).join('');
  await keyboard.type(keys.slice(0, 2));
  await page.reload();
  await battle.button('Place 3: empty').waitFor();
  await keyboard.type(keys.slice(2));
  await said('The row is full');
  await keyboard.press('Enter');
  await page.getByRole('heading', { name: 'The chest opens!' }).waitFor();
  expect(await page.locator('.prize').allTextContents()).toEqual([
    expect.stringContaining('2 × Health potion'),
    expect.stringContaining('1 × Mana potion'),
  ]);
  await keyboard.press('Enter');
  await battle.spells.first().waitFor();

  // The next gap's shrine is begun on another device.
  await page.goto('about:blank');
  await player.startBattle();
  await fellMonster(player);
  await player.graphql(
    `mutation { chantAtShrine(battleId: "${player.battle.id}", monsterNumber: 3, locale: EN) { id } }`,
  );
  await page.goto('/battle');
  await battle.button('Back to the battle').click();
  await battle.button('Shrine Start again').click();
  await said('Next: capital R');
  await keyboard.type('Rise up', { delay: 60 });
  await page.getByRole('heading', { name: 'The shrine answers!' }).waitFor();
  await page.getByText('+30 mana').waitFor();
  await keyboard.press('Enter');
  await battle.meterAt('Mana', 50);
  expect(page.problems).toEqual([]);
});
