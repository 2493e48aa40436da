import { expect, test } from '@jest/globals';
import type { BoardFragment } from '../../game/net/generated/operations.ts';
import { resultGrid } from '../../game/scenes/mastermind/result-grid.ts';
import { type Color, feedbackFor } from '../../rules/mastermind/code.ts';

const SECRET: Color[] = ['RED', 'BLUE', 'PINK', 'CYAN'];
const MISS: Color[] = ['BLUE', 'BLUE', 'RED', 'RED'];

const daily = (outcome: BoardFragment['outcome'], guesses: Color[][]): BoardFragment => ({
  id: '1',
  outcome,
  level: 'EASY',
  colors: SECRET,
  secret: SECRET,
  score: 0,
  day: '2030-01-16',
  rows: guesses.map((guess) => ({ guess, ...feedbackFor(SECRET, guess, true) })),
});

test('a win gives the day, the guesses and a shape for each hint', () => {
  expect(resultGrid(daily('WON', [MISS, SECRET]), 'Daily')).toBe(
    'Daily\n2030-01-16 · 2/10\n□ ● ▲ □\n● ● ● ●',
  );
});

test('a loss does not read as a win on the tenth row', () => {
  expect(resultGrid(daily('LOST', Array<Color[]>(10).fill(MISS)), 'Daily')).toContain('X/10');
});
