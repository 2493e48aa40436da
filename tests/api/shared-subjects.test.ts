import { beforeAll, describe, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { classOf, share, teacherOf } from '../support/classroom.ts';
import { assign } from '../support/lessons.ts';
import { admit, importQuestions, knowing, marksOf, numbered, playWork } from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask, fileOf } from '../support/teacher-world.ts';

const server = useTestServer();
let admin;
beforeAll(async () => void (admin = await adminOf(server)));

/** An owner's subject of three questions, shared with the teacher of a class. */
async function lent(canEdit) {
  const [owner, group] = [await teacherOf(server), await classOf(server, { pupils: 1 })];
  await admit(group);
  const bank = await importQuestions(owner, numbered(3), { inFreePlay: true });
  await share(owner, bank.subjectId, [[group.teacher, canEdit]]);
  return { owner, group, colleague: group.teacher, pupil: group.pupils[0], ...bank };
}

const change = (caller, call) => ask(caller, `mutation { ${call} }`);
const refusal = async (caller, call) => (await refusalOf(server, () => change(caller, call))).reason;
const listed = async (caller, id) =>
  (
    await ask(caller, '{ bankSubjects { subjects { id access shares { teacherName canEdit } } } }')
  ).subjects.find((subject) => subject.id === id);
const questionsOf = async (caller, filter) =>
  (await ask(caller, `{ questions(filter: { ${filter} }) { questions { text rightAnswers } } }`)).questions;
const textsIn = async (subjectId) =>
  (await questionsOf(admin, `subjectId: "${subjectId}"`)).map(({ text }) => text).sort();
const setExam = ({ group, subjectId }) =>
  assign(server, group, { mode: 'UNTIL_RIGHT', goal: null, subjectIds: [subjectId] });

/** Exports the subject, rewords one question, adds another and imports the file. */
async function roundTrip(caller, subjectId) {
  const { base64 } = await ask(
    caller,
    `{ exportBank(format: JSON, filter: { subjectIds: ["${subjectId}"] }) { base64 } }`,
  );
  const file = JSON.parse(Buffer.from(base64, 'base64').toString());
  file.questions.push({ ...file.questions[1], id: undefined, text: 'Added?' });
  file.questions[0].text = 'Reworded?';
  return ask(
    caller,
    'mutation ($input: ImportInput!) { importFile(input: $input) { id questions updates } }',
    {
      input: fileOf('bank.json', JSON.stringify(file)),
    },
  );
}
const AS_WRITTEN = ['Question 0?', 'Question 1?', 'Question 2?'];
const AS_IMPORTED = ['Added?', 'Question 1?', 'Question 2?', 'Reworded?'];

