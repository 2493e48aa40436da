import { beforeAll, expect, test } from '@jest/globals';
import { ENDS_WITH_ACCOUNT } from '../../api/features/players/merge.ts';
import { adminOf } from '../support/admin.ts';
import { startAssigned } from '../support/lessons.ts';
import { knowing, markedWork, marksOf, playWork, resultsOf } from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer({ onlyChoices: true });
let admin;
beforeAll(async () => void (admin = await adminOf(server)));

const pairOf = (kept, merged) => `keptId: "${kept.account.id}", mergedId: "${merged.account.id}"`;
const merge = (...pair) => ask(admin, `mutation { mergePlayers(${pairOf(...pair)}) { id } }`);

test.each([
  ['the kept account', 0],
  ['the other', 1],
])('the earlier first tries count when they are %s’s', async (_whose, early) => {
  const work = await markedWork(server, { pupils: 2, mode: 'ONCE_EACH', showsKeys: true, questionCount: 6 });
  const [kept, merged] = work.pupils;
  await playWork(work.pupils[early], work.id, knowing(0));
  server.clock.advance(1_000);
  await playWork(work.pupils[1 - early], work.id, knowing(10));
  const paperOf = ({ cells }) => cells.map(({ questionId }) => questionId);
  const paper = paperOf((await resultsOf(work)).pupils.find(({ mark }) => mark === 0));
  expect(
    await ask(admin, `{ mergePreview(${pairOf(kept, merged)}) { marks { kept merged after } } }`),
  ).toEqual({
    marks: [{ kept: 10 * early, merged: 10 - 10 * early, after: 0 }],
  });
  await merge(kept, merged);
  const { pupils } = await resultsOf(work);
  expect(pupils).toMatchObject([{ id: kept.account.id, mark: 0 }]);
  expect(paperOf(pupils[0])).toEqual(paper);
  expect(await failureOf(startAssigned(kept, work.id))).toMatchObject({ reason: 'WORK_DONE' });
  const twice = `SELECT FROM answers WHERE player_id = $1 GROUP BY question_id
    HAVING count(*) FILTER (WHERE is_first_try) <> 1 OR count(*) FILTER (WHERE first_attempt) <> 1`;
  expect(await server.db.query(twice, [kept.account.id])).toEqual([]);
});

test('work that both have half done goes on with only what neither has tried', async () => {
  const work = await markedWork(server, { pupils: 2, mode: 'ONCE_EACH' });
  for (const pupil of work.pupils) await playWork(pupil, work.id, knowing(10), 3);
  await merge(...work.pupils);
  const [{ done }] = (await resultsOf(work)).pupils;
  expect(await playWork(work.pupils[0], work.id, knowing(10))).toHaveLength(10 - done);
  expect(await marksOf(work)).toEqual([10]);
});

test('every row of the other account moves, and its login ends', async () => {
  const work = await markedWork(server, { pupils: 2 });
  const [kept, merged] = work.pupils;
  for (const [index, pupil] of work.pupils.entries()) {
    await pupil.startBattle();
    for (let turn = 0; turn <= index; turn++) await pupil.answerRight();
    await pupil.play('GIVE_UP');
    await pupil.recordScore();
    await pupil.send('startDailyMastermind');
    await pupil.graphql('mutation { markHintsSeen(hints: [CAST]) }');
    await pupil.startBattle();
  }
  const board = async () => (await admin.send('ranking', { game: 'BATTLE', level: null })).scores;
  const [best] = await board();
  await work.teacher.graphql(
    `mutation { updatePupil(classId: "${work.group.id}", playerId: "${merged.account.id}", timeAllowance: DOUBLE) { id } }`,
  );
  await server.db.query(`UPDATE players SET school_id = 'A17', surnames = 'Puig' WHERE id = $1`, [
    merged.account.id,
  ]);
  const tables = await server.db.query(
    `SELECT table_name AS name FROM information_schema.columns WHERE table_schema = current_schema() AND column_name = 'player_id'`,
  );
  async function counts(...players) {
    const found = {};
    for (const { name } of tables.filter(({ name }) => ![...ENDS_WITH_ACCOUNT, 'memories'].includes(name)))
      found[name] = (
        await server.db.query(`SELECT FROM ${name} WHERE player_id = ANY($1::uuid[])`, [
          players.map(({ account }) => account.id),
        ])
      ).length;
    return found;
  }
  const before = await counts(kept, merged);
  expect(before).toMatchObject({ answers: 3, battles: 4, scores: 2, mastermind_games: 2 });

  await merge(kept, merged);
  expect(await counts(kept)).toEqual({
    ...before,
    class_members: 1,
    seen_notices: 1,
    board_bests: before.board_bests / 2,
  });
  expect(await board()).toMatchObject([{ playerName: kept.account.name, points: best.points, place: 1 }]);
  expect(await ask(kept, '{ myClasses { timeAllowance } }')).toEqual([{ timeAllowance: 'DOUBLE' }]);
  expect(JSON.parse(await ask(kept, '{ myData }')).player).toMatchObject({
    school_id: 'A17',
    surnames: 'Puig',
  });
  expect(await merged.send('me')).toBeNull();
  expect((await kept.answerRight()).battle.lastResult.verdict).toBe('RIGHT');
});

test('only two accounts of pupils are merged', async () => {
  const {
    teacher,
    pupils: [pupil],
  } = await markedWork(server);
  for (const [reason, ...pair] of [
    ['NOT_MERGEABLE', pupil, teacher],
    ['NOT_MERGEABLE', admin, pupil],
    ['INVALID_VALUE', pupil, pupil],
    ['NOT_FOUND', pupil, { account: { id: 'nobody' } }],
  ])
    expect(await refusalOf(server, () => merge(...pair))).toMatchObject({ reason });
});
