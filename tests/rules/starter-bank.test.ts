import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { answerOf } from '../../api/cli/demo/answer.ts';
import { readDataFile } from '../../api/features/content-migrations/data-file.ts';
import { LEVELS } from '../../rules/level.ts';
import { ENTRIES } from '../../rules/questions/kind.ts';
import { judge, kindOf } from '../../rules/questions/question.ts';
import { seededRandom } from '../support/seeded.ts';
import { STARTER_MONSTERS } from '../support/table-battle.ts';

const FOLDER = fileURLToPath(new URL('../../assets/starter/questions/', import.meta.url));
const files = await Promise.all(readdirSync(FOLDER).map((file) => readDataFile(FOLDER + file)));

describe.each(['ca', 'es', 'en'])('the starter questions in %s', (language) => {
  const own = files.filter(({ subjects }) => subjects[0].language === language);
  const questions = own.flatMap((file) => file.questions);

  test('cover six subjects, each with ten of every level', () => {
    expect(own).toHaveLength(6);
    for (const file of own)
      for (const level of LEVELS)
        expect(file.questions.filter((question) => question.level === level)).toHaveLength(10);
  });

  test('all have an explanation and four options', () => {
    expect(
      questions.filter(({ explanation, body: { options } }) => !explanation || options.length !== 4),
    ).toEqual([]);
  });

  test('are all different', () => {
    expect(new Set(questions.map(({ text }) => text)).size).toBe(questions.length);
    expect(new Set(questions.map(({ key }) => key)).size).toBe(questions.length);
  });

  test('do not reward picking the longest option', () => {
    const givenAway = questions.filter(
      ({
        body: {
          rightAnswers: [right],
          options,
        },
      }) => options.every((option) => option === right || option.length < right.length),
    );
    expect(givenAway.length / questions.length).toBeLessThan(1 / 3);
  });
});

const MORE_KINDS = fileURLToPath(new URL('../../assets/starter/more-kinds/', import.meta.url));
const moreKinds = await Promise.all(
  ['ca', 'es', 'en'].map(async (language) => [
    language,
    (await readDataFile(`${MORE_KINDS}${language}.json`)).questions,
  ]),
);

const countsOf = (names) =>
  names.reduce((counts, name) => ({ ...counts, [name]: (counts[name] ?? 0) + 1 }), {});

describe.each(moreKinds)('the starter questions of other kinds in %s', (language, questions) => {
  const own = files.filter(({ subjects }) => subjects[0].language === language);

  test('add four of every level to each subject, each with an explanation', () => {
    const places = own.flatMap(({ subjects }) => LEVELS.map((level) => [`${subjects[0].key} ${level}`, 4]));
    expect(countsOf(questions.map(({ subject, level }) => `${subject} ${level}`))).toEqual(
      Object.fromEntries(places),
    );
    expect(questions.filter(({ explanation }) => !explanation)).toEqual([]);
  });

  test('have every kind but choices, every kind of gap, and a passage that three share', () => {
    expect(countsOf(questions.map(({ kind }) => kind))).toEqual({
      ORDER: 16,
      MATCH: 18,
      GAPS: 16,
      NUMBER: 12,
      TEXT: 10,
    });
    const gaps = questions.flatMap(({ body }) => body.gaps ?? []);
    expect(new Set(gaps.map(({ kind }) => kind))).toEqual(new Set(ENTRIES));
    const readings = questions.filter(({ passage }) => passage);
    expect(Object.values(countsOf(readings.map(({ subject, passage }) => subject + passage)))).toEqual([3]);
  });

  test('repeat no key and no text of the bank', () => {
    const all = [...own.flatMap((file) => file.questions), ...questions];
    expect(new Set(all.map(({ key }) => key)).size).toBe(all.length);
    expect(new Set(all.map(({ text }) => text)).size).toBe(all.length);
  });

  test('are right for their own key as dealt, and wrong for a slip', () => {
    const random = seededRandom(language);
    for (const question of questions) {
      const dealt = kindOf(question).deal(question, random, 'o');
      const verdicts = [true, false].map((isRight) => {
        const response = kindOf(question).respond(dealt, answerOf(question, dealt, isRight, random));
        return judge(question, response).verdict;
      });
      expect([question.key, ...verdicts]).toEqual([question.key, 'RIGHT', 'WRONG']);
    }
  });
});

test('nine monsters grow ever stronger', () => {
  expect(STARTER_MONSTERS).toHaveLength(9);
  for (const trait of ['maxHealth', 'damage']) {
    const values = STARTER_MONSTERS.map((monster) => monster[trait]);
    expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
  }
});
