import { describe, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { assign, startAssigned } from '../support/lessons.ts';
import {
  CHANGE,
  choosing,
  correct,
  edit,
  importQuestions,
  leaveOut,
  markedWork,
  marksOf,
  numbered,
  PERU,
  playWork,
  resultsOf,
} from '../support/marked-work.ts';
import { failureOf } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
let classes = 0;

/** Each pupil has answered the other question right, and Peru's with Lima, Quito and Cusco. */
async function playedOnAWrongKey(fields) {
  const pupils = ['Ana', 'Biel', 'Cèlia'].map((name) => `${name} ${++classes + 100}`);
  const work = await markedWork(server, {
    mode: 'ONCE_EACH',
    pupils,
    questions: [PERU, ...numbered(1)],
    ...fields,
  });
  for (const [place, pupil] of work.pupils.entries())
    await playWork(pupil, work.id, ({ text }) => (text === PERU.text ? PERU.options[place] : 'right 0'), 2);
  expect(await marksOf(work)).toEqual([5, 10, 5]);
  return { ...work, names: pupils };
}

const bankKey = async ({ questionIds }) =>
  (await server.db.query('SELECT body FROM questions WHERE id = $1', [questionIds[0]]))[0].body.rightAnswers;

describe('a corrected key', () => {
  test('marks everyone again, says whose marks changed, and mends the bank', async () => {
    const work = await playedOnAWrongKey();
    const changes = [
      { pupilName: work.names[0], before: 5, after: 10 },
      { pupilName: work.names[1], before: 10, after: 5 },
    ];
    expect(await correct(work, { rightAnswers: ['Lima'] })).toEqual(changes);
    const results = await resultsOf(work);
    expect(results).toMatchObject({ changes, pupils: [{ mark: 10 }, { mark: 5 }, { mark: 5 }] });
    expect(results.pupils[1].cells.flatMap(({ tries }) => tries)).toContainEqual({
      formattedGiven: ['Quito'],
      verdict: 'WRONG',
      toldVerdict: 'RIGHT',
    });
    expect(await bankKey(work)).toEqual(['Lima']);
    expect(await correct(work, { rightAnswers: ['Lima'] })).toEqual([]);
  });

  test('does the same from the editor, even after the wording was polished', async () => {
    const work = await playedOnAWrongKey();
    await edit(work, { text: 'What is the capital of Peru?' });
    expect(await marksOf(work)).toEqual([5, 10, 5]);
    await edit(work, { text: 'What is the capital of Peru?', rightAnswers: ['Lima'] });
    expect(
      await ask(work.teacher, `{ markChanges(questionId: "${work.questionIds[0]}") ${CHANGE} }`),
    ).toHaveLength(2);
    expect(await marksOf(work)).toEqual([10, 5, 5]);
  });

  test('is not a question that was rewritten into another', async () => {
    const work = await playedOnAWrongKey();
    await edit(work, { text: 'Capital of the Incas?', rightAnswers: ['Cusco'] });
    expect(await resultsOf(work)).toMatchObject({
      changes: [],
      questions: [{ text: PERU.text, rightAnswers: ['Quito'] }, {}],
    });
  });

  test('sends nobody back to mastery that they had finished', async () => {
    const work = await playedOnAWrongKey({ mode: 'UNTIL_RIGHT' });
    await correct(work, { rightAnswers: ['Lima'] });
    const { pupils, assignment } = await resultsOf(work);
    expect(pupils.map(({ done, mark }) => [done, mark])).toEqual([
      [2, 10],
      [2, 5],
      [1, 5],
    ]);
    expect(assignment.completedCount).toBe(2);
  });

  test('reaches a scroll that is open', async () => {
    const work = await markedWork(server, { questions: [PERU] });
    const [pupil] = work.pupils;
    await startAssigned(pupil, work.id);
    await correct(work, { rightAnswers: ['Lima'] });
    expect((await pupil.play(choosing(pupil, 'Lima'))).battle.lastResult.verdict).toBe('RIGHT');
  });

  test('accepts a typed answer in work on the shared bank, and leaves the bank alone', async () => {
    const admin = await adminOf(server);
    const shared = await importQuestions(admin, [{ text: 'Grey?', rightAnswers: ['gris'] }], {
      subject: 'Colours',
    });
    const { group, pupils, teacher } = await markedWork(server);
    const work = {
      ...shared,
      teacher,
      ...(await assign(server, group, { title: 'Grey', mode: 'ONCE_EACH', subjectIds: [shared.subjectId] })),
    };
    await startAssigned(pupils[0], work.id);
    await pupils[0].play({ cast: { text: 'Grisa' } });
    expect(await correct(work, { rightAnswers: ['gris', 'grisa'] })).toMatchObject([
      { before: 0, after: 10 },
    ]);
    expect(await bankKey(work)).toEqual(['gris']);
    await edit(
      { ...work, teacher: admin },
      { kind: 'TEXT', text: 'Grey?', rightAnswers: ['gris'], explanation: 'A colour.' },
    );
    expect(await marksOf(work)).toEqual([10]);
  });

  test('must be one of the options', async () => {
    const work = await markedWork(server, { questions: [PERU] });
    expect(await failureOf(correct(work, { rightAnswers: ['Arequipa'] }))).toMatchObject({
      reason: 'RIGHT_ANSWER_UNKNOWN',
    });
  });
});

test('a question that is left out counts for nobody, until it is put back', async () => {
  const work = await playedOnAWrongKey();
  expect(await leaveOut(work)).toHaveLength(2);
  expect(await marksOf(work)).toEqual([10, 10, 10]);
  await leaveOut(work, false);
  expect(await marksOf(work)).toEqual([5, 10, 5]);
});

test('a result outlives the pupil’s place in the class', async () => {
  const work = await playedOnAWrongKey();
  await server.db.query('DELETE FROM class_members WHERE player_id = $1', [work.pupils[1].account.id]);
  expect((await resultsOf(work)).pupils[1]).toMatchObject({ mark: 10, isInClass: false });
});
