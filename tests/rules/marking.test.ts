import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { authorsKey, keyInLanguage, keyValue } from '../../rules/questions/numbers.ts';
import { contentOf, judge, kindOf } from '../../rules/questions/question.ts';
import { fitsPieces } from '../../rules/questions/spelling.ts';
import { seededRandom } from '../support/seeded.ts';

/** The refusal, the slip or the verdict. */
function outcomeOf(written, text) {
  const question = contentOf({ text: '?', ...written });
  const kind = kindOf(question);
  const response = kind.respond(kind.deal(question, seededRandom(1), 'o'), { text });
  if (typeof response === 'string') return response;
  return kind.mark(question, response)[0].slip ?? judge(question, response).verdict;
}
const isAccepted = (written, text) => outcomeOf(written, text) === 'RIGHT';
const check = (property) => fc.assert(property, { seed: 11, numRuns: 500 });

const table = (kind, rows) =>
  test.each(
    rows.flatMap(([key, settings, typed, outcome]) => typed.map((one) => [key, settings, one, outcome])),
  )(`${kind} %j %j, typed %j, is %s`, (key, settings, typed, outcome) =>
    expect(outcomeOf({ kind, rightAnswers: [key], ...settings }, typed)).toBe(outcome),
  );

table('NUMBER', [
  ['1500', {}, ['1500', '1 500', '1\u202f500', '1.500', '1,500', '1.500,0', '1,500.0'], 'RIGHT'],
  ['1.5', {}, ['1,5', '1.50', '3/2', '1 1/2', '1,500', '1½', '1’5'], 'RIGHT'],
  ['1.5', {}, ['11/2', '15'], 'WRONG'],
  ['15', {}, ['1.500'], 'WRONG'],
  ['500', {}, ['0,500'], 'WRONG'],
  ['1234567.8', {}, ['1.234.567,8', '1,234,567.8'], 'RIGHT'],
  ['3/4', {}, ['3/4', '3 / 4', '0,75', '6/8', '¾'], 'RIGHT'],
  ['3/4', { mustBeSimplified: true }, ['3/4', '3 / 4'], 'RIGHT'],
  ['3/4', { mustBeSimplified: true }, ['0,75', '6/8'], 'NOT_SIMPLIFIED'],
  ['4/2', { mustBeSimplified: true }, ['2'], 'RIGHT'],
  ['2', { mustBeSimplified: true }, ['2/1', '4/2'], 'NOT_SIMPLIFIED'],
  ['4/3', {}, ['1 1/3', '8/6'], 'RIGHT'],
  ['25', { unit: '%' }, ['25', '25%', '25 %'], 'RIGHT'],
  ['25', { unit: 'cm' }, ['25', '25 cm', '25CM'], 'RIGHT'],
  ['25', { unit: 'cm' }, ['25 m', 'cm'], 'ANSWER_NOT_A_NUMBER'],
  ['25', { unit: 'm²' }, ['25 m2', '25m^2', '25 m²'], 'RIGHT'],
  ['-2.5', { unit: '°C' }, ['−2,5 ºC'], 'RIGHT'],
  ['100', { unit: '°C' }, ['100 º C', '100º', '100℃'], 'RIGHT'],
  ['100', { unit: '°C' }, ['100 °F'], 'ANSWER_NOT_A_NUMBER'],
  ['84', { unit: 'km/h' }, ['84 km / h'], 'RIGHT'],
  ['1.5', { unit: 'm' }, ['1 1/2 m', '1 ½ m'], 'RIGHT'],
  ['-25', { unit: '£' }, ['-£25', '£-25'], 'RIGHT'],
  ['1.5', {}, ['1,5.', '3/2.', '1`5', '１.５', '\u200e1.5\u200b'], 'RIGHT'],
  ['0.3', {}, ['0.3...'], 'ANSWER_NOT_A_NUMBER'],
  ['1500', { unit: '£' }, ['£1,500'], 'RIGHT'],
  ['-3', {}, ['-3', '−3', '–3', '- 3'], 'RIGHT'],
  ['-1.5', {}, ['-1 1/2', '−3/2', '-1½'], 'RIGHT'],
  ['3', {}, ['three', '3/0', '1.2.3', '1,50,0', '3 cm', '1e999', '/'], 'ANSWER_NOT_A_NUMBER'],
]);

