import type { Verdict } from '../questions/question.ts';

/** A figure that rests on fewer answers is marked as a small sample, and raises no flag about a pupil. */
export const ENOUGH_ANSWERS = 10;
/** The same, for a week's typed phrases. */
export const ENOUGH_PHRASES = 3;

/** Reports take these oldest first. */
export interface PastAnswer {
  pupilId: string;
  subjectId: string;
  verdict: Verdict;
  tookMs: number;
  afterPause: boolean;
}

export interface Tally {
  answers: number;
  right: number;
  /** Null with no answers. */
  percent: number | null;
  isSmallSample: boolean;
}

export function tallyOf(answers: readonly Pick<PastAnswer, 'verdict'>[]): Tally {
  const right = answers.filter(({ verdict }) => verdict === 'RIGHT').length;
  return {
    answers: answers.length,
    right,
    percent: answers.length > 0 ? Math.round((100 * right) / answers.length) : null,
    isSmallSample: answers.length < ENOUGH_ANSWERS,
  };
}

export function median(values: readonly number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

export const medianMs = (answers: readonly Pick<PastAnswer, 'tookMs'>[]): number | null =>
  median(answers.map(({ tookMs }) => tookMs));
