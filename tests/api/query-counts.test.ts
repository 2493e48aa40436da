import { expect, jest, test } from '@jest/globals';
import { getNullableType, isListType } from 'graphql';
import { buildSchema } from '../../api/schema.ts';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { assign } from '../support/lessons.ts';
import { knowing, markedWork, numbered, playWork } from '../support/marked-work.ts';
import { PASSWORD } from '../support/player.ts';
import { PHRASES, raceOf, runHeat } from '../support/races.ts';
import { playRound, raidOf } from '../support/rooms.ts';
import { callsWithIds, reachableFields, rootOperations } from '../support/schema-walk.ts';
import { useTestServer } from '../support/suite.ts';
import { ask, fileOf, teacherWorld } from '../support/teacher-world.ts';

const server = useTestServer();
const schema = buildSchema();

const isList = (path) => {
  const [type, field] = path.split('.');
  return isListType(getNullableType(schema.getType(type).getFields()[field].type));
};
const LISTS = rootOperations(schema)
  .filter(({ query }) => query.startsWith('query'))
  .filter(({ name, type }) => [`Query.${name}`, ...reachableFields(schema, [type])].some(isList))
  .map(({ name }) => name);

/** Their lists are those of one game, whose length the rules fix. */
const ONE_GAME = ['gap', 'typingResult', 'room', 'raceTrack'];
/** These have a test of their own, below. */
const OF_MARKS = ['assignmentResults', 'myResult', 'myMarks', 'markChanges', 'exportMarks'];
const OF_WORK = ['affectedWork', 'begunWork'];
const OF_ROOMS = ['rooms', 'roomResults', 'exportRoom', 'raidChoice'];
const OF_YEARS = ['archivedClasses', 'newYear', 'endedYears', 'deletionRequests', 'mergePreview'];
/** These are answered from memory, and news.test.ts counts what is read for them. */
const REMEMBERED = ['news'];
/** These hold one game's rows both times, the starter content's many, or no losses. Any other list must be seen to grow. */
const STEADY = `battle unrecordedBattle battleReview mastermind weakKeys unseenHints profile unfinished
  monsters raidBosses items blockedWords questions phrases exportBank exportLosses importTemplate`.split(
  /\s+/,
);
const BY_PUPIL =
  'battle battleReview unrecordedBattle mastery weakKeys myLessons myClasses profile subjects unfinished'.split(
    ' ',
  );

/** Adds one more of everything that is listed, to the school and to the world's own class, teacher and pupil. */
async function grow({ teacher, pupil, code, ids }, admin, mark) {
  const other = await teacherWorld(server, mark);
  const join = 'mutation ($code: String!) { joinClass(code: $code) { id } }';
  await ask(other.pupil, join, { code });
  await ask(pupil, join, { code: (await classOf(server, { teacher })).code });
  const { subjects } = await ask(
    teacher,
    'mutation ($input: ImportInput!) { importFile(input: $input) { subjects { id } } }',
    { input: fileOf(`${mark} quiz.gift`, `${mark} riddle?{=yes~no}`, { inFreePlay: true }) },
  );
  const subjectIds = subjects.map(({ id }) => id);
  await ask(
    teacher,
    'mutation ($id: ID!, $input: AssignmentInput!) { createAssignment(classId: $id, input: $input) { id } }',
    {
      id: ids.class,
      input: {
        title: mark,
        game: 'BATTLE',
        level: 'EASY',
        locale: 'EN',
        goal: 1,
        dueAt: new Date(2030, 1),
        subjectIds,
      },
    },
  );
  await ask(teacher, 'mutation ($input: QuestionInput!) { createQuestion(input: $input) { id } }', {
    input: {
      subjectId: ids.subject,
      level: 'EASY',
      kind: 'SINGLE_CHOICE',
      text: mark,
      passage: mark,
      options: ['yes', 'no'],
      rightAnswers: ['yes'],
    },
  });
  await ask(admin, 'mutation ($name: String!) { createApiToken(name: $name) { __typename } }', {
    name: mark,
  });
  await ask(admin, `mutation { inviteTeacher(invitee: "${mark}") { id } }`);
  await ask(admin, `mutation { importRoster(list: "Name,Group\\n${mark} Listed,${mark}") { created } }`);
  for (const player of [other.pupil, pupil]) {
    await player.play('GIVE_UP');
    await player.recordScore();
    await player.startBattle({ subjectIds });
    await player.answerWrong();
  }
}