describe('a subject that is shared', () => {
  test("is read, tried, copied and set by the colleague, and stays out of their pupils' free play", async () => {
    const world = await lent(false);
    const { owner, colleague, pupil, subjectId: id } = world;
    expect(await listed(colleague, id)).toEqual({ id, access: 'USE', shares: [] });
    expect(await listed(owner, id)).toEqual({
      ...{ id, access: 'MANAGE' },
      shares: [{ teacherName: colleague.account.name, canEdit: false }],
    });
    expect(await listed(await teacherOf(server), id)).toBeUndefined();
    expect(await questionsOf(colleague, 'scope: COLLEAGUES')).toHaveLength(3);
    expect(await questionsOf(colleague, 'scope: PRIVATE')).toEqual([]);
    await colleague.startBattle({ subjectIds: [id] });
    await colleague.answerRight();
    expect(await change(colleague, `copySubject(id: "${id}") { access questionCount inFreePlay }`)).toEqual({
      access: 'MANAGE',
      questionCount: 3,
      inFreePlay: false,
    });
    for (const player of [pupil, colleague])
      expect(await ask(player, '{ subjects { id } }')).not.toContainEqual({ id });
    expect(await failureOf(pupil.startBattle({ subjectIds: [id] }))).toMatchObject({
      reason: 'UNKNOWN_SUBJECT',
    });
  });

  test('goes on in the work that was set when the sharing ends, and nowhere else', async () => {
    const world = await lent(false);
    const { owner, colleague, pupil, subjectId } = world;
    const work = await setExam(world);
    await colleague.startBattle({ subjectIds: [subjectId] });
    expect(JSON.stringify(await colleague.send('battle'))).toMatch(/Question \d/);
    await share(owner, subjectId, []);
    expect(await listed(colleague, subjectId)).toBeUndefined();
    expect(await failureOf(setExam(world))).toMatchObject({ reason: 'UNKNOWN_SUBJECT' });
    expect(JSON.stringify(await colleague.send('battle'))).not.toMatch(/Question \d/);
    await playWork(pupil, work.id, knowing(3));
    expect(await marksOf({ id: work.id, teacher: colleague })).toEqual([10]);
    expect(await ask(colleague, `{ questionReport(classId: "${world.group.id}") { total } }`)).toEqual({
      total: 3,
    });
  });

  test.each([
    [false, 'right 0'],
    [true, 'wrong 1'],
  ])(
    'with canEdit %s has the key %j in the bank after the colleague corrects their work',
    async (canEdit, key) => {
      const world = await lent(canEdit);
      const [{ id }, [questionId]] = [await setExam(world), world.questionIds];
      await change(
        world.colleague,
        `correctKey(assignmentId: "${id}", questionId: "${questionId}", key: { rightAnswers: ["wrong 1"] }) { after }`,
      );
      expect(await questionsOf(world.owner, `id: "${questionId}"`)).toMatchObject([{ rightAnswers: [key] }]);
    },
  );

  test('to use is copied by an import of its export, and one to edit is updated until the import is undone', async () => {
    const [used, edited] = [await lent(false), await lent(true)];
    expect(await roundTrip(used.colleague, used.subjectId)).toMatchObject({ questions: 4, updates: 0 });
    expect(await textsIn(used.subjectId)).toEqual(AS_WRITTEN);
    const { id } = await roundTrip(edited.colleague, edited.subjectId);
    expect(await textsIn(edited.subjectId)).toEqual(AS_IMPORTED);
    await change(edited.colleague, `undoImport(id: "${id}") { id }`);
    expect(await textsIn(edited.subjectId)).toEqual(AS_WRITTEN);
  });

  test('is out of reach of an undo once the colleague may only use it', async () => {
    const { owner, colleague, subjectId } = await lent(true);
    const { id } = await roundTrip(colleague, subjectId);
    await share(owner, subjectId, [[colleague, false]]);
    await change(colleague, `undoImport(id: "${id}") { id }`);
    expect(await textsIn(subjectId)).toEqual(AS_IMPORTED);
  });

  test('is shared only with staff and only if private, is lost with the role, and outlives its owner', async () => {
    const { owner, colleague, pupil, subjectId } = await lent(true);
    const sharing = (id, { account }) =>
      `shareSubject(id: "${id}", shares: { teacherId: "${account.id}" }) { id }`;
    const [common] = await ask(admin, '{ subjects { id } }');
    expect(await refusal(owner, sharing(subjectId, pupil))).toBe('NOT_FOUND');
    expect(await refusal(colleague, sharing(subjectId, owner))).toBe('COLLEAGUES_SUBJECT');
    expect(await refusal(admin, sharing(common.id, owner))).toBe('INVALID_VALUE');
    await change(admin, `deletePlayer(id: "${owner.account.id}")`);
    expect(await listed(colleague, subjectId)).toMatchObject({ access: 'EDIT' });
    for (const role of ['PLAYER', 'TEACHER'])
      await change(admin, `changePlayerRole(id: "${colleague.account.id}", role: ${role}) { id }`);
    expect(await listed(colleague, subjectId)).toBeUndefined();
  });
});

test("an admin tries a teacher's hidden subject, for as long as they are one", async () => {
  const { subjectId } = await importQuestions(await teacherOf(server), numbered(9));
  const deputy = await adminOf(server);
  await deputy.startBattle({ subjectIds: [subjectId] });
  await deputy.answerRight();
  await deputy.openSpell();
  expect(deputy.battle.scroll.text).toMatch(/^Question \d/);
  await change(admin, `changePlayerRole(id: "${deputy.account.id}", role: TEACHER) { id }`);
  expect(JSON.stringify(await deputy.send('battle'))).not.toMatch(/Question \d/);
});
