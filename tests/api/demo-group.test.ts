import { expect, test } from '@jest/globals';
import { addDemoGroup } from '../../api/cli/demo/demo-group.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { teacherOf } from '../support/classroom.ts';
import { resultsOf } from '../support/marked-work.ts';
import { TestPlayer } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();

test("the demo's group has one of everything that marks and years bring", async () => {
  const teacher = await teacherOf(server);
  const { name, password } = await addDemoGroup(
    { ...server, entropy: systemEntropy },
    teacher.account.name,
    'CA',
  );
  const { classes, archivedClasses } = await teacher.graphql(
    '{ classes { id name teachers { name } pupils { schoolId surnames } } archivedClasses { id name year } }',
  );
  expect(classes).toMatchObject([
    { name: '2n ESO A (demo)', teachers: { length: 2 }, pupils: { length: 24 } },
  ]);
  expect(archivedClasses).toMatchObject([{ name: '1r ESO A (demo)', year: '2028–29' }]);
  const workOf = ([{ id }]) =>
    ask(teacher, `{ assignments(classId: "${id}") { id mode completedCount lateCount } }`);
  const [mastery, quiz, practice] = await workOf(classes);
  expect([mastery, quiz, practice, ...(await workOf(archivedClasses))]).toMatchObject([
    { mode: 'UNTIL_RIGHT', completedCount: 21 },
    { mode: 'ONCE_EACH', completedCount: 23, lateCount: 1 },
    { mode: 'COUNT', completedCount: 23 },
    { mode: 'ONCE_EACH', completedCount: 24 },
  ]);
  const { meanMark, changes } = await resultsOf({ teacher, id: quiz.id });
  expect(meanMark).toBeGreaterThan(5);
  expect(meanMark).toBeLessThan(8.5);
  expect(changes.filter(({ before, after }) => after > before).length).toBeGreaterThan(10);

  const { rooms } = await ask(teacher, '{ rooms { rooms { id phase playerCount raid { playedCount } } } }');
  expect(rooms).toMatchObject([{ phase: 'ENDED', playerCount: 23, raid: { playedCount: 10 } }]);
  const { people, raid } = await ask(
    teacher,
    `{ roomResults(id: "${rooms[0].id}") { people { id } raid { rounds { rightCount } rows { cells { state } } } } }`,
  );
  expect(people).toHaveLength(24);
  expect(raid.rounds.map(({ rightCount }) => rightCount)).toEqual(
    raid.rounds.map((_, place) => raid.rows.filter(({ cells }) => cells[place].state === 'RIGHT').length),
  );

  const pupil = new TestPlayer(server);
  await pupil.login(name, { password });
  expect((await ask(pupil, '{ myLessons { tasks { done } } }'))[0].tasks).toEqual([
    { done: 10 },
    { done: 10 },
    { done: 0 },
  ]);
});