test('no list makes more queries when it has more rows', async () => {
  const admin = await adminOf(server);
  const world = await teacherWorld(server, 'Few');
  const { teacher, pupil, ids } = world;
  const logged = jest.spyOn(server.db.logger, 'logQuery');

  async function countQueries(mark, rows) {
    await pupil.play('GIVE_UP');
    const battleId = pupil.battle.id;
    await pupil.startBattle({ subjectIds: [ids.subject] });
    const known = { classId: ids.class, pupilId: ids.pupil, battleId };
    const lines = (line) => Array.from({ length: rows }, (_, row) => line(`${mark}${'abcdef'[row]}`));
    const values = {
      game: 'BATTLE',
      ids: (await server.db.query('SELECT DISTINCT question_id AS id FROM answers')).map(({ id }) => id),
      list: ['Name,Group', ...lines((name) => `${name},${name}`)].join('\n'),
      input: fileOf('new.gift', lines((name) => `${name}?{=yes~no}`).join('\n\n')),
    };
    const [counts, sizes] = [{}, {}];
    for (const name of LISTS.filter(
      (list) =>
        ![...ONE_GAME, ...OF_MARKS, ...OF_WORK, ...OF_ROOMS, ...OF_YEARS, ...REMEMBERED].includes(list),
    )) {
      const idsFor = (argument) =>
        [name === 'class' ? ids.class : name === 'passages' ? ids.subject : known[argument]].filter(Boolean);
      const [{ query, variables }] = callsWithIds(schema, name, idsFor, values);
      const caller = BY_PUPIL.includes(name)
        ? pupil
        : ['classes', 'imports', 'previewImport', 'dueAssignments'].includes(name)
          ? teacher
          : admin;
      // Once before counting, since a ranking's first reader makes its board.
      if (name === 'ranking') await caller.graphql(query, variables);
      logged.mockClear();
      sizes[name] = JSON.stringify(await caller.graphql(query, variables)).length;
      counts[name] = logged.mock.calls.length;
    }
    return { counts, sizes };
  }

  await grow(world, admin, 'One');
  const few = await countQueries('Few', 2);
  for (const mark of ['Two', 'Three', 'Four']) await grow(world, admin, mark);
  const many = await countQueries('Many', 6);

  expect(many.counts).toEqual(few.counts);
  expect(few.counts.classReport).toBeGreaterThan(2);
  const grown = Object.keys(many.sizes).filter((name) => many.sizes[name] > 1.1 * few.sizes[name]);
  expect(Object.keys(many.sizes).filter((name) => !grown.includes(name) && !STEADY.includes(name))).toEqual(
    [],
  );
});

test('results make as many queries for more pupils and questions', async () => {
  const logged = jest.spyOn(server.db.logger, 'logQuery');
  async function countQueries(size) {
    const { id, group, teacher, pupils, questionIds } = await markedWork(server, {
      pupils: size,
      questions: numbered(size),
    });
    for (const pupil of pupils) await playWork(pupil, id, knowing(size));
    const key = '{ rightAnswers: ["wrong 1"] }';
    await ask(
      teacher,
      `mutation { correctKey(assignmentId: "${id}", questionId: "${questionIds[0]}", key: ${key}) { after } }`,
    );
    await ask(teacher, `{ assignmentResults(id: "${id}") { meanMark } }`);
    const counts = {};
    for (const name of OF_MARKS) {
      const [{ query, variables }] = callsWithIds(
        schema,
        name,
        (slot) => [{ questionId: questionIds[0], classId: group.id }[slot] ?? id],
        {},
      );
      logged.mockClear();
      await (name.startsWith('my') ? pupils[0] : teacher).graphql(query, variables);
      counts[name] = logged.mock.calls.length;
    }
    return counts;
  }
  expect(await countQueries(4)).toEqual(await countQueries(1));
});

