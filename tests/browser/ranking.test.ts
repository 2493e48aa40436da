import { beforeAll, expect, test } from '@jest/globals';
import type { Locator } from 'playwright-core';
import { type GamePage, openGame } from '../support/browser.ts';
import { button, useGameServer } from '../support/browser-suite.ts';
import { playerInBattle, type TestPlayer } from '../support/player.ts';

const GUESTS = 25;

const server = useGameServer();
beforeAll(async () => {
  // Old scores at medium, all better than any that a test earns.
  await server.db.query(
    `WITH guests AS (
       INSERT INTO players (name, name_key, is_guest, created_at)
       SELECT '<b>Guest ' || n, n::text, true, '2020-01-01' FROM generate_series(1, $1::int) n RETURNING *
     )
     INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at)
     SELECT id, 'BATTLE', id, 'MEDIUM', 9000 - name_key::int, '{"subjects":["Runes"]}', created_at FROM guests`,
    [GUESTS],
  );
});

async function openGameOver(): Promise<{ player: TestPlayer; page: GamePage }> {
  const player = await playerInBattle(server);
  await player.answerRight();
  await player.play('GIVE_UP');
  const path = `/game-over?game=BATTLE&id=${player.battle.id}`;
  const page = await openGame(server, { locale: 'ca', cookie: player.cookie, path });
  await page.getByRole('heading', { name: 'Vols enregistrar el teu rècord?' }).waitFor();
  return { player, page };
}

test('declining goes to the Menu and ranks nothing', async () => {
  const { player, page } = await openGameOver();
  const shown = await page.getByRole('main').innerText();
  expect(shown).toContain(player.account.name);
  expect(shown).toContain(String(player.battle.score));
  await button(page, 'No el vull registrar').click();
  await button(page, 'Juga').waitFor();
  expect(await server.db.query('SELECT id FROM scores WHERE play_id = $1', [player.battle.id])).toEqual([]);
});

test('recording opens the page that holds that row, marked, also after a reload', async () => {
  const { player, page } = await openGameOver();
  await button(page, 'Sí el vull registrar').click();
  const row = page.getByRole('row').and(page.locator('[aria-current]'));
  const expected = new RegExp(
    `^${GUESTS + 1}\\s+${player.account.name} El teu rècord.+${player.battle.score}$`,
    's',
  );
  expect(await row.innerText()).toMatch(expected);

  await page.resize({ width: 800, height: 260 });
  await page.reload();
  const isInView = await row.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(isInView).toBe(true);
  expect(page.problems).toEqual([]);
});

test('a rematch ends under its own name, with nothing to record', async () => {
  const player = await playerInBattle(server);
  await player.answerWrong();
  await player.play('GIVE_UP');
  const { startRematch } = await player.graphql(
    'mutation ($id: ID!) { startRematch(battleId: $id) { id } }',
    {
      id: player.battle.id,
    },
  );
  await player.startBattle({ kind: 'REMATCH' });
  await player.play('GIVE_UP');
  const page = await openGame(server, {
    cookie: player.cookie,
    path: `/game-over?game=BATTLE&id=${startRematch.id}`,
  });
  await page.getByRole('heading', { name: 'A rematch is never ranked.' }).waitFor();
  expect(await page.getByRole('main').innerText()).not.toMatch(/practi[cs]e|record/i);
});

test('pages and filters are in the address, and names are only text', async () => {
  const page = await openGame(server, { path: '/ranking?level=MEDIUM&after=nonsense' });
  const row = (place: number): Locator =>
    page.getByRole('row', { name: `${place} <b>Guest ${place} Guest Runes ${9000 - place}` });
  await row(1).waitFor();
  await button(page, 'Next page').click();
  await row(11).waitFor();
  await button(page, 'Hard').click();
  await page.getByText('No scores here yet').waitFor();
  await page.goBack();
  await row(11).waitFor();
  await button(page, 'Today').click();
  await row(11).waitFor({ state: 'detached' });
  expect(await page.getByText('<b>Guest').count()).toBe(0);
});

test('a slow reply does not overwrite a newer board', async () => {
  const page = await openGame(server, { path: '/ranking?level=EASY' });
  await page.getByText('No scores here yet').waitFor();
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('/graphql', async (route) => {
    if (route.request().postData()?.includes('"HARD"')) await released;
    await route.continue();
  });
  await button(page, 'Hard').click();
  await button(page, 'Medium').click();
  await page.getByRole('table').waitFor();

  const late = page.waitForEvent('requestfinished');
  release();
  await late;
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  expect(await page.getByRole('table').count()).toBe(1);
});

test("a score below the player's best is shown where it falls, and takes nobody's place or medal", async () => {
  const { player, page } = await openGameOver();
  await server.db.query(
    `INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at)
     SELECT id, 'BATTLE', gen_random_uuid(), 'HARD', CASE WHEN id = $1 THEN 9000 ELSE 1 END, '{}', now()
     FROM players WHERE id = $1 OR name_key = '1'`,
    [player.account.id],
  );
  await server.db.query(`UPDATE battles SET level = 'HARD' WHERE id = $1`, [player.battle.id]);
  await button(page, 'Sí el vull registrar').click();
  await page.getByText('Només el millor resultat ocupa un lloc.').waitFor();
  expect(await page.locator('td.place').allTextContents()).toEqual(['1', '–', '2']);
  expect(await page.locator('.medal').count()).toBe(2);
});
