import { expect, test } from '@jest/globals';
import { mostMissedKeys, speedOverTime } from '../../rules/typing/analysis.ts';
import { isSameLetter, lettersOf } from '../../rules/typing/letters.ts';
import { durationOf, markKeystrokes, runFault, tally } from '../../rules/typing/run.ts';

const strokes = (text, everyMs = 200) =>
  lettersOf(text).map((character, index) => ({ character, atMs: (index + 1) * everyMs }));
const marks = (phrase, typed) => markKeystrokes(lettersOf(phrase), strokes(typed));

test.each([
  ['l’aigua “clara” – sí…\u00a0no', 'l\'aigua "clara" - sí... no'],
  ['cafe\u0301 nin\u0303o', 'café niño'],
  ['col·legi', 'coŀlegi'],
])('%s and %s type each other', (a, b) => {
  expect(lettersOf(a)).toHaveLength(lettersOf(b).length);
  expect([...marks(a, b), ...marks(b, a)].filter(({ isRight }) => !isRight)).toEqual([]);
});

test.each(['ñn', 'çc', 'Aa', 'áa', 'àá', '·.', '¿?'])('%s are different letters', ([expected, typed]) => {
  expect(isSameLetter(expected, typed)).toBe(false);
});

test.each([
  ['EASY', 307],
  ['MEDIUM', 461],
  ['HARD', 614],
])('8 of 10 letters in 2 s are 48 words a minute, and score on %s %d', (level, score) => {
  const result = tally(marks('abcdefghij', 'abcdefghxx'), 2000, level);
  expect(result).toEqual({ score, wordsPerMinute: 48, accuracy: 0.8, recordable: true });
});

test('a run above 300 words a minute cannot be recorded', () => {
  const perfect = marks('abcdefghij', 'abcdefghij');
  expect(tally(perfect, 400, 'EASY').recordable).toBe(true);
  expect(tally(perfect, 399, 'EASY').recordable).toBe(false);
});

test('the time used is the longer of the player’s and the server’s less 1.5 s', () => {
  expect(durationOf(strokes('abc', 1000), 4400)).toBe(3000);
  expect(durationOf(strokes('abc', 1000), 9000)).toBe(7500);
});

test.each([
  [null, strokes('axc')],
  ['KEYSTROKES_INCOMPLETE', strokes('ab')],
  ['KEYSTROKES_MALFORMED', strokes('abcd', 100)],
  ['KEYSTROKES_MALFORMED', strokes('abc').reverse()],
  ['KEYSTROKES_MALFORMED', strokes('abc', -1)],
  ['KEYSTROKES_MALFORMED', strokes('a\0c')],
  ['KEYSTROKES_MALFORMED', [{ character: 'ab', atMs: 1 }, ...strokes('bc')]],
  ['KEYSTROKES_AHEAD_OF_CLOCK', strokes('abc', 201)],
])('600 ms into a run, the fault is %s for %j', (fault, keystrokes) => {
  expect(runFault(['a', 'b', 'c'], keystrokes, 600)).toBe(fault);
});

test('speed over time has a sample a second, and ends on the run’s own speed', () => {
  expect(speedOverTime(marks('abcdefghij', 'abcdefghxx'), 2000)).toEqual([
    { atMs: 1000, wordsPerMinute: 60, averageWordsPerMinute: 60, mistakes: 0 },
    { atMs: 2000, wordsPerMinute: 36, averageWordsPerMinute: 48, mistakes: 2 },
  ]);
});

test('the keys most missed are those expected, worst first', () => {
  expect(mostMissedKeys(marks('é’ñañ', 'exnan'))).toEqual([
    { character: 'ñ', misses: 2 },
    { character: 'é', misses: 1 },
    { character: "'", misses: 1 },
  ]);
});
