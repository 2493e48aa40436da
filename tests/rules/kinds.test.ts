import { describe, expect, test } from '@jest/globals';
import { orderOptions } from '../../rules/questions/option-order.ts';
import { contentOf, judge } from '../../rules/questions/question.ts';
import { seededRandom } from '../support/seeded.ts';

const isAccepted = (written, text) =>
  judge(contentOf({ text: '?', ...written }), [{ text }]).verdict === 'RIGHT';

test.each([
  ['  L’ÀNEC ', true],
  ["l'a\u0300nec", true],
  ['duck', true],
  ["l'anec", false],
  ['du ck', false],
])('the text %j is accepted: %s', (typed, expected) => {
  expect(isAccepted({ kind: 'TEXT', rightAnswers: ["l'ànec", 'Duck'] }, typed)).toBe(expected);
});

test.each([
  ['3,50', '3.5', 0, true],
  ['−2', '-2', 0, true],
  ['1 000', '1e3', 0, true],
  ['0.0000000001', '0', 0, false],
  ['9007199254740990', '9007199254740991', 0, false],
  ['1.1000001', '1', 0.1, false],
  ['-1', '1', 0.1, false],
])('%s for %s ± %s is accepted: %s', (typed, right, tolerance, expected) => {
  expect(isAccepted({ kind: 'NUMBER', rightAnswers: [right], tolerances: [tolerance] }, typed)).toBe(
    expected,
  );
});

test('both ends of a tolerance are in, and the next decimal is out', () => {
  const random = seededRandom(1);
  for (let run = 0; run < 2_000; run++) {
    const [right, tolerance] = [Math.floor(random() * 1e7) - 5e6, Math.ceil(random() * 1e3)];
    const decimal = (units) => `${units}e-${run % 9}`;
    const question = {
      kind: 'NUMBER',
      rightAnswers: [decimal(right)],
      tolerances: [Number(decimal(tolerance))],
    };
    const offsets = [-tolerance - 1, -tolerance, tolerance, tolerance + 1];
    expect(offsets.map((by) => isAccepted(question, decimal(right + by)))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  }
});

describe('the order of options', () => {
  const placesOf = (option, options) => {
    const random = seededRandom(1);
    const orders = Array.from({ length: 60 }, () => orderOptions(options, random));
    for (const order of orders) expect(order.toSorted()).toEqual(options.toSorted());
    return [...new Set(orders.map((order) => order.indexOf(option)))].sort();
  };

  test.each([
    ...['All of the above', '<em>None</em> of these.', 'Both are correct', 'All the answers are right'],
    ...['Todas las anteriores', 'Ninguna de las respuestas anteriores es correcta', 'Las dos anteriores'],
    ...[
      'Totes les anteriors són certes',
      'Cap de les anteriors',
      'Cap d’aquestes',
      'Cap resposta és correcta',
    ],
  ])('"%s" keeps its place while the rest move', (option) => {
    expect(placesOf(option, ['x', 'y', option, 'z'])).toEqual([2]);
    expect(placesOf('x', ['x', 'y', option, 'z'])).toEqual([0, 1, 3]);
  });

  test.each(['All mammals', 'Cap de Creus', 'Todos los días', 'None', 'A and B'])('"%s" moves', (option) => {
    expect(placesOf(option, ['x', 'y', option])).toEqual([0, 1, 2]);
  });

  test('an option about those above it is never the first', () => {
    expect(placesOf('All of the above', ['All of the above', 'x', 'y'])).toEqual([2]);
    expect(placesOf('None of the following', ['None of the following', 'x', 'y'])).toEqual([0]);
  });

  test.each(['Both A and C', 'a) y b) son correctas', 'La A i la B són certes'])(
    '"%s" holds them all',
    (option) => {
      expect(placesOf('x', ['x', 'y', 'z', option])).toEqual([0]);
    },
  );
});
