import type { Level } from '../level.ts';
import { percentOf, type Tally } from '../typing/run.ts';

export interface ShrinePrize {
  /** The least accuracy that earns it, as a percentage. */
  percent: number;
  wordsPerMinute: number;
  mana: number;
}

const FLUENT_SPEED: Record<Level, number> = { EASY: 20, MEDIUM: 25, HARD: 30 };

/** Best first. Only the best asks for speed, so a careful slow typist is never left with nothing. */
export const shrinePrizes = (level: Level, maxMana: number): ShrinePrize[] => [
  { percent: 95, wordsPerMinute: FLUENT_SPEED[level], mana: maxMana },
  { percent: 90, wordsPerMinute: 0, mana: Math.ceil((maxMana * 3) / 5) },
  { percent: 70, wordsPerMinute: 0, mana: Math.ceil((maxMana * 3) / 10) },
];

/** Judged on the figures as they are shown. */
export function manaFor(level: Level, maxMana: number, chant: Omit<Tally, 'score'>): number {
  const isEarned = ({ percent, wordsPerMinute }: ShrinePrize): boolean =>
    percentOf(chant.accuracy) >= percent && Math.round(chant.wordsPerMinute) >= wordsPerMinute;
  return shrinePrizes(level, maxMana).find(isEarned)?.mana ?? 0;
}
