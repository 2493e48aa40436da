import { expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { assign, startAssigned } from '../support/lessons.ts';
import { failureOf, guestOf, playerInBattle } from '../support/player.ts';
import { missRow, startBoard, typeRun, winBoard } from '../support/short-games.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask, fileOf } from '../support/teacher-world.ts';

const server = useTestServer();
const later = () => server.clock.advance(1_000);
const listOf = async (player) => (await player.send('unfinished')).map(({ step, id }) => [step, id]);

test('battles of every kind and boards are listed, the last played first', async () => {
  const lesson = await classOf(server, { pupils: 1 });
  const [pupil] = lesson.pupils;
  const task = await assign(server, lesson);
  expect(await listOf(pupil)).toEqual([]);

  const board = await startBoard(pupil);
  later();
  const assigned = await startAssigned(pupil, task.id);
  later();
  const tower = await pupil.startBattle({ level: 'HARD' });
  later();
  const daily = await pupil.send('startDailyMastermind');
  later();
  const practice = await pupil.startBattle({ kind: 'PRACTICE' });
  later();
  await missRow(pupil, board);
  later();
  pupil.battle = tower;
  await pupil.answerRight();
  expect(await pupil.send('unfinished')).toMatchObject([
    {
      step: 'PLAY',
      id: tower.id,
      kind: 'MAIN',
      level: 'HARD',
      points: pupil.battle.score,
      place: 1,
      length: 9,
    },
    { step: 'PLAY', id: board.id, game: 'MASTERMIND', kind: null, day: null, place: 2, length: 10 },
    { id: practice.id, kind: 'PRACTICE', assignment: null },
    { id: daily.id, day: daily.day },
    { id: assigned.id, assignment: 'Monday' },
  ]);

  await server.db.query('DELETE FROM class_members WHERE player_id = $1', [pupil.account.id]);
  expect(await listOf(pupil)).not.toContainEqual(['PLAY', assigned.id]);
});

test('a loss with no points keeps its review, and its rematch is listed while it is under way', async () => {
  const player = await playerInBattle(server);
  while (player.battle.outcome === 'PLAYING') await player.answerWrong();
  const { id } = player.battle;
  const { misses } = await ask(player, `{ battleReview(battleId: "${id}") { misses { verdict } } }`);
  expect(await player.send('unfinished')).toMatchObject([{ step: 'REVIEW', id, misses: misses.length }]);

  later();
  const rematch = await ask(player, `mutation { startRematch(battleId: "${id}") { id } }`);
  expect(await player.send('unfinished')).toMatchObject([
    { step: 'PLAY', id: rematch.id, kind: 'REMATCH' },
    { step: 'REVIEW', id },
  ]);
});

test('a score of any game waits until it is recorded or declined, whatever is played after it', async () => {
  const player = await playerInBattle(server);
  await player.answerRight();
  const { battle } = await player.play('GIVE_UP');
  later();
  const next = await player.startBattle();
  const { runId } = await typeRun(player);
  later();
  const board = await winBoard(player);
  expect(await listOf(player)).toEqual([
    ['RECORD', board.id],
    ['RECORD', runId],
    ['PLAY', next.id],
    ['RECORD', battle.id],
  ]);

  const { id: scoreId } = await player.send('recordScore', { game: 'MASTERMIND', id: board.id });
  for (const id of [runId, runId, battle.id]) await player.send('declineScore', { id });
  // A battle is too much work to lose to one wrong click.
  expect(await listOf(player)).toEqual([
    ['PLAY', next.id],
    ['REVIEW', battle.id],
  ]);
  expect(await player.send('scoreStatus', { id: battle.id })).toBe('UNRECORDED');
  expect(await player.send('scoreStatus', { id: board.id })).toBe('RECORDED');

  await ask(await adminOf(server), `mutation { removeRankingEntry(id: "${scoreId}") }`);
  expect(await player.send('scoreStatus', { id: board.id })).toBe('REMOVED');
  expect(await listOf(player)).not.toContainEqual(['RECORD', board.id]);
});

test('of several scores for one ranking the best is offered, and one answer settles them all', async () => {
  const guest = await guestOf(server);
  await typeRun(guest, { msPerKey: 400 });
  const best = await typeRun(guest, { msPerKey: 200 });
  await typeRun(guest, { msPerKey: 300 });
  const hard = await typeRun(guest, { level: 'HARD' });
  expect(await listOf(guest)).toEqual([
    ['RECORD', hard.runId],
    ['RECORD', best.runId],
  ]);
  later();
  await guest.send('recordScore', { game: 'TYPING', id: best.runId });
  const lower = await typeRun(guest, { msPerKey: 500 });
  expect(await listOf(guest)).toEqual([
    ['RECORD', lower.runId],
    ['RECORD', hard.runId],
  ]);
  later();
  await guest.send('declineScore', { id: lower.runId });
  expect(await listOf(guest)).toEqual([['RECORD', hard.runId]]);

  const other = await guestOf(server);
  for (const field of ['scoreStatus', 'declineScore'])
    for (const id of [hard.runId, 'no id'])
      expect(await refusalOf(server, () => other.send(field, { id }))).toMatchObject({ reason: 'NOT_FOUND' });
});

test('a battle that is replaced keeps its score, and only the one named is replaced', async () => {
  const player = await playerInBattle(server);
  const { battle: old } = await player.answerRight();
  const replacing = { replaces: old.id, level: 'HARD' };
  await refusalOf(server, () => player.startBattle({ ...replacing, subjectIds: [] }));
  expect(await failureOf(player.recordScore())).toMatchObject({ reason: 'NOT_FINISHED' });

  const fresh = await player.startBattle(replacing);
  expect(fresh).toMatchObject({ level: 'HARD', score: 0 });
  expect((await player.startBattle(replacing)).id).toBe(fresh.id);
  expect(await player.send('unfinished')).toMatchObject([
    { step: 'PLAY', id: fresh.id },
    { step: 'RECORD', id: old.id, points: old.score },
  ]);
});

test("a battle on an import asks none of its subject's other questions", async () => {
  const admin = await adminOf(server);
  const add = (...texts) =>
    ask(admin, 'mutation ($input: ImportInput!) { importFile(input: $input) { id subjects { id } } }', {
      input: fileOf('Capitals.gift', texts.map((text) => `${text}{=Yes~No}`).join('\n\n')),
    });
  const [first, second] = [await add('Is it Lima?', 'Is it Quito?'), await add('Is it Oslo?', 'Is it Bern?')];
  expect(second.subjects).toEqual(first.subjects);
  const subjectIds = second.subjects.map(({ id }) => id);
  const refusal = (importId) => refusalOf(server, () => admin.startBattle({ subjectIds, importId }));
  expect(await refusal('no id')).toMatchObject({ field: 'importId' });
  expect(await refusal(admin.account.id)).toMatchObject({ reason: 'NO_QUESTIONS' });

  await admin.startBattle({ subjectIds, importId: second.id });
  const asked = new Set();
  for (let turn = 0; turn < 6; turn++) asked.add((await admin.answerRight()).battle.lastResult.questionText);
  expect([...asked].sort()).toEqual(['Is it Bern?', 'Is it Oslo?']);
});

test('a run stored as recordable that no hand could type gives way to the next best', async () => {
  const guest = await guestOf(server);
  const fair = await typeRun(guest);
  const { runId } = await typeRun(guest, { msPerKey: 200 });
  expect(await listOf(guest)).toEqual([['RECORD', runId]]);
  await server.db.query(
    `UPDATE typing_runs SET keystrokes = (
       SELECT jsonb_agg(key || '{"atMs": 3000}') FROM jsonb_array_elements(keystrokes) key) WHERE id = $1`,
    [runId],
  );
  expect(await listOf(guest)).toEqual([['RECORD', fair.runId]]);
});
