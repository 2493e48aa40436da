import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LEVELS } from '../../rules/level.ts';
import { allCodes, allSecrets, COLORS, feedbackFor, hintsFor } from '../../rules/mastermind/code.ts';
import { drawSecret, isSameCode, winningScore } from '../../rules/mastermind/game.ts';
import { reviewGame } from '../../rules/mastermind/review.ts';
import { bestGuess, replyKind } from '../../rules/mastermind/solver.ts';

const FOUR = COLORS.slice(0, 4);
const row = (digits) => [...digits].map((digit) => COLORS[digit - 1]);

test.each([
  ['1234', '1111', 'G---'],
  ['1234', '2211', '-GA-'],
  ['1122', '1211', 'GAA-'],
  ['1123', '2221', '--GA'],
])('secret %s and guess %s give %s', (secret, guess, expected) => {
  const letters = hintsFor(row(secret), row(guess)).map((hint) => (hint === 'NONE' ? '-' : hint[0]));
  expect(letters.join('')).toBe(expected);
});

test('an even spread of random numbers draws each of the 252 secrets once, none of one colour', () => {
  const drawn = Array.from({ length: 252 }, (_, index) => drawSecret(FOUR, () => (index + 0.5) / 252));
  expect(new Set(drawn.map(String)).size).toBe(252);
  expect(allSecrets(FOUR)).toHaveLength(252);
  expect(drawn.filter((secret) => new Set(secret).size === 1)).toEqual([]);
});

test.each(LEVELS)('on %s, the slowest win beats the fastest that took one more guess', (level) => {
  for (let guesses = 1; guesses < 10; guesses++)
    expect(winningScore(level, guesses, 1e9)).toBeGreaterThan(winningScore(level, guesses + 1, 0));
  expect(winningScore(level, 10, 20_000)).toBeGreaterThan(winningScore(level, 10, 200_000));
});

describe('the solver', () => {
  /** How many guesses each secret takes. */
  function solveAll(possible, codes, perPeg) {
    const guess = bestGuess(possible, codes, perPeg);
    const groups = new Map();
    for (const secret of possible.filter((code) => !isSameCode(code, guess))) {
      const key = JSON.stringify(feedbackFor(secret, guess, perPeg));
      groups.set(key, [...(groups.get(key) ?? []), secret]);
    }
    const later = [...groups.values()].flatMap((group) => solveAll(group, codes, perPeg));
    return [...Array(possible.length - later.length).fill(1), ...later.map((count) => count + 1)];
  }

  test.each([
    ['all 1,296 codes of six colours, with counts', 6, allCodes, false, 5, 5801],
    ['the 252 secrets, with counts', 4, allSecrets, false, 4, 907],
    ['the 252 secrets, with a hint per peg', 4, allSecrets, true, 4, 692],
  ])('cracks %s', (_name, colors, secretsOf, perPeg, worst, total) => {
    const palette = [...Array(colors).keys()];
    const counts = solveAll(secretsOf(palette), allCodes(palette), perPeg);
    expect(counts.reduce((sum, count) => sum + count)).toBe(total);
    expect(Math.max(...counts)).toBeLessThanOrEqual(worst);
  });

  test('tells secrets apart exactly as the feedback does', () => {
    const code = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 4, maxLength: 4 });
    const agrees = fc.property(code, code, code, fc.boolean(), (a, b, guess, perPeg) => {
      const said = (secret) => JSON.stringify(feedbackFor(secret, guess, perPeg));
      expect(replyKind(a, guess, perPeg) === replyKind(b, guess, perPeg)).toBe(said(a) === said(b));
    });
    fc.assert(agrees, { seed: 7, numRuns: 1500 });
  });
});

test('the review counts the secrets left, and names the rows that a guess contradicts', () => {
  const guesses = ['1111', '2222', '1232', '1234'].map(row);
  const review = reviewGame({ colors: FOUR, secret: row('1234'), guesses, hintPerPeg: true });
  // 1 then three of {2, 3, 4}; 1, 2 then two of {3, 4}; 1233 or 1234; the secret.
  expect(review.map(({ possibleAfter }) => possibleAfter)).toEqual([27, 4, 2, 1]);
  expect(review.map(({ possibleBefore }) => possibleBefore)).toEqual([252, 27, 4, 2]);
  expect(review.map(({ contradicts }) => contradicts)).toEqual([[], [0], [1], []]);
  expect(review[3].solverGuess).toEqual(row('1233'));
});