test('years, requests and merges make as many queries for more classes and work', async () => {
  const admin = await adminOf(server);
  const logged = jest.spyOn(server.db.logger, 'logQuery');
  const { group, pupils, subjectId } = await markedWork(server, { pupils: 2, questions: numbered(1) });
  const pair = { keptId: pupils[0].account.id, mergedId: pupils[1].account.id };
  async function countQueriesAfter(year) {
    const { id } = await assign(server, group, {
      title: year,
      mode: 'ONCE_EACH',
      showsKeys: true,
      subjectIds: [subjectId],
    });
    for (const pupil of pupils) await playWork(pupil, id, knowing(1));
    const [ended, next] = [await classOf(server), await classOf(server, { pupils: 1 })];
    await ask(next.pupils[0], `mutation { requestDeletion(password: "${PASSWORD}") { askedAt } }`);
    await ask(
      admin,
      `mutation { startNewYear(year: "${year}", moves: [{ id: "${ended.id}", fate: MOVE_UP }], leaverIds: []) { name } }`,
    );
    const counts = {};
    for (const name of OF_YEARS) {
      const [{ query, variables }] = callsWithIds(schema, name, (slot) => [pair[slot] ?? []].flat(), {});
      logged.mockClear();
      await admin.graphql(query, variables);
      counts[name] = logged.mock.calls.length;
    }
    return counts;
  }
  expect(await countQueriesAfter('First')).toEqual(await countQueriesAfter('Second'));
});

test('naming the work at stake makes as many queries for more of it', async () => {
  const logged = jest.spyOn(server.db.logger, 'logQuery');
  const { group, teacher, pupils, subjectId, input } = await markedWork(server, { questions: numbered(1) });
  const ids = { classId: [group.id], subjectId: [subjectId] };
  async function measure(titles) {
    for (const title of titles)
      await playWork(pupils[0], (await assign(server, group, { ...input, title })).id, knowing(1));
    const [counts, sizes] = [[], []];
    for (const name of OF_WORK) {
      const [{ query, variables }] = callsWithIds(schema, name, (slot) => ids[slot] ?? [], {});
      logged.mockClear();
      sizes.push(JSON.stringify(await teacher.graphql(query, variables)).length);
      counts.push(logged.mock.calls.length);
    }
    return { counts, sizes };
  }
  const [few, many] = [await measure(['One']), await measure(['Two', 'Three'])];
  expect(many.counts).toEqual(few.counts);
  for (const [at, size] of many.sizes.entries()) expect(size).toBeGreaterThan(few.sizes[at]);
});

test('rooms and their results make as many queries for more rooms, players and rounds', async () => {
  const logged = jest.spyOn(server.db.logger, 'logQuery');
  const group = await classOf(server);
  async function measure(size) {
    const raid = await raidOf(server, {
      host: group.teacher,
      players: size,
      questions: numbered(size, `Of ${size}`),
    });
    for (let round = 0; round < size; round++) {
      await playRound(raid, Array(size).fill(true));
      await assign(server, group, {
        title: `${size}.${round}`,
        mode: 'UNTIL_RIGHT',
        goal: null,
        subjectIds: [raid.subjectId],
      });
    }
    const [counts, sizes] = [[], []];
    for (const name of OF_ROOMS) {
      const ids = { id: [raid.id], subjectIds: [raid.subjectId] };
      const [{ query, variables }] = callsWithIds(schema, name, (slot) => ids[slot] ?? [], {});
      logged.mockClear();
      sizes.push(JSON.stringify(await group.teacher.graphql(query, variables)).length);
      counts.push(logged.mock.calls.length);
    }
    const race = await raceOf(server, { host: group.teacher, players: size, phrases: PHRASES, isFair: true });
    for (let heat = 0; heat < size; heat++) await runHeat(race, Array(size).fill(60));
    for (const name of ['roomResults', 'exportRoom']) {
      const [{ query, variables }] = callsWithIds(schema, name, () => [race.id], {});
      logged.mockClear();
      sizes.push(JSON.stringify(await group.teacher.graphql(query, variables)).length);
      counts.push(logged.mock.calls.length);
    }
    return { counts, sizes };
  }
  const [few, many] = [await measure(1), await measure(3)];
  expect(many.counts).toEqual(few.counts);
  for (const [at, size] of many.sizes.entries()) expect(size).toBeGreaterThan(few.sizes[at]);
});
