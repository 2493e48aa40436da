import { expect, jest, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { assign, DAY_MS, startAssigned } from '../support/lessons.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer({ onlyChoices: true });

const dueFor = async (teacher) =>
  (
    await teacher.graphql(
      '{ dueAssignments { className isOverdue assignment { title completedCount } missing { name done hasStarted } } }',
    )
  ).dueAssignments;
const titlesFor = async (teacher) => (await dueFor(teacher)).map(({ assignment }) => assignment.title);
const inDays = (days) => new Date(server.clock.now() + days * DAY_MS).toISOString();

test('it names who has not finished, and tells who has tried from who has not', async () => {
  const group = await classOf(server, { name: '7B', pupils: ['Zoe', 'Àlex', 'Berta', 'Dan'] });
  const [zoe, , berta, dan] = group.pupils;
  const { id } = await assign(server, group, { goal: 2 });
  for (const pupil of [zoe, berta, dan]) await startAssigned(pupil, id);
  await zoe.answerRight();
  await berta.answerWrong();
  await dan.answerRight();
  await dan.answerRight();
  expect(await dueFor(group.teacher)).toEqual([
    {
      className: '7B',
      isOverdue: false,
      assignment: { title: 'Monday', completedCount: 1 },
      missing: [
        { name: 'Àlex', done: 0, hasStarted: false },
        { name: 'Berta', done: 0, hasStarted: true },
        { name: 'Zoe', done: 1, hasStarted: true },
      ],
    },
  ]);
});

test('it keeps overdue work for a week, and only that of classes that the caller teaches', async () => {
  const group = await classOf(server);
  for (const [title, days] of Object.entries({ Later: 30, Old: -8, Overdue: -6, Soon: 1 }))
    await assign(server, group, { title, dueAt: inDays(days) });
  expect((await dueFor(group.teacher)).map((due) => [due.assignment.title, due.isOverdue])).toEqual([
    ['Overdue', true],
    ['Soon', false],
    ['Later', false],
  ]);
  expect(await dueFor(await teacherOf(server))).toEqual([]);
  expect(await dueFor(await adminOf(server))).toEqual([]);
});

test('many classes take no more queries than one, and the nearest twenty are listed', async () => {
  const teacher = await teacherOf(server);
  async function queriesTaken() {
    const logged = jest.spyOn(server.db.logger, 'logQuery');
    await dueFor(teacher);
    const { length } = logged.mock.calls;
    logged.mockRestore();
    return length;
  }
  await assign(server, await classOf(server, { teacher, pupils: 1 }), { title: 'Far', dueAt: inDays(90) });
  const forOne = await queriesTaken();
  for (let days = 1; days <= 20; days++)
    await assign(server, await classOf(server, { teacher }), { title: `In ${days}`, dueAt: inDays(days) });
  expect(forOne).toBeGreaterThan(0);
  expect(await queriesTaken()).toBe(forOne);
  expect(await titlesFor(teacher)).toEqual(Array.from({ length: 20 }, (_, index) => `In ${index + 1}`));
});
