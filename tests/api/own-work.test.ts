// Marked work from the pupil's side: what they are told, what counts, and what they might try.
import { describe, expect, test } from '@jest/globals';
import { DRAFT_GRACE_MS } from '../../rules/battle/draft.ts';
import { classOf } from '../support/classroom.ts';
import { assign, startAssigned } from '../support/lessons.ts';
import {
  admit,
  choosing,
  importQuestions,
  knowing,
  markedWork,
  marksOf,
  numbered,
  playWork,
  updateWork,
} from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
const reasonOf = async (call) => (await failureOf(call)).reason;
const taskOf = (pupil, id) =>
  ask(
    pupil,
    `{ myTask(assignmentId: "${id}") { mode done goal mark questionSeconds holdsKeys awaitsAdmission } }`,
  );
const remove = ({ teacher, group }, pupil) =>
  ask(teacher, `mutation { removePupil(classId: "${group.id}", playerId: "${pupil.account.id}") { id } }`);
const join = (pupil, { code }) => ask(pupil, `mutation { joinClass(code: "${code}") { id } }`);

describe('a task', () => {
  test('tells its rules, with the pupil’s own time, or why it cannot be had', async () => {
    const opensAt = new Date(server.clock.now() + 60_000).toISOString();
    const work = await markedWork(server, { mode: 'ONCE_EACH', questionSeconds: 20, opensAt });
    const [pupil] = work.pupils;
    const [stranger] = (await classOf(server, { pupils: 1 })).pupils;
    expect(await reasonOf(taskOf(pupil, work.id))).toBe('WORK_NOT_OPEN');
    expect(await reasonOf(taskOf(stranger, work.id))).toBe('NOT_FOUND');
    expect(await reasonOf(taskOf(pupil, 'nonsense'))).toBe('NOT_FOUND');
    server.clock.advance(60_000);
    await server.db.query(`UPDATE class_members SET time_allowance = 'DOUBLE' WHERE player_id = $1`, [
      pupil.account.id,
    ]);
    expect(await taskOf(pupil, work.id)).toEqual({
      mode: 'ONCE_EACH',
      done: 0,
      goal: 10,
      mark: null,
      questionSeconds: 40,
      holdsKeys: true,
      awaitsAdmission: false,
    });
    expect((await startAssigned(pupil, work.id)).scroll.remainingMs).toBe(40_000);
    await join(stranger, work);
    expect(await taskOf(stranger, work.id)).toMatchObject({ questionSeconds: 20, awaitsAdmission: true });
  });

  test('changes its class’s stamp when it is set, opens, is changed or lets a pupil in, and not when it is played', async () => {
    const group = await classOf(server, { pupils: 1 });
    const stamps = [];
    async function hasChanged() {
      stamps.unshift((await ask(group.pupils[0], '{ news { workStamp } }')).workStamp);
      return stamps[0] !== stamps[1];
    }
    await hasChanged();
    const work = await assign(server, group, {
      opensAt: new Date(server.clock.now() + 60_000).toISOString(),
    });
    expect([await hasChanged(), await hasChanged()]).toEqual([true, false]);
    server.clock.advance(60_000);
    expect(await hasChanged()).toBe(true);
    await updateWork({ ...group, ...work }, { title: 'Tuesday' });
    expect(await hasChanged()).toBe(true);
    await admit(group);
    expect(await hasChanged()).toBe(true);
    await startAssigned(group.pupils[0], work.id);
    await group.pupils[0].answerRight();
    await assign(server, await classOf(server));
    expect(await hasChanged()).toBe(false);
  });
});

test('a pupil’s marks are the teacher’s, and outlast the class', async () => {
  const work = await markedWork(server, { mode: 'ONCE_EACH', questions: numbered(3) });
  const [pupil] = work.pupils;
  const own = () => ask(pupil, '{ myMarks { assignmentId className mark isFinished } }');
  await startAssigned(pupil, work.id);
  expect(await own()).toEqual([]);
  await playWork(pupil, work.id, knowing(2));
  await server.db.query('UPDATE classes SET archived_at = now() WHERE id = $1', [work.group.id]);
  expect(await reasonOf(taskOf(pupil, work.id))).toBe('CLASS_ARCHIVED');
  expect(await marksOf(work)).toEqual([6.67]);
  expect(await own()).toEqual([
    { assignmentId: work.id, className: work.name, mark: 6.67, isFinished: true },
  ]);
});

