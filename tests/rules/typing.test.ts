import { expect, test } from '@jest/globals';
import { mostMissedKeys, speedOverTime } from '../../rules/typing/analysis.ts';
import { isSameLetter, lettersOf } from '../../rules/typing/letters.ts';
import { flawOf, markKeystrokes, runFault, tally, withoutPauses } from '../../rules/typing/run.ts';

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
  expect(result).toEqual({ score, wordsPerMinute: 48, accuracy: 0.8 });
});

test('a run above 300 words a minute cannot be recorded', () => {
  const perfect = marks('abcdefghij', 'abcdefghij');
  expect(flawOf(perfect, tally(perfect, 400, 'EASY'))).toBeNull();
  expect(flawOf(perfect, tally(perfect, 399, 'EASY'))).toBe('TOO_FAST');
});

const LONG = 'The extraordinarily old dragon sleeps on a bed of gold.';
const wordOf = (phrase, index) => phrase.slice(0, index).split(' ').length;

test.each([
  ['every key at one instant', LONG, () => 9_000, 'TOO_FAST'],
  ['every key of a short phrase at one instant', 'El sol surt.', () => 3_000, 'TOO_FAST'],
  ['a key each millisecond after a wait', LONG, (index) => 9_000 + index, 'TOO_FAST'],
  ['all but the last key at once', LONG, (index) => (index < LONG.length - 1 ? 0 : 9_000), 'TOO_FAST'],
  ['each word at once, with its space', LONG, (index) => 600 * wordOf(LONG, index), null],
  ['each word at once, after its space', LONG, (index) => 600 * wordOf(LONG, index + 1), null],
  ['a phrase of one word at once', 'Dragon', () => 2_000, null],
  [
    'keys that a slow laptop takes in a second at a time',
    LONG,
    (index) => 1_000 * Math.ceil((index + 1) / 6),
    null,
  ],
  ['240 words a minute', LONG, (index) => 50 * (index + 1), null],
])('%s', (_how, phrase, timeOf, flaw) => {
  const typed = marks(phrase, phrase).map((mark, index) => ({ ...mark, atMs: timeOf(index) }));
  expect(flawOf(typed, tally(typed, typed.at(-1).atMs, 'EASY'))).toBe(flaw);
});

test.each([
  ['z', 'TOO_MANY_MISTAKES'],
  [' ', 'TOO_MANY_MISTAKES'],
  ['The extraordinarily old dragon', null],
])('mashing on after %j', (keys, flaw) => {
  const typed = marks(LONG, keys.padEnd(LONG.length, keys.at(-1)));
  expect(flawOf(typed, tally(typed, typed.at(-1).atMs, 'HARD'))).toBe(flaw);
});

test('a pause is taken out from its start, but keys typed during it are not free', () => {
  const timesOf = (...times) =>
    withoutPauses(
      times.map((atMs) => ({ character: 'a', atMs })),
      [{ from: 1_000, until: 61_000 }],
    ).map(({ atMs }) => atMs);
  expect(timesOf(400, 800, 61_300)).toEqual([400, 800, 1_300]);
  expect(timesOf(800, 1_200, 1_600, 61_300)).toEqual([800, 1_200, 1_600, 1_900]);
  expect(timesOf(800, 4_000, 61_300)).toEqual([800, 1_800, 2_100]);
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
