import { beforeAll, describe, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { addTeacher, classOf, teacherOf } from '../support/classroom.ts';
import { assign, startAssigned } from '../support/lessons.ts';
import { importQuestions, knowing, markedWork, marksOf, numbered, playWork } from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask, teacherWorld } from '../support/teacher-world.ts';

const server = useTestServer();
let admin;
beforeAll(async () => void (admin = await adminOf(server)));

const change = (caller, call) => ask(caller, `mutation { ${call} }`);
const refusal = async (caller, call) => (await refusalOf(server, () => change(caller, call))).reason;
const removal = (id, { account }) => `removeClassTeacher(classId: "${id}", teacherId: "${account.id}")`;
const handOver = (id, { account }) =>
  change(admin, `handOverClass(id: "${id}", teacherId: "${account.id}") { id }`);
const teachersOf = (id) => ask(admin, `{ class(id: "${id}") { teacherId teacherName teachers { id } } }`);
const taughtBy = (...teachers) => ({
  teacherId: teachers[0]?.account.id ?? null,
  teacherName: teachers[0]?.account.name ?? null,
  teachers: teachers.map(({ account }) => ({ id: account.id })),
});
const reportOf = (caller, id) =>
  ask(
    caller,
    `{ questionReport(classId: "${id}") { subjects { tally { answers } } questions { text canEdit } } }`,
  );
const answersIn = async (caller, id) =>
  (await reportOf(caller, id)).subjects.reduce((sum, { tally }) => sum + tally.answers, 0);

async function joinedBy(classId) {
  const teacher = await teacherOf(server);
  server.clock.advance(1);
  await addTeacher(admin, classId, teacher);
  return teacher;
}

describe('the teachers of a class', () => {
  test('are chosen by the main one, who alone deletes it, and any but the last can leave', async () => {
    const { id, teacher, pupils } = await classOf(server, { pupils: 1 });
    const [second, third] = [await teacherOf(server), await teacherOf(server)];
    const adding = ({ account }) => `addClassTeacher(classId: "${id}", teacherId: "${account.id}") { id }`;
    for (const one of [second, second, teacher]) await addTeacher(teacher, id, one);
    expect(await teachersOf(id)).toEqual(taughtBy(teacher, second));
    expect(await refusal(teacher, adding(pupils[0]))).toBe('NOT_FOUND');
    expect(await refusal(teacher, removal(id, third))).toBe('NOT_FOUND');
    for (const call of [adding(third), removal(id, teacher), `deleteClass(id: "${id}")`])
      expect(await refusal(second, call)).toBe('MAIN_TEACHER_NEEDED');

    await change(teacher, removal(id, teacher));
    expect(await teachersOf(id)).toEqual(taughtBy(second));
    expect(await ask(teacher, '{ classes { id } }')).toEqual([]);
    expect(await refusal(second, removal(id, second))).toBe('LAST_TEACHER');
    await change(admin, removal(id, second));
    expect(await teachersOf(id)).toEqual(taughtBy());
    await addTeacher(admin, id, third);
    expect(await teachersOf(id)).toEqual(taughtBy(third));
  });

  test('move up in turn when the main one is demoted, deleted or replaced', async () => {
    const { id, teacher } = await classOf(server);
    const [second, third, fourth, fifth] = [
      await joinedBy(id),
      await joinedBy(id),
      await joinedBy(id),
      await joinedBy(id),
    ];
    await change(admin, `changePlayerRole(id: "${teacher.account.id}", role: PLAYER) { id }`);
    await change(admin, `changePlayerRole(id: "${fifth.account.id}", role: PLAYER) { id }`);
    expect(await teachersOf(id)).toEqual(taughtBy(second, third, fourth));
    await change(admin, `deletePlayer(id: "${second.account.id}")`);
    expect(await teachersOf(id)).toEqual(taughtBy(third, fourth));
    await handOver(id, fourth);
    expect(await teachersOf(id)).toEqual(taughtBy(fourth));
  });

  test("each have its work on Today, its pupils in their tallies, and their open subjects in its pupils' Menu", async () => {
    const work = await markedWork(server, { questions: numbered(2) });
    const [classId, [pupil]] = [work.group.id, work.pupils];
    const second = await joinedBy(classId);
    expect(await ask(second, '{ dueAssignments { classId } }')).toEqual([{ classId }]);
    expect(JSON.parse(await ask(second, '{ myData }')).co_teachers).toMatchObject([{ class_id: classId }]);

    const { subjectId, questionIds } = await importQuestions(second, numbered(9, 'Open'), {
      inFreePlay: true,
    });
    await pupil.startBattle({ subjectIds: [subjectId] });
    await pupil.answerRight();
    const tallies = `{ questionTallies(ids: ${JSON.stringify(questionIds)}) { firstAttempts { answers } } }`;
    expect(await ask(second, tallies)).toEqual([{ firstAttempts: { answers: 1 } }]);

    await change(second, removal(classId, second));
    expect(await ask(pupil, '{ subjects { id } }')).not.toContainEqual({ id: subjectId });
    expect(await server.db.query('SELECT off_limits FROM battles WHERE id = $1', [pupil.battle.id])).toEqual([
      { off_limits: null },
    ]);
    expect(await ask(second, tallies)).toEqual([]);
  });
});