describe('when the time runs out', () => {
  const SAVE = `mutation ($id: ID!, $draft: Answer) {
    saveBattle(battleId: $id, draft: $draft) { battle { lastResult { verdict share wasCutShort } } } }`;
  async function saveAfter(ms, pupil, draft) {
    server.clock.advance(ms);
    return (await ask(pupil, SAVE, { id: pupil.battle.id, draft })).battle.lastResult;
  }
  async function opened(fields) {
    const work = await markedWork(server, { questions: numbered(1), questionSeconds: 10, ...fields });
    await startAssigned(work.pupils[0], work.id);
    return { work, pupil: work.pupils[0] };
  }

  test('what was ticked is judged, and is no way to try an answer out', async () => {
    const { work, pupil } = await opened();
    expect(await saveAfter(5_000, pupil, choosing(pupil, 'wrong 1').cast)).toBeNull();
    expect(await saveAfter(5_000 + DRAFT_GRACE_MS, pupil, choosing(pupil, 'right 0').cast)).toEqual({
      verdict: 'RIGHT',
      share: 1,
      wasCutShort: true,
    });
    expect(await marksOf(work)).toEqual([10]);
  });

  test.each([
    ['a save', (pupil, action) => saveAfter(0, pupil, action.cast)],
    ['a cast', (pupil, action) => pupil.play(action)],
  ])('%s that comes later changes nothing', async (_, send) => {
    const { work, pupil } = await opened();
    const right = choosing(pupil, 'right 0');
    await saveAfter(9_000, pupil, choosing(pupil, 'wrong 1').cast);
    server.clock.advance(1_000 + DRAFT_GRACE_MS + 1);
    await send(pupil, right);
    expect(await server.db.query('SELECT given FROM answers WHERE assignment_id = $1', [work.id])).toEqual([
      { given: ['wrong 1'] },
    ]);
  });

  test('the parts that were filled earn their share, even beside half a number', async () => {
    const gaps = ['1', '2', '3', '4'].map((key) => ({ kind: 'NUMBER', rightAnswers: [key] }));
    const { work, pupil } = await opened({
      questions: [{ kind: 'GAPS', text: '[[1]] [[2]] [[3]] [[4]]', gaps }],
    });
    await saveAfter(10_000, pupil, { parts: ['1', '2', '3/', ''] });
    expect(await marksOf(work)).toEqual([5]);
  });

  test('an answer that was taken back is not judged, and nor is one in free play', async () => {
    const { pupil } = await opened();
    await saveAfter(5_000, pupil, choosing(pupil, 'right 0').cast);
    expect(await saveAfter(5_000, pupil, { optionIds: [] })).toMatchObject({ verdict: 'TIMED_OUT' });
    const practice = await opened({ mode: 'COUNT', goal: 1 });
    const draft = choosing(practice.pupil, 'right 0').cast;
    expect(await saveAfter(10_000, practice.pupil, draft)).toMatchObject({ verdict: 'TIMED_OUT' });
  });
});

