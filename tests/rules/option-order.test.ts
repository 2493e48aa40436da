import { describe, expect, test } from '@jest/globals';
import { namesOthers, namesOthersByNumber, orderOptions } from '../../rules/questions/option-order.ts';
import { seededRandom } from '../support/seeded.ts';

test.each([
  [true, ['Whale', 'Shark', 'Bat', '1 and 3']],
  [true, ['Balena', 'Tauró', 'Ratpenat', 'Totes menys la 2']],
  [true, ['Ballena', 'Tiburón', 'Murciélago', 'I y III']],
  [false, ['Whale', 'Shark', 'Bat', 'A and C']],
  [false, ['Whale', 'Shark', 'Bat', 'The first two']],
  [false, ['1 and 2', '1 and 3', '2 and 3']],
  [false, ['1', '2', '3']],
])('it is %s that %j name each other by number', (isSo, options) =>
  expect(namesOthersByNumber(options)).toBe(isSo),
);

describe('the order of options', () => {
  const placesOf = (option, options) => {
    const random = seededRandom(1);
    const orders = Array.from({ length: 60 }, () => orderOptions(options, random));
    for (const order of orders) expect(order.toSorted()).toEqual(options.toSorted());
    return [...new Set(orders.map((order) => order.indexOf(option)))].sort();
  };

  test.each([
    ...['<em>None</em> of these.', 'Both are correct', 'All the answers are right', 'Las dos son correctas'],
    ...['Cap d’aquestes', 'Cap resposta és correcta'],
  ])('"%s" keeps its place while the rest move', (option) => {
    expect(placesOf(option, ['x', 'y', option, 'z'])).toEqual([2]);
    expect(placesOf('x', ['x', 'y', option, 'z'])).toEqual([0, 1, 3]);
  });

  test.each([
    ...['All of the above', 'Todas las anteriores', 'Ninguna de las respuestas anteriores es correcta'],
    ...['Totes les anteriors són certes', 'Cap de les anteriors', 'Todas las anteriores causan sequía'],
  ])('"%s" keeps the same options above it', (option) => {
    expect(placesOf(option, ['x', 'y', option, 'z'])).toEqual([2]);
    expect(placesOf('x', ['x', 'y', option, 'z'])).toEqual([0, 1]);
  });

  test.each(['All mammals', 'Cap de Creus', 'Todos los días', 'None'])('"%s" moves', (option) => {
    expect(placesOf(option, ['x', 'y', option])).toEqual([0, 1, 2]);
  });

  test('an option about those above it is never the first', () => {
    expect(placesOf('All of the above', ['All of the above', 'x', 'y'])).toEqual([2]);
    expect(placesOf('None of the following', ['None of the following', 'x', 'y'])).toEqual([0]);
  });

  const list = (text) => text.trim().split(/\s*[|\n]\s*/);
  const beside = (option) => ['Iron', 'Copper', 'Zinc', option];

  test.each(
    list(`
      A and B | A & C | a or b | Both A and C | Both (a) and (b) | A, B and C | A, B, and C | A, B | A + B | A/B | A-C
      Neither A nor B | Either B or C | A but not B | A as well as C | A through C | A to C | <em>A</em> and <em>B</em>
      Only A | B only | Just A and C | Not A | All but C | All except B | All of the above except A | Same as B, but colder
      Option A | Answers B and C are right | A is correct | B is not true | Only B conducts | Only A conducts | Choices 1 and 3
      1 and 2 | Both 1 & 3 | 1, 2 | 1,2 | 1, 2 and 3 | Only 2 | Answer number 2 | #1 and #2 | I and II | II only
      The first two | The last two options | The first and the third | 1st and 2nd | The second one | First and second
      The previous answer | The two above | Both of the above | What (b) says
      A y B | a) y b) son correctas | Son correctas la a y la c | Las respuestas A y C son ciertas | Tanto A como B
      Ni A ni B | Ni la a ni la b | A o B | Solo la B | Sólo a) | Únicamente la c es verdadera | Todas menos la C
      Todas excepto la a | La b es falsa | Es correcta la a | La opción 2 | 1 y 3 | La 1 y la 2 | Las opciones 1, 2 y 3
      La primera y la tercera | Las dos primeras | Las dos anteriores | La 1ª y la 2ª | La 1.ª y la 3.ª | Ambas, a y b
      Lo dicho en b) | Igual que la anterior, pero en frío | A pero no B | Apartados a y b | a y b se oxidan | De la A a la C
      A i B | A I B | La A i la B són certes | Són correctes l’a i la c | Les respostes a) i b) | Tant A com B | Només la B
      Només l'opció c | Totes menys la 3 | Totes tret de la a | La b no és certa | 1 i 2 | La primera i la segona
      Les dues primeres | Les dues anteriors són certes | L’anterior | Ni l'A ni la B | La 1a i la 2a | Ambdues, A i C
      Vitamins A and B | Between 1 and 2 metres
    `),
  )('"%s" holds them all', (option) => expect(placesOf('Iron', beside(option))).toEqual([0]));

  test.each(
    list(`
      A dog and a cat | A right angle | A true story | Only a few | Only 2 legs | Vitamin C | Plan B | 20 °C | 2 | B
      The First World War | La Segunda República | El primer dia | Carlos I y Felipe II | 600 a. C. | 44 B.C. | 5 and 7
      Va a Lleida i a Reus | Padres e hijos | De 8 a 9 | X and Y | f(a) | 2(x + b) | a) Lima | 2,5 | The next day | Below zero
      All of the above | None of these | El amperio (A) | El voltio (V) | Por el 3
    `),
  )('"%s" names no other', (option) => expect(namesOthers(beside(option))).toBe(false));

  test.each([
    [['2 and 3', '−2 and −3', '1 and 6', '−1 and 6']],
    [['A and C stay lit', 'Only A stays lit', 'Only C stays lit', 'They all go out']],
    [['right', 'wrong 1', 'wrong 2', 'wrong 3']],
    [['1/2', '1/3', '2/3', '3/4']],
    [['1,2', '1,3', '2,1', '3']],
    [['a + b', 'a - b', 'a/b', 'ab']],
  ])('nor do any of %j', (options) => expect(namesOthers(options)).toBe(false));

  test.each([
    [['2 and 3', '1 and 4', 'a and b', '5 and 6']],
    [['Vitamins A and B', 'Vitamins C and D', 'A and B are correct']],
    [['Iron', 'Zinc', 'Only A', 'Both A and B', 'Neither A nor B']],
  ])('but one of %j does', (options) => expect(namesOthers(options)).toBe(true));
});
