import { expect, test } from '@jest/globals';
import { BATCH_ROWS, DAY_MS } from '../../api/features/clean-up/batches.ts';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { lockBoards } from '../../api/features/ranking/keep-boards.ts';
import { adminOf } from '../support/admin.ts';
import { dump } from '../support/database.ts';
import { seedSubject } from '../support/one-question.ts';
import { failureOf, guestOf, playerInBattle, TestPlayer } from '../support/player.ts';
import { embeddedTest, postgresTest, useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
const COLORS = ['RED', 'BLUE', 'PINK', 'CYAN'];

const after = (days) => (server.clock.advance(days * DAY_MS), cleanUp(server));
const exists = async (table, id) =>
  (await server.db.query(`SELECT FROM ${table} WHERE id = $1`, [id])).length > 0;

async function crackCode(player) {
  const { id } = await player.send('startMastermind', { colors: COLORS });
  const [{ secret }] = await server.db.query('SELECT secret FROM mastermind_games WHERE id = $1', [id]);
  await player.send('guessMastermind', { gameId: id, row: 0, guess: secret });
  return id;
}

test('logins and counters go once they expire, and nothing goes before its time', async () => {
  const [brief, remembered] = [await playerInBattle(server), new TestPlayer(server)];
  await remembered.login(brief.account.name, { remember: true });
  await failureOf(new TestPlayer(server).login('Nobody'));
  const before = await dump(server.db);
  await after(0);
  expect(await dump(server.db)).toEqual(before);

  expect(await after(1)).toMatchObject({ logins: 1, guests: 0, emptyBattles: 0 });
  expect(await server.db.query('SELECT FROM attempt_counters')).toEqual([]);
  expect((await remembered.send('battle')).id).toBe(brief.battle.id);
});

test('old guests go, once each with two servers at work, unless they are in a ranking', async () => {
  const [passing, ranked] = [await guestOf(server), await guestOf(server)];
  await passing.send('startMastermind', { colors: COLORS });
  const id = await crackCode(ranked);
  await ranked.send('recordScore', { game: 'MASTERMIND', id });
  await server.db.query(
    `INSERT INTO players (name, name_key, is_guest, created_at) SELECT 'A', 'a', true, $1 FROM generate_series(1, $2)`,
    [new Date(server.clock.now()), 3 * BATCH_ROWS],
  );

  expect(await after(29)).toMatchObject({ guests: 0 });
  const [one, other] = await Promise.all([after(1), after(0)]);
  expect(one.guests + other.guests).toBe(3 * BATCH_ROWS + 1);
  expect(await server.db.query('SELECT id FROM players WHERE is_guest')).toEqual([{ id: ranked.account.id }]);
  expect(await server.db.query('SELECT play_id FROM scores')).toEqual([{ play_id: id }]);
});

postgresTest('a guest whose score is waiting for the boards is passed over, and then stays', async () => {
  const guest = await guestOf(server);
  const id = await crackCode(guest);
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  const countWaiting = async () => (await server.db.query(waiting)).length;
  let recording, cleaning, isClean;
  await server.db.transaction(async (manager) => {
    await lockBoards(manager);
    recording = guest.send('recordScore', { game: 'MASTERMIND', id });
    while ((await countWaiting()) < 1);
    cleaning = after(30).finally(() => (isClean = true));
    while (!isClean && (await countWaiting()) < 2);
  });
  expect(await Promise.all([recording, cleaning])).toMatchObject([{ id: expect.any(String) }, { guests: 0 }]);
  expect(await after(0)).toMatchObject({ guests: 0 });
});

test('a battle can be resumed for a year; then it ends, and keeps its answers, schedule and score', async () => {
  const [player, idle] = [await playerInBattle(server), await playerInBattle(server)];
  await player.answerRight();
  await player.openSpell();
  const run = await player.send('startTyping', { level: 'EASY', locale: 'EN' });
  const board = await player.send('startMastermind', { colors: COLORS });
  const { answers, memories } = await dump(server.db);

  await after(364);
  await player.login(player.account.name, { remember: true });
  expect(await player.send('battle')).toMatchObject({ id: player.battle.id, outcome: 'PLAYING' });
  expect([await exists('typing_runs', run.id), await exists('mastermind_games', board.id)]).toEqual([
    false,
    true,
  ]);

  expect(await after(1)).toMatchObject({ endedBattles: 1, boards: 1 });
  expect(await exists('battles', idle.battle.id)).toBe(false);
  expect(await dump(server.db)).toMatchObject({ answers, memories });
  expect(await player.send('battle', { id: player.battle.id })).toMatchObject({
    outcome: 'LOST',
    scroll: null,
  });
  expect((await player.recordScore()).points).toBe(player.battle.score);
  expect((await player.startBattle()).outcome).toBe('PLAYING');
});

test('an image goes a month after nothing needs it', async () => {
  const admin = await adminOf(server);
  async function upload(width) {
    await admin.login(admin.account.name);
    const base64 = btoa(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="4"><circle r="3"/></svg>`,
    );
    return (
      await ask(admin, 'mutation ($base64: String!) { uploadImage(base64: $base64) { id } }', { base64 })
    ).id;
  }
  const ids = [];
  for (const width of [1, 2, 3, 4, 5, 6]) ids.push(await upload(width));
  const [unused, , inBank, inBattle, inReview, inOption] = ids;
  const attach = (subjectId, id) =>
    server.db.query(`UPDATE questions SET image_id = $2, image_alt = 'A' WHERE subject_id = $1`, [
      subjectId,
      id,
    ]);
  const subjectId = await seedSubject(server, {
    text: 'Which?',
    rightAnswers: ['This'],
    wrongAnswers: ['That'],
  });

  await attach(subjectId, inBattle);
  await playerInBattle(server, { subjectIds: [subjectId] });
  await attach(subjectId, inReview);
  const reviewer = await playerInBattle(server, { subjectIds: [subjectId] });
  await attach(subjectId, inBank);
  await reviewer.answerWrong();
  await reviewer.answerRight();
  await reviewer.play('GIVE_UP');
  await server.db.query(`UPDATE questions SET body = body || $2::text::jsonb WHERE subject_id = $1`, [
    subjectId,
    JSON.stringify({ optionImageIds: [null, inOption] }),
  ]);

  await after(0);
  expect(await after(29)).toMatchObject({ images: 0 });
  await upload(2);
  expect(await after(2)).toMatchObject({ images: 1 });
  const left = await server.db.query('SELECT id FROM images WHERE id = ANY($1::text[])', [ids]);
  expect(left.map(({ id }) => id).sort()).toEqual(ids.filter((id) => id !== unused).sort());
});

test('a guest with an answer stays, and a deleted question stays as asked until its last answer goes', async () => {
  const subjectId = await seedSubject(server, { text: 'Kept?', rightAnswers: ['Yes'], wrongAnswers: ['No'] });
  const [player, guest] = [await playerInBattle(server, { subjectIds: [subjectId] }), await guestOf(server)];
  await player.answerRight();
  const [{ version_id: id }] = await server.db.query('SELECT version_id FROM answers WHERE subject_id = $1', [
    subjectId,
  ]);
  await server.db.query('UPDATE answers SET player_id = $2 WHERE subject_id = $1', [
    subjectId,
    guest.account.id,
  ]);
  await server.db.query('DELETE FROM questions WHERE subject_id = $1', [subjectId]);
  await after(31);
  expect([await exists('players', guest.account.id), await exists('question_versions', id)]).toEqual([
    true,
    true,
  ]);
  await server.db.query('DELETE FROM players WHERE id = $1', [guest.account.id]);
  expect(await after(0)).toMatchObject({ versions: 1 });
  expect(await exists('question_versions', id)).toBe(false);
});

embeddedTest('the space of old rows is used again, though nothing vacuums by itself', async () => {
  await server.db.query(`INSERT INTO settings VALUES ('long', '[]')`);
  async function sizeAfterAnHour() {
    for (let count = 0; count < 100; count++)
      await server.db
        .query(`UPDATE settings SET value = (SELECT jsonb_agg(gen_random_uuid()) FROM generate_series(1, 200))
        WHERE name = 'long'`);
    await server.db.query('SELECT pg_stat_force_next_flush()');
    await after(0);
    return (await server.db.query(`SELECT pg_total_relation_size('settings')::int AS size`))[0].size;
  }
  const first = await sizeAfterAnHour();
  expect(await sizeAfterAnHour()).toBeLessThan(1.2 * first);
});
