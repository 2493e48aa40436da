import type { Level } from '../level.ts';
import { isSameLetter, lettersOf } from './letters.ts';

export const COUNTDOWN_MS = 3_000;

const NETWORK_ALLOWANCE_MS = 1_500;
const FASTEST_CREDIBLE_SPEED = 300;
const LETTERS_PER_WORD = 5;
const LEVEL_FACTOR: Record<Level, number> = { EASY: 1, MEDIUM: 1.5, HARD: 2 };

export interface Keystroke {
  character: string;
  /** From the end of the countdown. */
  atMs: number;
}

export interface Mark {
  letter: string;
  isRight: boolean;
  atMs: number;
}

export interface Tally {
  score: number;
  wordsPerMinute: number;
  accuracy: number;
  recordable: boolean;
}

export const markKeystrokes = (letters: readonly string[], keystrokes: readonly Keystroke[]): Mark[] =>
  keystrokes.map(({ character, atMs }, index) => {
    const letter = letters[index] ?? '';
    return { letter, isRight: isSameLetter(letter, character), atMs };
  });

export const countRight = (marks: readonly Mark[]): number => marks.filter(({ isRight }) => isRight).length;

export const speedOf = (rightLetters: number, ms: number): number =>
  rightLetters / LETTERS_PER_WORD / (Math.max(1, ms) / 60_000);

/** Rounded down, so that only a flawless run shows 100. */
export const percentOf = (accuracy: number): number => Math.floor(accuracy * 100 + 1e-9);

/** Works on part of a phrase too, for the live figures. */
export function tally(marks: readonly Mark[], durationMs: number, level: Level): Tally {
  const right = countRight(marks);
  const wordsPerMinute = speedOf(right, durationMs);
  const accuracy = marks.length > 0 ? right / marks.length : 1;
  const score = Math.round(10 * wordsPerMinute * accuracy ** 2 * LEVEL_FACTOR[level]);
  return { score, wordsPerMinute, accuracy, recordable: wordsPerMinute <= FASTEST_CREDIBLE_SPEED };
}

export type RunFault = 'KEYSTROKES_INCOMPLETE' | 'KEYSTROKES_MALFORMED' | 'KEYSTROKES_AHEAD_OF_CLOCK';

const isOneLetter = (character: string): boolean =>
  character.length <= 32 && lettersOf(character).length === 1 && !/[\p{Cc}\p{Cs}]/u.test(character);

/** `serverMs` is how long ago the countdown ended by the server's clock. */
export function runFault(
  letters: readonly string[],
  keystrokes: readonly Keystroke[],
  serverMs: number,
): RunFault | null {
  if (keystrokes.length < letters.length) return 'KEYSTROKES_INCOMPLETE';
  const isSound = ({ character, atMs }: Keystroke, index: number): boolean =>
    isOneLetter(character) && atMs >= (keystrokes[index - 1]?.atMs ?? 0);
  if (keystrokes.length > letters.length || !keystrokes.every(isSound)) return 'KEYSTROKES_MALFORMED';
  return (keystrokes.at(-1)?.atMs ?? 0) > serverMs ? 'KEYSTROKES_AHEAD_OF_CLOCK' : null;
}

/** The player's own time, unless the server saw more than the network can explain. */
export const durationOf = (keystrokes: readonly Keystroke[], serverMs: number): number =>
  Math.max(keystrokes.at(-1)?.atMs ?? 0, serverMs - NETWORK_ALLOWANCE_MS);
