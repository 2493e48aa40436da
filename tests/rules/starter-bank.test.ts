import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { readDataFile } from '../../api/features/content-migrations/data-file.ts';
import { LEVELS } from '../../rules/level.ts';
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

test('nine monsters grow ever stronger', () => {
  expect(STARTER_MONSTERS).toHaveLength(9);
  for (const trait of ['maxHealth', 'damage']) {
    const values = STARTER_MONSTERS.map((monster) => monster[trait]);
    expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
  }
});
