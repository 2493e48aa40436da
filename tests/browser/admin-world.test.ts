import { beforeAll, expect, test } from '@jest/globals';
import type { Locator } from 'playwright-core';
import { adminOf } from '../support/admin.ts';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { playerInBattle } from '../support/player.ts';

const server = useGameServer();
let cookie: string;
beforeAll(async () => {
  ({ cookie } = await adminOf(server, 'Head'));
});

test('a monster, its loot and the settings that an admin types reach the next battle', async () => {
  const page = await openGame(server, { path: '/admin/items', cookie });
  const dialog = page.getByRole('dialog');
  await press(page, 'Add item');
  await dialog.getByLabel('Strength').fill('7');
  await press(dialog, 'Save');
  await page.getByRole('cell', { name: '7', exact: true }).waitFor();

  await page.getByRole('link', { name: 'Monsters' }).click();
  await press(page, 'Add monster');
  for (const language of ['Catalan', 'Spanish', 'English'])
    await dialog.getByLabel(`Name in ${language}`).fill('<b>Imp');
  await dialog.getByRole('radio', { name: 'Bell knight' }).check();
  await dialog.getByLabel('Order').fill('1');
  await dialog.getByLabel('Health', { exact: true }).fill('1.5');
  await press(dialog, 'Add loot');
  await dialog.getByLabel('Chance (%)').fill('100');
  await press(dialog, 'Save');
  expect(await dialog.getByRole('alert').innerText()).toContain('from 1 to 100000');
  await dialog.getByLabel('Health', { exact: true }).fill('1');
  await press(dialog, 'Save');
  await page.getByRole('cell', { name: '<b>Imp' }).waitFor();

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Seconds per question').fill('45');
  await page.getByLabel('Bank time with no cap').check();
  await press(page, 'Save');
  await page.getByText('Saved.').waitFor();

  const player = await playerInBattle(server, {});
  expect(player.battle).toMatchObject({
    monster: { name: '<b>Imp', look: 'bell-knight' },
    settings: { questionMs: 45_000, maxBankedMs: null },
  });
  expect((await player.answerRight()).battle.inventory).toMatchObject([{ strength: 7 }]);
  expect(page.problems).toEqual([]);
});

test('an admin renames a player and removes their score, but cannot delete the last admin', async () => {
  const player = await playerInBattle(server, {});
  await player.play('GIVE_UP');
  await player.recordScore();
  const page = await openGame(server, { path: '/admin/players', cookie });
  const dialog = page.getByRole('dialog');
  const row = (name: string): Locator => page.getByRole('row').filter({ hasText: name });

  await press(row('Head'), 'Delete');
  await press(dialog, 'Delete');
  expect(await dialog.getByRole('alert').innerText()).toContain('last admin');
  await press(dialog, 'Cancel');
  await press(row(player.account.name), 'Rename');
  await dialog.getByLabel('Name').fill('Ona');
  await press(dialog, 'Save');
  await row('Ona').waitFor();

  await page.getByRole('link', { name: 'Ranking' }).click();
  await press(row('Battle'), 'Delete');
  expect(await dialog.innerText()).toContain('Ona');
  await press(dialog, 'Delete');
  await page.getByText('There is nothing here.').waitFor();
  expect(page.problems).toEqual([]);
});
