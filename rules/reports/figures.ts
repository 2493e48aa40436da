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

export const tallyFrom = (right: number, answers: number): Tally => ({
  answers,
  right,
  percent: answers > 0 ? Math.round((100 * right) / answers) : null,
  isSmallSample: answers < ENOUGH_ANSWERS,
});

export const tallyOf = (answers: readonly Pick<PastAnswer, 'verdict'>[]): Tally =>
  tallyFrom(answers.filter(({ verdict }) => verdict === 'RIGHT').length, answers.length);

const OFTEN_MISSED_PERCENT = 40;

/** Of a question's first attempts. */
export const isOftenMissed = ({ percent, isSmallSample }: Tally): boolean =>
  !isSmallSample && percent !== null && percent <= OFTEN_MISSED_PERCENT;

export function median(values: readonly number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

export const medianMs = (answers: readonly Pick<PastAnswer, 'tookMs'>[]): number | null =>
  median(answers.map(({ tookMs }) => tookMs));
