import { describe, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { assign, DAY_MS, startAssigned } from '../support/lessons.ts';
import { importQuestions, knowing, markedWork, numbered, playWork } from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask, fileOf } from '../support/teacher-world.ts';

const server = useTestServer();

const affected = (caller, change, content) =>
  ask(
    caller,
    `query ($change: BankChange!, $questionIds: [ID!], $phraseIds: [ID!], $subjectId: ID, $passage: String, $importId: ID, $toSubjectId: ID) {
       affectedWork(change: $change, questionIds: $questionIds, phraseIds: $phraseIds, subjectId: $subjectId, passage: $passage,
         importId: $importId, toSubjectId: $toSubjectId) { effect othersCount assignments { title className } } }`,
    { change, ...content },
  );
const titlesBy = async (...call) =>
  Object.fromEntries(
    (await affected(...call)).map(({ effect, assignments }) => [
      effect,
      assignments.map(({ title }) => title),
    ]),
  );

/** Three questions, asked by a test that has been begun, one that has not, and two lots of practice. */
async function fourWorks(mark) {
  const begun = await markedWork(server, { title: 'Begun', questions: numbered(3, mark) });
  const { group, subjectId, questionIds, pupils } = begun;
  await playWork(pupils[0], begun.id, knowing(3), 1);
  const set = (title, fields) => assign(server, group, { title, subjectIds: [subjectId], ...fields });
  const fresh = await set('Fresh', { mode: 'ONCE_EACH' });
  const chosen = await set('Chosen', { questionIds: [questionIds[0]] });
  await set('Whole');
  return { ...begun, fresh, chosen };
}

const goalOf = async ({ pupils: [pupil] }, id) => {
  await startAssigned(pupil, id);
  return (await ask(pupil, '{ myLessons { tasks { id goal } } }'))[0].tasks.find((task) => task.id === id)
    .goal;
};

describe('the assignments that are named before', () => {
  test('deleting a question fare as was said', async () => {
    const work = await fourWorks('Deleted');
    const { teacher, questionIds, pupils } = work;
    expect(await titlesBy(teacher, 'DELETE', { questionIds: [questionIds[1]] })).not.toHaveProperty(
      'EMPTIED',
    );
    expect(await titlesBy(teacher, 'DELETE', { questionIds: [questionIds[0]] })).toEqual({
      EMPTIED: ['Chosen'],
      LOSES: ['Fresh', 'Whole'],
      KEEPS_COPIES: ['Begun'],
    });
    await ask(teacher, `mutation { deleteQuestions(ids: ["${questionIds[0]}"]) }`);
    expect([await goalOf(work, work.id), await goalOf(work, work.fresh.id)]).toEqual([3, 2]);
    expect(await failureOf(startAssigned(pupils[0], work.chosen.id))).toMatchObject({ reason: 'WORK_GONE' });
  });

  test('deleting a subject, or undoing its import, fare as was said, even if it is imported again', async () => {
    const work = await fourWorks('Undone');
    const { teacher, subjectId, importId, pupils } = work;
    for (const content of [{ subjectId }, { importId }])
      expect(await titlesBy(teacher, 'DELETE', content)).toEqual({
        EMPTIED: ['Chosen', 'Whole'],
        KEEPS_COPIES: ['Begun', 'Fresh'],
      });
    await ask(teacher, `mutation { undoImport(id: "${importId}") { id } }`);
    await importQuestions(teacher, numbered(5, 'Again'));
    expect(await goalOf(work, work.fresh.id)).toBe(3);
    expect(await failureOf(startAssigned(pupils[0], work.chosen.id))).toMatchObject({ reason: 'WORK_GONE' });
  });

  test('moving a question include those that gain it, and none that has both subjects', async () => {
    const work = await fourWorks('Moved');
    const { teacher, group, subjectId, questionIds } = work;
    const toSubjectId = (await importQuestions(teacher, numbered(1, 'There'), { subject: 'There' }))
      .subjectId;
    const target = await assign(server, group, {
      title: 'Target',
      mode: 'ONCE_EACH',
      subjectIds: [toSubjectId],
    });
    await assign(server, group, { title: 'Both', subjectIds: [subjectId, toSubjectId] });
    expect(await titlesBy(teacher, 'MOVE', { questionIds, toSubjectId: subjectId })).toEqual({});
    expect(await titlesBy(teacher, 'MOVE', { questionIds: [questionIds[1]], toSubjectId })).toEqual({
      LOSES: ['Fresh', 'Whole'],
      GAINS: ['Target'],
      KEEPS_COPIES: ['Begun'],
    });
    await ask(
      teacher,
      `mutation { changeQuestions(ids: ["${questionIds[1]}"], change: { subjectId: "${toSubjectId}" }) }`,
    );
    for (const [id, goal] of [
      [work.id, 3],
      [work.fresh.id, 2],
      [target.id, 2],
    ])
      expect(await goalOf(work, id)).toBe(goal);
    expect((await titlesBy(teacher, 'EDIT', { questionIds: [questionIds[1]] })).MARKED_AGAIN).toEqual([
      'Begun',
      'Target',
    ]);
  });

  test('editing a question, or undoing an import that edited it, are the marked ones', async () => {
    const { teacher, questionIds, subjectId } = await fourWorks('Edited');
    const marked = { MARKED_AGAIN: ['Begun'], FOLLOWS: ['Fresh'] };
    expect(await titlesBy(teacher, 'EDIT', { questionIds: [questionIds[0]] })).toEqual(marked);
    const { base64 } = await ask(
      teacher,
      `{ exportBank(format: JSON, filter: { subjectIds: ["${subjectId}"] }) { base64 } }`,
    );
    const corrected = Buffer.from(base64, 'base64').toString().replace('Because right 0', 'Since right 0');
    const { id: importId, updates } = await ask(
      teacher,
      'mutation ($input: ImportInput!) { importFile(input: $input) { id updates } }',
      { input: fileOf('Exam.json', corrected) },
    );
    expect(updates).toBe(1);
    expect(await titlesBy(teacher, 'DELETE', { importId })).toEqual(marked);
  });

  test('deleting a phrase are those that name it', async () => {
    const group = await classOf(server);
    const phrase = async (text) =>
      (
        await ask(
          group.teacher,
          `mutation { createPhrase(input: { text: "${text}", level: EASY, language: "en" }) { id } }`,
        )
      ).id;
    const [one, other] = [await phrase('One'), await phrase('Other')];
    for (const [title, phraseIds] of Object.entries({
      One: [one],
      Both: [one, other],
      Other: [other],
      Any: [],
    }))
      await assign(server, group, { title, game: 'TYPING', phraseIds });
    expect(await titlesBy(group.teacher, 'DELETE', { phraseIds: [one] })).toEqual({
      EMPTIED: ['One'],
      LOSES: ['Both'],
    });
  });

  test("a change are only counted if they are a colleague's, and left out if archived", async () => {
    const [mine, theirs] = [await classOf(server), await classOf(server, { name: 'Theirs' })];
    const { subjectId } = await importQuestions(mine.teacher, numbered(1, 'Lent'));
    const admin = await adminOf(server);
    await assign(server, { id: theirs.id, teacher: admin }, { title: 'Secret', subjectIds: [subjectId] });
    expect(await affected(mine.teacher, 'DELETE', { subjectId })).toEqual([
      { effect: 'EMPTIED', assignments: [], othersCount: 1 },
    ]);
    expect(await affected(admin, 'DELETE', { subjectId })).toEqual([
      { effect: 'EMPTIED', assignments: [{ title: 'Secret', className: 'Theirs' }], othersCount: 0 },
    ]);
    const { input } = await assign(server, theirs);
    expect(await affected(mine.teacher, 'DELETE', { subjectId: input.subjectIds[0] })).toEqual([]);
    await server.db.query('UPDATE classes SET archived_at = now() WHERE id = $1', [theirs.id]);
    expect(await affected(admin, 'DELETE', { subjectId })).toEqual([]);
  });
});