describe("a class's reports and results", () => {
  test.each([
    ['it is handed over', handOver],
    [
      'its teacher is deleted',
      (id, heir, { account }) =>
        change(admin, `deletePlayer(id: "${account.id}")`).then(() => handOver(id, heir)),
    ],
  ])('keep old answers and gain new ones when %s', async (_, replace) => {
    const work = await markedWork(server, { questions: numbered(4) });
    const [classId, [pupil]] = [work.group.id, work.pupils];
    const open = await importQuestions(work.teacher, numbered(9, 'Open'), {
      inFreePlay: true,
      subject: 'Open',
    });
    await pupil.startBattle({ subjectIds: [open.subjectId] });
    await pupil.answerRight();
    await pupil.play('GIVE_UP');
    await playWork(pupil, work.id, knowing(4), 2);
    expect(await answersIn(work.teacher, classId)).toBe(3);

    const heir = await teacherOf(server);
    await replace(classId, heir, work.teacher);
    expect(await answersIn(heir, classId)).toBe(3);
    await playWork(pupil, work.id, knowing(4));
    expect([await answersIn(heir, classId), await answersIn(admin, classId)]).toEqual([5, 5]);
    expect(await marksOf({ id: work.id, teacher: heir })).toEqual([10]);
    expect((await reportOf(heir, classId)).questions.map(({ canEdit }) => canEdit)).not.toContain(true);
  });

  test("show a co-teacher its work, and not what its pupils did on a colleague's exam for another class", async () => {
    const { teacher, pupil, ids } = await teacherWorld(server, 'Both');
    const second = await joinedBy(ids.class);
    const other = await classOf(server, { teacher });
    await change(pupil, `joinClass(code: "${other.code}") { id }`);
    const { subjectId, questionIds } = await importQuestions(teacher, numbered(2, 'Exam'));
    const works = [
      await assign(server, { id: ids.class, teacher }, { questionIds: [questionIds[0]] }),
      await assign(server, other, { questionIds: [questionIds[1]] }),
    ];
    for (const { id } of works) {
      await startAssigned(pupil, id);
      await pupil.answerRight();
    }
    const seenBy = async (caller) =>
      (await reportOf(caller, ids.class)).questions.map(({ text }) => text).sort();
    expect(await seenBy(second)).toEqual(['Both question?', 'Exam 0?']);
    expect(await seenBy(teacher)).toEqual(['Both question?', 'Exam 0?', 'Exam 1?']);

    const update = (fields) =>
      ask(
        second,
        'mutation ($id: ID!, $input: AssignmentInput!) { updateAssignment(id: $id, input: $input) { id } }',
        {
          id: works[0].id,
          input: { ...works[0].input, ...fields },
        },
      );
    await update({ title: 'Tuesday' });
    expect(await failureOf(update({ questionIds }))).toMatchObject({ reason: 'NOT_FOUND' });
    expect(await failureOf(update({ questionIds: [], subjectIds: [subjectId] }))).toMatchObject({
      reason: 'UNKNOWN_SUBJECT',
    });
  });
});
