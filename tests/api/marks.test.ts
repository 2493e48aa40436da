import { describe, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { assign, DAY_MS, startAssigned } from '../support/lessons.ts';
import {
  admit,
  choosing,
  importQuestions,
  knowing,
  markedWork,
  marksOf,
  numbered,
  numberOf,
  playWork,
  PUPIL_RESULT,
  resultsOf,
  updateWork,
} from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
const reasonOf = async (call) => (await failureOf(call)).reason;
const tasksOf = async (pupil) =>
  (await ask(pupil, '{ myLessons { tasks { goal done mark isLate awaitsAdmission } } }'))[0].tasks;

/** Knows so many, and copies any key that it has been shown. */
const copying = (count) => (scroll, turns) =>
  turns.flat().find(({ questionText }) => questionText === scroll.text)?.rightAnswers[0] ??
  knowing(count)(scroll);

describe.each(['ONCE_EACH', 'UNTIL_RIGHT'])('%s', (mode) => {
  test('gives 10 to one who knows all, 4 to one who knows four and copies the rest, and nothing to one who stays away', async () => {
    const work = await markedWork(server, {
      mode,
      showsKeys: true,
      pupils: [`Ada ${mode}`, `Bru ${mode}`, `Cai ${mode}`],
    });
    const [ada, bru] = work.pupils;
    expect(await playWork(ada, work.id, knowing(10))).toHaveLength(10);
    expect(await playWork(bru, work.id, copying(4))).toHaveLength(mode === 'ONCE_EACH' ? 10 : 16);
    const { pupils, meanMark, assignment } = await resultsOf(work);
    expect(pupils.map(({ mark, done }) => [mark, done])).toEqual([
      [10, 10],
      [4, 10],
      [null, 0],
    ]);
    expect([meanMark, assignment.completedCount]).toEqual([7, 2]);
    expect(bru.battle).toMatchObject({
      kind: 'MARKED',
      outcome: 'WON',
      monster: { trick: expect.any(String) },
    });
    expect(await tasksOf(bru)).toMatchObject([{ goal: 10, done: 10, mark: 4 }]);
    const own = await ask(bru, `{ myResult(assignmentId: "${work.id}") { result { ${PUPIL_RESULT} } } }`);
    expect(own.result).toEqual(pupils[1]);
    expect(await reasonOf(startAssigned(bru, work.id))).toBe('WORK_DONE');
    expect(await reasonOf(bru.recordScore())).toBe('NOT_RECORDABLE');
  });
});

test('the parts of a question count for their share', async () => {
  const pairs = ['a', 'b', 'c', 'd'].map((left) => ({ left, right: left.toUpperCase() }));
  const work = await markedWork(server, {
    mode: 'ONCE_EACH',
    questions: [{ text: 'Match.', pairs, spares: ['Z'] }],
  });
  const { scroll } = await startAssigned(work.pupils[0], work.id);
  const parts = ['A', 'B', 'C', 'Z'].map((text) => scroll.options.find((option) => option.text === text).id);
  await work.pupils[0].play({ cast: { parts } });
  expect(await marksOf(work)).toEqual([7.5]);
});

describe('a first try', () => {
  const finish = (work) => playWork(work.pupils[0], work.id, knowing(10));

  test.each([
    ['a pass', (pupil) => pupil.play('PASS')],
    ['giving up', (pupil) => pupil.play('GIVE_UP')],
    ['a time-out', (pupil) => pupil.think(30_000)],
    ['a wrong answer and giving up', async (pupil) => (await pupil.answerWrong(), pupil.play('GIVE_UP'))],
    [
      'replacing the battle',
      (pupil, { id }) =>
        ask(
          pupil,
          `mutation { startBattle(locale: EN, assignmentId: "${id}", replaces: "${pupil.battle.id}") { id } }`,
        ),
    ],
  ])('is spent by %s', async (_, trick) => {
    const work = await markedWork(server, { questionSeconds: 20 });
    await startAssigned(work.pupils[0], work.id);
    await trick(work.pupils[0], work);
    await finish(work);
    expect(await marksOf(work)).toEqual([9]);
  });

  test('is the same one after a reload and in a second tab', async () => {
    const work = await markedWork(server);
    const [pupil] = work.pupils;
    const tab = pupil.anotherTab();
    const { scroll } = await startAssigned(pupil, work.id);
    expect((await startAssigned(tab, work.id)).scroll.options).toEqual(scroll.options);
    await tab.play('RESUME');
    await tab.answerWrong();
    expect(await reasonOf(pupil.play(choosing(pupil, knowing(10)(scroll))))).toBe('TAKEN_OVER');
    await finish(work);
    expect(await marksOf(work)).toEqual([9]);
  });

  test('has no help from mana, which a later try has', async () => {
    const work = await markedWork(server, { questions: numbered(1) });
    const [pupil] = work.pupils;
    await startAssigned(pupil, work.id);
    for (const help of ['REMOVE_OPTION', 'ADD_TIME'])
      expect(await reasonOf(pupil.play(help))).toBe('FIRST_TRY');
    await pupil.answerWrong();
    await pupil.openSpell();
    expect((await pupil.play('REMOVE_OPTION')).battle.mana).toBe(40);
  });

  test('cannot be looked up in free play, practice, a rematch or a review, nor through a copy', async () => {
    const group = await classOf(server, { pupils: 1 });
    await admit(group);
    const [pupil] = group.pupils;
    const open = await importQuestions(group.teacher, numbered(4), { inFreePlay: true, subject: 'Open' });
    await pupil.startBattle({ subjectIds: [open.subjectId], kind: 'PRACTICE' });
    for (let left = 4; left > 0; left--) await pupil.answerWrong();
    await pupil.play('GIVE_UP');
    const lost = pupil.battle.id;
    await pupil.startBattle({ subjectIds: [open.subjectId] });

    const exam = await importQuestions(group.teacher, numbered(3));
    await assign(server, group, { mode: 'UNTIL_RIGHT', subjectIds: [exam.subjectId] });
    const practice = await assign(server, group, { title: 'Practice', subjectIds: [open.subjectId] });
    const starts = [
      () => pupil.startBattle({ subjectIds: [open.subjectId] }),
      () => startAssigned(pupil, practice.id),
      async () =>
        (pupil.battle = await pupil.send(
          'battle',
          await ask(pupil, `mutation { startRematch(battleId: "${lost}") { id } }`),
        )),
    ];
    for (const start of starts) {
      await start();
      if (pupil.battle.scroll?.paused) await pupil.play('RESUME');
      for (let left = 3; left > 0; left--)
        expect((await pupil.answerWrong()).battle.lastResult.questionText).toBe('Question 3?');
    }
    const { misses, withheld } = await ask(
      pupil,
      `{ battleReview(battleId: "${lost}") { withheld misses { questionText } } }`,
    );
    expect([misses, withheld]).toEqual([[{ questionText: 'Question 3?' }], 3]);
  });

  test('is back in free play once it has been had', async () => {
    const work = await markedWork(server, { inFreePlay: true, questions: numbered(2) });
    const freePlay = () => work.pupils[0].startBattle({ subjectIds: [work.subjectId] });
    expect(await reasonOf(freePlay())).toBe('KEPT_FOR_MARKS');
    const [[{ questionText }]] = await playWork(work.pupils[0], work.id, knowing(2), 1);
    expect((await freePlay()).scroll.text).toBe(questionText);
  });

  test('is not for an account that only has a code, in this class or another of its teacher’s', async () => {
    const work = await markedWork(server, { inFreePlay: true });
    const other = await classOf(server, { teacher: work.teacher, pupils: 1 });
    const [spy] = other.pupils;
    expect(await reasonOf(spy.startBattle({ subjectIds: [work.subjectId] }))).toBe('KEPT_FOR_MARKS');
    const practice = await assign(server, other, { subjectIds: [work.subjectId] });
    expect(await reasonOf(startAssigned(spy, practice.id))).toBe('KEPT_FOR_MARKS');
    await admit(other);
    await startAssigned(spy, practice.id);
    await spy.play('GIVE_UP');
    await ask(spy, `mutation { joinClass(code: "${work.code}") { id } }`);
    expect(await reasonOf(startAssigned(spy, work.id))).toBe('NOT_ADMITTED');
    expect(await reasonOf(spy.startBattle({ subjectIds: [work.subjectId] }))).toBe('KEPT_FOR_MARKS');
    expect(await admit({ ...work.group, pupils: [spy] })).toBe(1);
    expect((await startAssigned(spy, work.id)).kind).toBe('MARKED');
  });
});

test('a quiz holds its keys back until the due date', async () => {
  const work = await markedWork(server, { mode: 'ONCE_EACH', inFreePlay: true, questions: numbered(3) });
  const [pupil] = work.pupils;
  const turns = await playWork(pupil, work.id, knowing(0));
  const shown = async () =>
    JSON.stringify(
      await pupil.graphql(`{
        battleReview(battleId: "${pupil.battle.id}") { misses { rightAnswers } }
        battle(id: "${pupil.battle.id}") { lastResult { rightAnswers explanation } }
        myResult(assignmentId: "${work.id}") { firstTries { solution { rightAnswers explanation parts { right { formattedText } } } } }
        myData }`),
    );
  expect(JSON.stringify(turns) + (await shown())).not.toMatch(/right \d/);
  expect(await reasonOf(pupil.startBattle({ subjectIds: [work.subjectId] }))).toBe('KEPT_FOR_MARKS');
  await server.db.query(`UPDATE assignments SET due_at = due_at - interval '2 days' WHERE id = $1`, [
    work.id,
  ]);
  expect(await shown()).toMatch(/Because right 2/);
});

describe('the dates', () => {
  test('hide work until it opens', async () => {
    const work = await markedWork(server, { opensAt: new Date(server.clock.now() + 60_000).toISOString() });
    const [pupil] = work.pupils;
    expect([await tasksOf(pupil), await reasonOf(startAssigned(pupil, work.id))]).toEqual([
      [],
      'WORK_NOT_OPEN',
    ]);
    server.clock.advance(60_000);
    expect(await tasksOf(pupil)).toHaveLength(1);
  });

  test('make work late, unless it was extended', async () => {
    const dueAt = new Date(server.clock.now() + 1_000).toISOString();
    const work = await markedWork(server, {
      dueAt,
      questions: numbered(2),
      pupils: ['Eva Early', 'Leo Late', 'Xavi Xtra'],
    });
    const [early, late, extended] = work.pupils;
    const until = new Date(server.clock.now() + DAY_MS).toISOString();
    await ask(
      work.teacher,
      `mutation { extendAssignment(id: "${work.id}", pupilId: "${extended.account.id}", dueAt: "${until}") { id } }`,
    );
    await playWork(early, work.id, knowing(2));
    server.clock.advance(2_000);
    for (const pupil of [late, extended]) await playWork(pupil, work.id, knowing(2));
    const { pupils, assignment } = await resultsOf(work);
    expect(pupils.map(({ isLate }) => isLate)).toEqual([false, true, false]);
    expect(assignment.lateCount).toBe(1);
  });
});

describe('the questions', () => {
  test('are drawn for each pupil once, however often they start again', async () => {
    const work = await markedWork(server, {
      mode: 'ONCE_EACH',
      pupils: 2,
      questions: numbered(30),
      questionCount: 4,
    });
    for (const pupil of work.pupils) {
      await playWork(pupil, work.id, knowing(30), 2);
      await pupil.play('GIVE_UP');
      expect(await playWork(pupil, work.id, knowing(30))).toHaveLength(2);
    }
    const { pupils } = await resultsOf(work);
    const papers = pupils.map(({ cells }) => cells.map(({ questionId }) => questionId).sort());
    expect(pupils).toMatchObject([
      { mark: 10, goal: 4 },
      { mark: 10, goal: 4 },
    ]);
    expect(papers[0]).not.toEqual(papers[1]);
  });

  test.each(['ONCE_EACH', 'COUNT'])(
    'can be chosen one by one for %s, in several classes at once',
    async (mode) => {
      const work = await markedWork(server, { mode: 'COUNT', goal: 1 });
      const other = await classOf(server, { teacher: work.teacher });
      const made = await ask(
        work.teacher,
        'mutation ($ids: [ID!]!, $input: AssignmentInput!) { createAssignments(classIds: $ids, input: $input) { id classId } }',
        {
          ids: [work.group.id, other.id],
          input: { ...work.input, mode, title: 'Two', questionIds: work.questionIds.slice(7, 9) },
        },
      );
      expect(made.map(({ classId }) => classId)).toEqual([work.group.id, other.id]);
      const asked = new Set();
      await playWork(
        work.pupils[0],
        made[0].id,
        (scroll) => (asked.add(numberOf(scroll)), knowing(10)(scroll)),
        4,
      );
      expect([...asked].sort()).toEqual([7, 8]);
    },
  );

  test('follow their subject until someone begins, and then stay, even if the bank loses them', async () => {
    const work = await markedWork(server, {
      mode: 'ONCE_EACH',
      pupils: ['Ann First', 'Bo Second'],
      questions: numbered(2),
    });
    await importQuestions(work.teacher, numbered(4));
    await playWork(work.pupils[0], work.id, knowing(4), 3);
    await importQuestions(work.teacher, numbered(5));
    await ask(work.teacher, `mutation { deleteSubject(id: "${work.subjectId}") }`);
    expect(await playWork(work.pupils[1], work.id, knowing(1))).toHaveLength(4);
    expect(await marksOf(work)).toEqual([7.5, 2.5]);
    expect((await resultsOf(work)).questions.map(({ text }) => text)).toEqual(
      numbered(4).map(({ text }) => text),
    );
  });

  test('of practice are never replaced by others', async () => {
    const work = await markedWork(server, { mode: 'COUNT', goal: 3 });
    await ask(work.teacher, `mutation { undoImport(id: "${work.importId}") { id } }`);
    await importQuestions(work.teacher, numbered(10));
    expect(await reasonOf(startAssigned(work.pupils[0], work.id))).toBe('WORK_GONE');
  });

  test.each(['COUNT', 'UNTIL_RIGHT'])('change for a pupil who has begun %s', async (mode) => {
    const work = await markedWork(server, { mode, goal: 5 });
    await playWork(work.pupils[0], work.id, knowing(10), 1);
    const { subjectId } = await importQuestions(work.teacher, numbered(3, 'Other'), { subject: 'Other' });
    await updateWork(work, { subjectIds: [subjectId] });
    expect((await startAssigned(work.pupils[0], work.id)).scroll.text).toMatch(/^Other/);
    expect(await reasonOf(updateWork(work, { mode: 'ONCE_EACH' }))).toBe('WORK_BEGUN');
  });

  test('may be the class teacher’s own when an admin sets the work', async () => {
    const work = await markedWork(server);
    const teacher = await adminOf(server);
    const { id } = await assign(
      server,
      { id: work.group.id, teacher },
      { ...work.input, title: 'From the head' },
    );
    expect((await startAssigned(work.pupils[0], id)).scroll.text).toMatch(/^Question/);
  });
});
