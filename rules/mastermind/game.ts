import type { Level, Outcome } from '../level.ts';
import { pick, type Random, shuffle } from '../random.ts';
import { allSecrets, type Color, COLORS, PEGS } from './code.ts';

export const ROWS = 10;

export const MASTERMIND_LEVELS: Record<Level, { colors: number; hintPerPeg: boolean; pointsPerRow: number }> =
  {
    EASY: { colors: 4, hintPerPeg: true, pointsPerRow: 100 },
    MEDIUM: { colors: 4, hintPerPeg: false, pointsPerRow: 150 },
    HARD: { colors: 6, hintPerPeg: false, pointsPerRow: 200 },
  };

const TIME_BONUS_LASTS_MS = 300_000;

/** The longest that a board counts as having taken an unhurried player. */
export const SLOWEST_ORDINARY_BOARD_MS = 240_000;

export const isValidPalette = (colors: readonly Color[], level: Level): boolean =>
  colors.length === MASTERMIND_LEVELS[level].colors && new Set(colors).size === colors.length;

export const isValidGuess = (guess: readonly Color[], colors: readonly Color[]): boolean =>
  guess.length === PEGS && guess.every((color) => colors.includes(color));

export const isSameCode = <Peg>(a: readonly Peg[], b: readonly Peg[] | undefined): boolean =>
  a.length === b?.length && a.every((peg, index) => peg === b[index]);

export const drawSecret = (colors: readonly Color[], random: Random): Color[] =>
  pick(allSecrets(colors), random);

/** For a board whose colours the player does not choose. */
export function drawCode(level: Level, random: Random): { colors: Color[]; secret: Color[] } {
  const colors = shuffle(COLORS, random).slice(0, MASTERMIND_LEVELS[level].colors);
  return { colors, secret: drawSecret(colors, random) };
}

export function outcomeOf(secret: readonly Color[], guesses: readonly Color[][]): Outcome {
  if (isSameCode(secret, guesses.at(-1))) return 'WON';
  return guesses.length >= ROWS ? 'LOST' : 'PLAYING';
}

/** Speed adds less than one row is worth, so fewer guesses always score more. */
export function winningScore(level: Level, guessCount: number, tookMs: number): number {
  const { pointsPerRow } = MASTERMIND_LEVELS[level];
  const speed = Math.min(1, Math.max(0, 1 - tookMs / TIME_BONUS_LASTS_MS));
  return (ROWS + 1 - guessCount) * pointsPerRow + Math.floor((pointsPerRow - 1) * speed);
}
