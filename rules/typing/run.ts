import { type ClassPause, unpausedMs } from '../lessons/pauses.ts';
import type { Level } from '../level.ts';
import { isSameLetter, lettersOf } from './letters.ts';

export const COUNTDOWN_MS = 3_000;

/** With fewer letters right, keys were mashed. */
export const LEAST_ACCURACY = 0.5;

export const NETWORK_ALLOWANCE_MS = 1_500;
const LONGEST_PAUSED_KEY_MS = 1_000;
export const FASTEST_CREDIBLE_SPEED = 300;
/** No hand keeps up 600 words a minute for three words. */
const SPRINT = { letters: 15, leastMsEach: 20 };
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
  return { score, wordsPerMinute, accuracy };
}

/** A phone's keyboard may deliver a word at once, so time is measured only from the end of a word to that of another. */
function hasImpossibleSprint(marks: readonly Mark[]): boolean {
  const isSpace = (index: number): boolean => isSameLetter(marks[index]?.letter ?? ' ', ' ');
  const ends = marks.flatMap(({ atMs }, index) =>
    !isSpace(index) && isSpace(index + 1) ? [{ index, atMs }] : [],
  );
  return ends.some((from, place) => {
    // A phrase too short for a sprint is measured whole.
    const to = ends.find(({ index }) => index - from.index >= SPRINT.letters) ?? (place === 0 && ends.at(-1));
    return to && to.atMs - from.atMs < (to.index - from.index) * SPRINT.leastMsEach;
  });
}

export type Flaw = 'TOO_FAST' | 'TOO_MANY_MISTAKES';

/** Why a finished run is no result, if it is not. */
export function flawOf(marks: readonly Mark[], { score, wordsPerMinute, accuracy }: Tally): Flaw | null {
  if (accuracy < LEAST_ACCURACY || score === 0) return 'TOO_MANY_MISTAKES';
  return wordsPerMinute > FASTEST_CREDIBLE_SPEED || hasImpossibleSprint(marks) ? 'TOO_FAST' : null;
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

/**
 * Takes the pauses, whose ends count from the end of the countdown, out of the keystrokes' times. A player types on
 * until their game hears of a pause, and those keys take the time that they took, up to a second each.
 */
export function withoutPauses(keystrokes: readonly Keystroke[], pauses: readonly ClassPause[]): Keystroke[] {
  let playedMs = 0;
  return keystrokes.map(({ character, atMs }, index) => {
    const beforeMs = keystrokes[index - 1]?.atMs ?? 0;
    const isDuringPause = pauses.some(({ from, until }) => from < atMs && atMs <= until);
    const ownMs = isDuringPause ? Math.min(atMs - beforeMs, LONGEST_PAUSED_KEY_MS) : 0;
    playedMs += Math.max(ownMs, unpausedMs(pauses, beforeMs, atMs));
    return { character, atMs: Math.round(playedMs) };
  });
}

/** Whether the server saw more time pass than the player's own and the network can explain. */
export const isLate = (ownMs: number, serverMs: number): boolean => serverMs - ownMs > NETWORK_ALLOWANCE_MS;
