import { plainKey } from '../typing/letters.ts';
import type { Mark } from '../typing/run.ts';

const MOST_WEAK_KEYS = 5;

/** Each key counts as typed right this many more times, so that one slip on a rare key does not come first. */
const BENEFIT_OF_DOUBT = 5;

export interface WeakKey {
  key: string;
  missRate: number;
}

/** Worst first. The space bar is left out: every phrase is rich in it. */
export function weakKeysOf(marks: readonly Pick<Mark, 'letter' | 'isRight'>[]): WeakKey[] {
  const tallies = new Map<string, { typed: number; missed: number }>();
  for (const { letter, isRight } of marks) {
    const key = plainKey(letter);
    const { typed, missed } = tallies.get(key) ?? { typed: BENEFIT_OF_DOUBT, missed: 0 };
    tallies.set(key, { typed: typed + 1, missed: isRight ? missed : missed + 1 });
  }
  return Array.from(tallies, ([key, { typed, missed }]) => ({ key, missRate: missed / typed }))
    .filter(({ key, missRate }) => key !== ' ' && missRate > 0)
    .sort((a, b) => b.missRate - a.missRate)
    .slice(0, MOST_WEAK_KEYS);
}

/** Those that hold a weak key, by the misses to expect for each letter typed. */
export function richestFirst<Phrase extends { text: string }>(phrases: Phrase[], keys: WeakKey[]): Phrase[] {
  const rates = new Map<string, number>();
  function rateOf(letter: string): number {
    const rate = rates.get(letter) ?? keys.find(({ key }) => key === plainKey(letter))?.missRate ?? 0;
    rates.set(letter, rate);
    return rate;
  }
  const richnessOf = (letters: string[]): number =>
    letters.reduce((sum, letter) => sum + rateOf(letter), 0) / letters.length;
  return phrases
    .map((phrase) => ({ phrase, richness: richnessOf([...phrase.text.normalize('NFC')]) }))
    .filter(({ richness }) => richness > 0)
    .sort((a, b) => b.richness - a.richness)
    .map(({ phrase }) => phrase);
}