test('the marks that a deletion would take are counted, those of a pupil who has left too', async () => {
  const { id, group, teacher, pupils } = await markedWork(server, { title: 'Test', pupils: 4 });
  for (const pupil of pupils.slice(0, 2)) await playWork(pupil, id, knowing(10), 1);
  await startAssigned(pupils[2], id);
  await ask(
    teacher,
    `mutation { removePupil(classId: "${group.id}", playerId: "${pupils[0].account.id}") { id } }`,
  );
  const practice = await assign(server, group, { title: 'Practice' });
  await startAssigned(pupils[3], practice.id);
  await pupils[3].answerWrong();
  const begun = (more = '') =>
    ask(teacher, `{ begunWork(classId: "${group.id}" ${more}) { title begunCount markCount } }`);
  expect(await begun()).toEqual([{ title: 'Test', begunCount: 3, markCount: 2 }]);
  expect(await begun(`assignmentId: "${practice.id}"`)).toEqual([
    { title: 'Practice', begunCount: 1, markCount: 0 },
  ]);
});

test('the live view does not open on work that pupils cannot see yet', async () => {
  const group = await classOf(server);
  const inDays = (days) => new Date(server.clock.now() + days * DAY_MS).toISOString();
  await assign(server, group, { title: 'Surprise', opensAt: inDays(1), dueAt: inDays(2) });
  await assign(server, group, { title: 'Open', dueAt: inDays(3) });
  const live = await ask(group.teacher, `{ liveLesson(classId: "${group.id}") { assignment { title } } }`);
  expect(live.assignment.title).toBe('Open');
});

test('a shared passage and a corrected export name the marked work that they reach', async () => {
  const passage = 'Once upon a time.';
  const questions = numbered(3).map((one, place) => (place < 2 ? { ...one, passage } : one));
  const { teacher, group, subjectId, questionIds } = await markedWork(server, {
    questions,
    mode: 'COUNT',
    goal: 1,
  });
  for (const [title, place] of [
    ['Reading', 1],
    ['Other', 2],
  ])
    await assign(server, group, { title, mode: 'ONCE_EACH', questionIds: [questionIds[place]] });
  expect(await titlesBy(teacher, 'EDIT', { subjectId, passage })).toEqual({ FOLLOWS: ['Reading'] });

  const { base64 } = await ask(
    teacher,
    `{ exportBank(format: CSV, filter: { subjectIds: ["${subjectId}"] }) { base64 } }`,
  );
  const corrected = Buffer.from(base64, 'base64').toString().replace('Question 2?', 'Second question?');
  const { everyQuestion } = await ask(
    teacher,
    'query ($input: ImportInput!) { previewImport(input: $input) { everyQuestion { updatedId } } }',
    { input: fileOf('Exam.csv', corrected) },
  );
  const updated = everyQuestion.flatMap(({ updatedId }) => updatedId ?? []);
  expect(await titlesBy(teacher, 'EDIT', { questionIds: updated })).toEqual({ FOLLOWS: ['Other'] });
});