table('TEXT', [
  ['New York', {}, ['new  york', 'New\u00a0York', ' New\tYork ', 'New York.', 'New York !'], 'RIGHT'],
  ["l'ou", {}, ['l’ou', 'l‘ou', 'l´ou', 'lʼou', 'l`ou', 'l′ou', "l' ou"], 'RIGHT'],
  ['`', {}, ["'"], 'WRONG'],
  ['2x + 3', {}, ['2x+3', '2x +3'], 'RIGHT'],
  ['2x + 3', { isExact: true }, ['2x+3'], 'WRONG'],
  ['1914–1918', {}, ['1914 - 1918'], 'RIGHT'],
  ['red, green', {}, ['red,green', 'red , green'], 'RIGHT'],
  ['red, green', {}, ['red green'], 'WRONG'],
  ['«hola»', {}, ['« hola »'], 'RIGHT'],
  ['3 × 4', {}, ['3x4', '3 x 4'], 'RIGHT'],
  ['ls -l', {}, ['ls-l'], 'WRONG'],
  ['1, 5', {}, ['1,5'], 'WRONG'],
  ['a lot', {}, ['alot'], 'WRONG'],
  ['a * b', { hasWildcards: true }, ['a + b'], 'RIGHT'],
  ['μm', {}, ['µm'], 'RIGHT'],
  ['3°', {}, ['3º'], 'RIGHT'],
  ['cœur', {}, ['coeur'], 'RIGHT'],
  ['ﬁn', {}, ['fin', 'ｆｉｎ', '\u200efin'], 'RIGHT'],
  ['1914–1918', {}, ['1914-1918'], 'RIGHT'],
  ['“yes”', {}, ['"yes"'], 'RIGHT'],
  ['col·legi', {}, ['col.legi', 'coŀlegi', 'COL.LEGI', 'COĿLEGI'], 'RIGHT'],
  ['col·legi', {}, ['collegi', 'colegi'], 'WRONG'],
  ['so... what', {}, ['so… what'], 'RIGHT'],
  ['H₂O', {}, ['H2O', 'h2o'], 'RIGHT'],
  ['10²', {}, ['10^2'], 'RIGHT'],
  ['10²', {}, ['102'], 'WRONG'],
  ['x⁻¹', {}, ['x-1'], 'WRONG'],
  ['¿Quién es?', {}, ['quién es', '¿Quién es'], 'RIGHT'],
  ['Stop!', { isExact: true }, ['Stop', 'Stop !'], 'WRONG'],
  ["it's", { isExact: true }, ['it’s'], 'WRONG'],
  ['?', {}, ['?'], 'RIGHT'],
  ['?', {}, ['.', '!', '??'], 'WRONG'],
  ['–', {}, ['-'], 'WRONG'],
  ['camió', {}, ['camio', 'camiò'], 'ACCENT'],
  ['camió', { accentsOptional: true }, ['camio'], 'RIGHT'],
  ['año', { accentsOptional: true }, ['ano'], 'WRONG'],
  ['Co', { caseCounts: true }, ['CO'], 'LETTER_CASE'],
  ['Co', { caseCounts: true }, ['Co'], 'RIGHT'],
  ['Pacific*Ocean', { hasWildcards: true }, ['Pacific Ocean', 'pacificocean'], 'RIGHT'],
  ['Pacific*Ocean', { hasWildcards: true }, ['Pacific', 'The Pacific Ocean'], 'WRONG'],
  ['Pacific*Ocean', {}, ['Pacific Ocean'], 'WRONG'],
  ['2\\*3', { hasWildcards: true }, ['2*3'], 'RIGHT'],
  ['2\\*3', { hasWildcards: true }, ['2+3'], 'WRONG'],
  ['a<b', {}, ['a<b'], 'RIGHT'],
  ['a<b', {}, ['a&lt;b'], 'WRONG'],
]);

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

describe('an author’s number', () => {
  test.each([
    ['12,000', 'en', 12_000],
    ['12,000', 'ca', 12],
    ['1.500', 'es', 1_500],
    ['1.500', 'ca-ES', 1_500],
    ['1.500', 'en-GB', 1.5],
    ['0.125', 'ca', 0.125],
    ['1,609.34', 'ca', 1_609.34],
  ])('%s in %s is %d', (written, language, value) => {
    expect(keyValue(authorsKey(written, language))).toBe(value);
  });

  test.each(['ca', 'es', 'en'])('keeps its value when shown in %s and written again', (language) => {
    for (const key of ['12,000', '12.000', '12000', '3/4'])
      expect(keyValue(authorsKey(keyInLanguage(key, language), language))).toBe(keyValue(key));
  });
});

test('a number in any language’s way is right for its own key, and wrong for ten times it', () => {
  const style = fc.record({
    language: fc.constantFrom('ca', 'es', 'en'),
    useGrouping: fc.boolean(),
    zeros: fc.nat(2),
  });
  const digits = fc.oneof(fc.integer({ min: -99_999, max: 99_999 }), fc.integer()).filter(Boolean);
  const write = (value, places, { language, useGrouping, zeros }) =>
    value.toLocaleString(language, {
      useGrouping,
      minimumFractionDigits: places + zeros,
      maximumFractionDigits: places + zeros,
    });
  check(
    fc.property(digits, fc.nat(4), style, style, (units, places, pupil, author) => {
      const [own, tenfold] = [0, 1].map((power) => ({
        kind: 'NUMBER',
        rightAnswers: [
          authorsKey(write(Number(`${units}e${power - places}`), places, author), author.language),
        ],
      }));
      const typed = write(Number(`${units}e-${places}`), places, pupil);
      expect([outcomeOf(own, typed), outcomeOf(tenfold, typed)]).toEqual(['RIGHT', 'WRONG']);
    }),
  );
});

describe('wildcards', () => {
  const word = (maxLength) =>
    fc.string({ unit: fc.constantFrom('a', 'a', 'a', 'b'), maxLength, size: 'max' });

  test('match what a regular expression does', () =>
    check(
      fc.property(fc.array(word(3), { minLength: 1, maxLength: 4 }), word(9), (pieces, text) => {
        expect(fitsPieces(pieces, text)).toBe(new RegExp(`^${pieces.join('.*')}$`).test(text));
      }),
    ));

  test('read each letter only a few times, however long and alike the pieces are', () => {
    const run = fc.tuple(fc.nat(80), word(2)).map(([length, end]) => 'a'.repeat(length) + end);
    check(
      fc.property(fc.array(run, { maxLength: 6 }), fc.array(run, { maxLength: 8 }), (middle, runs) => {
        let reads = 0;
        const counted = (text) =>
          new Proxy([...text], { get: (letters, at) => ((reads += /^\d/.test(String(at))), letters[at]) });
        const [pieces, text] = [['', ...middle, ''], runs.join('')];
        fitsPieces(pieces.map(counted), counted(text));
        expect(reads).toBeLessThanOrEqual(6 * (text.length + pieces.join('').length));
      }),
    );
  });
});