describe('a cheat', () => {
  test('finds no old answer to an untried question in an earlier result or in their data', async () => {
    const old = await markedWork(server, { questions: numbered(3) });
    const [pupil] = old.pupils;
    await playWork(pupil, old.id, knowing(3));
    const crib = async () =>
      JSON.stringify(
        await pupil.graphql(`{ myData myResult(assignmentId: "${old.id}") {
          result { cells { tries { formattedGiven } } } firstTries { solution { givenAnswers rightAnswers } } } }`),
      );
    const copy = await importQuestions(old.teacher, numbered(2), { subject: 'Copy' });
    const quiz = await assign(server, old.group, {
      title: 'Again',
      mode: 'ONCE_EACH',
      subjectIds: [copy.subjectId],
    });
    expect(await crib()).not.toMatch(/right [01]/);
    expect(await crib()).toMatch(/right 2/);
    await startAssigned(pupil, quiz.id);
    expect(await crib()).not.toMatch(/right [01]/);
    await playWork(pupil, quiz.id, knowing(0));
    expect(await crib()).toMatch(/right 0/);
  });

  test('finds no key to an untried question in an old battle’s last result or review, even once the bank has lost it', async () => {
    const old = await markedWork(server, { mode: 'ONCE_EACH', showsKeys: true, questions: numbered(1) });
    const [pupil] = old.pupils;
    await playWork(pupil, old.id, knowing(0));
    const { id } = pupil.battle;
    const crib = async () =>
      JSON.stringify([
        await pupil.graphql(
          `{ battle(id: "${id}") { lastResult { rightAnswers } } battleReview(battleId: "${id}") { misses { rightAnswers } } }`,
        ),
        await pupil.save(),
      ]);
    await server.db.query(`UPDATE assignments SET due_at = due_at - interval '2 days' WHERE id = $1`, [
      old.id,
    ]);
    await ask(old.teacher, `mutation { deleteSubject(id: "${old.subjectId}") }`);
    expect((await crib()).match(/"rightAnswers":\["right 0/g)).toHaveLength(3);
    const { subjectId } = await importQuestions(old.teacher, numbered(1), { subject: 'Copy' });
    await assign(server, old.group, { title: 'Again', mode: 'ONCE_EACH', subjectIds: [subjectId] });
    expect(await crib()).not.toMatch(/right 0/);
  });

  test('gets one answer out of sending every option at once', async () => {
    const work = await markedWork(server, { mode: 'ONCE_EACH', questions: numbered(2) });
    const [pupil] = work.pupils;
    const { scroll, turn } = await startAssigned(pupil, work.id);
    const sent = await Promise.allSettled(
      scroll.options.map(({ id }) => pupil.play({ cast: { optionIds: [id] } }, turn)),
    );
    expect(sent.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(await server.db.query('SELECT FROM answers WHERE assignment_id = $1', [work.id])).toHaveLength(1);
  });

  test('who is removed and comes back by the code must be let in again, and keeps their miss', async () => {
    const work = await markedWork(server, { questions: numbered(4) });
    const [pupil] = work.pupils;
    await playWork(pupil, work.id, knowing(0), 1);
    await remove(work, pupil);
    await join(pupil, work);
    expect(await reasonOf(startAssigned(pupil, work.id))).toBe('NOT_ADMITTED');
    await admit(work.group);
    await playWork(pupil, work.id, knowing(4));
    expect(await marksOf(work)).toEqual([7.5]);
  });

  test('keeps their miss when the question is taken out of the work and put back', async () => {
    const work = await markedWork(server, { questions: numbered(4) });
    const [pupil] = work.pupils;
    await playWork(pupil, work.id, knowing(0), 1);
    const [{ id: missed }] = await server.db.query(
      'SELECT question_id AS id FROM answers WHERE assignment_id = $1',
      [work.id],
    );
    await updateWork(work, { questionIds: work.questionIds.filter((id) => id !== missed) });
    await updateWork(work, { questionIds: work.questionIds });
    await playWork(pupil, work.id, knowing(4));
    expect(await marksOf(work)).toEqual([7.5]);
  });

  test('has no rematch of a quiz that holds its keys, and the Menu offers no review of it', async () => {
    const work = await markedWork(server, { mode: 'ONCE_EACH', questions: numbered(2) });
    const [pupil] = work.pupils;
    await playWork(pupil, work.id, knowing(0));
    expect(
      await reasonOf(ask(pupil, `mutation { startRematch(battleId: "${pupil.battle.id}") { id } }`)),
    ).toBe('NO_QUESTIONS');
    expect(await ask(pupil, '{ unfinished { step } }')).toEqual([]);
  });
});

test('the battle of marked work that is deleted ends, and does not ask the same questions for ever', async () => {
  const work = await markedWork(server, { inFreePlay: true });
  const [pupil] = work.pupils;
  await startAssigned(pupil, work.id);
  await ask(work.teacher, `mutation { deleteAssignment(id: "${work.id}") }`);
  expect((await pupil.answerWrong()).battle.outcome).toBe('LOST');
});
