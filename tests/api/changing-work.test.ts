// Marks where two things meet: a correction and an edit, a change and its undoing, a teacher and a class at work.
import { describe, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { assign, startAssigned } from '../support/lessons.ts';
import {
  admit,
  choosing,
  correct,
  edit,
  importQuestions,
  knowing,
  leaveOut,
  markedWork,
  marksOf,
  numbered,
  PERU,
  playWork,
  resultsOf,
  updateWork,
} from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const GREY = { text: 'Grey?', rightAnswers: ['gris'] };

const server = useTestServer();
let subjects = 0;

const quiz = (fields) =>
  markedWork(server, { mode: 'ONCE_EACH', questions: [PERU, ...numbered(1)], ...fields });
const lima = (scroll) => (scroll.text === PERU.text ? 'Lima' : knowing(99)(scroll));
const reasonOf = async (call) => (await failureOf(call)).reason;
const sit = (work, choose = lima) => playWork(work.pupils[0], work.id, choose);

async function type({ pupils: [pupil], id }, text) {
  await startAssigned(pupil, id);
  await pupil.play({ cast: { text } });
}

/** Sets a quiz on a bank to a new class of one. */
async function quizOn(bank, teacher?) {
  const group = await classOf(server, { teacher, pupils: 1 });
  await admit(group);
  const work = await assign(server, group, { mode: 'ONCE_EACH', subjectIds: [bank.subjectId] });
  return { ...bank, ...group, ...work };
}

async function sharedBank(questions) {
  const teacher = await adminOf(server);
  return { teacher, ...(await importQuestions(teacher, questions, { subject: `Shared ${++subjects}` })) };
}

describe('a key that is corrected outside the bank', () => {
  test('holds in a class that has yet to begin', async () => {
    const bank = await sharedBank([PERU]);
    const first = await quizOn(bank);
    const second = await quizOn(bank, first.teacher);
    await sit(first);
    await correct(first, { rightAnswers: ['Lima'] });
    await sit(second);
    expect([await marksOf(first), await marksOf(second)]).toEqual([[10], [10]]);
  });

  test('holds in work that its teacher sets later, and in nobody else’s', async () => {
    const bank = await sharedBank([PERU]);
    const first = await quizOn(bank);
    await correct(first, { rightAnswers: ['Lima'] });
    const [second, colleagues] = [await quizOn(bank, first.teacher), await quizOn(bank)];
    for (const work of [second, colleagues]) await sit(work);
    expect([await marksOf(second), await marksOf(colleagues)]).toEqual([[10], [0]]);
  });

  test('loses no accepted answer to one that is accepted elsewhere', async () => {
    const bank = await sharedBank([GREY]);
    const [mine, theirs] = [await quizOn(bank), await quizOn(bank)];
    await type(mine, 'grisa');
    await type(theirs, 'cendra');
    await correct(mine, { accepted: { text: 'grisa' } });
    await correct({ ...theirs, teacher: bank.teacher }, { accepted: { text: 'cendra' } });
    expect([await marksOf(mine), await marksOf(theirs)]).toEqual([[10], [10]]);
  });

  test('is never put under the words of another question', async () => {
    const bank = await sharedBank([GREY]);
    const work = await quizOn(bank);
    await startAssigned(work.pupils[0], work.id);
    await correct(work, { accepted: { text: 'grisa' } });
    await edit(bank, { kind: 'TEXT', text: 'Red?', rightAnswers: ['roig'] });
    expect((await resultsOf(work)).questions).toMatchObject([
      { text: 'Grey?', rightAnswers: ['gris', 'grisa'] },
    ]);
  });
});

describe('an open scroll is dealt again', () => {
  test('when its key and one of its options change together', async () => {
    const work = await quiz({ questions: [PERU] });
    const [pupil] = work.pupils;
    await startAssigned(pupil, work.id);
    await edit(work, { options: ['Lima', 'Quito', 'Cuzco'], rightAnswers: ['Lima'] });
    await resultsOf(work);
    expect(await reasonOf(pupil.play(choosing(pupil, 'Lima')))).toBe('STALE_TURN');
    await sit(work);
    expect(await marksOf(work)).toEqual([10]);
  });

  test('when it is rewritten into another question', async () => {
    const work = await quiz({ questions: [GREY] });
    const [pupil] = work.pupils;
    await startAssigned(pupil, work.id);
    await edit(work, { kind: 'TEXT', text: 'Red?', rightAnswers: ['roig'] });
    await resultsOf(work);
    expect(await reasonOf(pupil.play({ cast: { text: 'gris' } }))).toBe('STALE_TURN');
    await startAssigned(pupil, work.id);
    expect((await pupil.openSpell()).battle.scroll.text).toBe('Red?');
  });
});

describe('a question that is taken out of the work and added again', () => {
  test.each([
    ['a key that was corrected meanwhile', (work) => edit(work, { rightAnswers: ['Lima'] }), 10],
    [
      'the words that were asked',
      (work) => edit(work, { text: 'Of the Incas?', rightAnswers: ['Cusco'] }),
      5,
    ],
  ])('comes back with %s', async (_, meanwhile, mark) => {
    const work = await quiz();
    await sit(work);
    await updateWork(work, { questionIds: work.questionIds.slice(1) });
    expect(await resultsOf(work)).toMatchObject({
      pupils: [{ mark: 10, goal: 1 }],
      questions: [{ text: 'Question 0?' }],
      changes: [{ before: 5, after: 10 }],
    });
    await meanwhile(work);
    await updateWork(work, {});
    expect(await resultsOf(work)).toMatchObject({
      pupils: [{ mark, goal: 2 }],
      questions: [{ text: PERU.text }, {}],
    });
  });

  test('is still left out, and cannot be all that the work has', async () => {
    const work = await quiz();
    await sit(work);
    await leaveOut(work);
    expect(await reasonOf(updateWork(work, { questionIds: work.questionIds.slice(0, 1) }))).toBe(
      'NO_QUESTIONS',
    );
    await updateWork(work, { questionIds: work.questionIds.slice(1) });
    await updateWork(work, {});
    expect(await marksOf(work)).toEqual([10]);
  });
});

test('a new count keeps what was answered, even of a question that has moved', async () => {
  const work = await quiz();
  await sit(work);
  const { subjectId } = await importQuestions(work.teacher, numbered(1, 'Other'), { subject: 'Other' });
  await edit({ ...work, subjectId }, { explanation: 'It is.' });
  await resultsOf(work);
  await updateWork(work, { questionCount: 1 });
  await updateWork(work, {});
  expect((await resultsOf(work)).pupils).toMatchObject([{ mark: 5, goal: 2 }]);
});

describe('leaving a question out', () => {
  test('gives another to a pupil who had no other', async () => {
    const work = await quiz({ questions: numbered(3), questionCount: 1 });
    await sit(work, knowing(0));
    const drawn = { ...work, questionIds: [(await resultsOf(work)).pupils[0].cells[0].questionId] };
    await leaveOut(drawn);
    expect(await sit(work)).toHaveLength(1);
    expect(await marksOf(work)).toEqual([10]);
    await leaveOut(drawn, false);
    expect((await ask(work.pupils[0], '{ myLessons { tasks { goal done mark } } }'))[0].tasks).toEqual([
      { goal: 2, done: 2, mark: 5 },
    ]);
  });

  test('is undone for a pupil who began meanwhile, and takes it out of their free play', async () => {
    const work = await quiz({ mode: 'UNTIL_RIGHT', inFreePlay: true });
    const [pupil] = work.pupils;
    await leaveOut(work);
    await sit(work);
    await ask(pupil, '{ myLessons { tasks { done } } }');
    await pupil.startBattle({ subjectIds: [work.subjectId] });
    await leaveOut(work, false);
    await pupil.play('PASS').catch(() => null);
    pupil.battle = await pupil.send('battle', pupil.battle);
    for (let left = 3; left > 0; left--)
      expect((await pupil.answerWrong()).battle.lastResult.questionText).toBe('Question 0?');
    expect(await sit(work, () => 'Quito')).toHaveLength(1);
    expect((await resultsOf(work)).pupils).toMatchObject([{ mark: 10, goal: 2 }]);
  });
});

test('a key that is corrected back leaves no trace on the answers', async () => {
  const work = await quiz({ questions: [PERU] });
  await sit(work);
  for (const key of ['Lima', 'Quito']) await correct(work, { rightAnswers: [key] });
  expect((await resultsOf(work)).pupils[0].cells[0].tries).toMatchObject([
    { verdict: 'WRONG', toldVerdict: null },
  ]);
});

test('the Menu has a corrected mark before any teacher has looked', async () => {
  const work = await quiz();
  await sit(work);
  await edit(work, { rightAnswers: ['Lima'] });
  expect((await ask(work.pupils[0], '{ myLessons { tasks { mark } } }'))[0].tasks).toEqual([{ mark: 10 }]);
  await edit(work, { rightAnswers: ['Cusco'] });
  expect(await ask(work.pupils[0], `{ myTask(assignmentId: "${work.id}") { mark } }`)).toEqual({ mark: 5 });
});

describe('a first try cannot be looked up', () => {
  test('in the parts of an earlier result', async () => {
    const work = await quiz({ questions: numbered(1), showsKeys: true });
    await sit(work);
    await assign(server, work.group, { ...work.input, title: 'Again' });
    const { result } = await ask(
      work.pupils[0],
      `{ myResult(assignmentId: "${work.id}") { result { cells { tries { formattedGiven given { formattedText } } } } } }`,
    );
    expect(result.cells).toEqual([{ tries: [{ formattedGiven: [], given: [] }] }]);
  });

  test('if its question was added after the work was set', async () => {
    const work = await quiz({ questions: numbered(1), inFreePlay: true });
    const other = await classOf(server, { teacher: work.teacher, pupils: 1 });
    await importQuestions(work.teacher, numbered(2));
    for (const pupil of [...work.pupils, ...other.pupils])
      expect(await reasonOf(pupil.startBattle({ subjectIds: [work.subjectId] }))).toBe('KEPT_FOR_MARKS');
  });
});

test.each([
  [0, 0],
  [4, 1],
])('a pupil who knows %i of four has beaten %i bosses', async (known, bosses) => {
  const work = await quiz({ questions: numbered(4) });
  await sit(work, knowing(known));
  const { bestiary } = await ask(work.pupils[0], '{ profile { bestiary { timesBeaten } } }');
  expect(bestiary.filter(({ timesBeaten }) => timesBeaten > 0)).toHaveLength(bosses);
});

test('a class that starts at once is marked by the last key, whatever the teacher changes meanwhile', async () => {
  const work = await quiz({ pupils: 6, questions: [PERU, ...numbered(3)] });
  async function keepOn(pupil) {
    for (let reason; reason !== 'WORK_DONE';)
      await playWork(pupil, work.id, lima).catch((error) => {
        reason = error.extensions?.reason;
        if (!['WORK_DONE', 'STALE_TURN'].includes(reason)) throw error;
      });
  }
  async function meddle() {
    const last = { ...work, questionIds: work.questionIds.slice(-1) };
    await correct(work, { rightAnswers: ['Cusco'] });
    await leaveOut(last);
    await updateWork(work, { questionCount: 4 });
    await leaveOut(last, false);
    await edit(work, { rightAnswers: ['Lima'] });
  }
  await Promise.all([meddle(), ...work.pupils.map(keepOn)]);
  await Promise.all(work.pupils.map(keepOn));
  expect((await resultsOf(work)).pupils).toMatchObject(work.pupils.map(() => ({ mark: 10, attempts: 4 })));
});

test.each([
  [
    'a number',
    { kind: 'NUMBER', text: 'Half?', rightAnswers: ['2'] },
    { text: '0.5' },
    { rightAnswers: ['1/2'] },
  ],
  [
    'a multiple choice',
    { kind: 'MULTIPLE_CHOICE', text: 'Even?', options: ['1', '2', '4'], rightAnswers: ['1', '2'] },
    ({ options }) => ({ optionIds: options.filter(({ text }) => text !== '1').map(({ id }) => id) }),
    { rightAnswers: ['2', '4'] },
  ],
])('%s that the time cut short is marked again', async (_, question, answer, key) => {
  const work = await quiz({ questions: [question], questionSeconds: 10 });
  const [pupil] = work.pupils;
  const { id, scroll } = await startAssigned(pupil, work.id);
  await ask(
    pupil,
    `mutation ($draft: Answer) { saveBattle(battleId: "${id}", clientId: "${pupil.clientId}", draft: $draft) { battle { id } } }`,
    {
      draft: typeof answer === 'function' ? answer(scroll) : answer,
    },
  );
  await pupil.think(11_000);
  expect(await correct(work, key)).toMatchObject([{ after: 10 }]);
});
