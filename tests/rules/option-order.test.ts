import { describe, expect, test } from '@jest/globals';
import { orderOptions } from '../../rules/questions/option-order.ts';
import { seededRandom } from '../support/seeded.ts';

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
