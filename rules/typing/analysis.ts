import { plainKey } from './letters.ts';
import { countRight, type Mark, speedOf } from './run.ts';

const SAMPLE_MS = 1_000;
const MOST_SAMPLES = 40;
const MOST_MISSED_KEYS = 5;

export interface SpeedSample {
  atMs: number;
  /** Since the sample before. */
  wordsPerMinute: number;
  /** Since the start. */
  averageWordsPerMinute: number;
  mistakes: number;
}

/** Equal slices of the run, of about a second each. */
export function speedOverTime(marks: readonly Mark[], durationMs: number): SpeedSample[] {
  const count = Math.min(MOST_SAMPLES, Math.max(2, Math.round(durationMs / SAMPLE_MS)));
  const endOf = (index: number): number => Math.round((durationMs * (index + 1)) / count);
  return Array.from({ length: count }, (_, index) => {
    const soFar = marks.filter(({ atMs }) => atMs <= endOf(index));
    const slice = soFar.filter(({ atMs }) => index === 0 || atMs > endOf(index - 1));
    return {
      atMs: endOf(index),
      wordsPerMinute: speedOf(countRight(slice), durationMs / count),
      averageWordsPerMinute: speedOf(countRight(soFar), endOf(index)),
      mistakes: slice.length - countRight(slice),
    };
  });
}

export function mostMissedKeys(marks: readonly Mark[]): { character: string; misses: number }[] {
  const counts = new Map<string, number>();
  for (const { letter, isRight } of marks)
    if (!isRight) counts.set(plainKey(letter), (counts.get(plainKey(letter)) ?? 0) + 1);
  return Array.from(counts, ([character, misses]) => ({ character, misses }))
    .sort((a, b) => b.misses - a.misses)
    .slice(0, MOST_MISSED_KEYS);
}
