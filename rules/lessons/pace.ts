import type { Random } from '../random.ts';

export interface Allowance {
  /** How many times the school's time the player has. Infinity is no limit. */
  timeFactor: number;
  /** Their slowness costs no points, as with no limit. */
  isUnhurried: boolean;
}

/** The quickest ordinary time, as a share of the slowest. */
const QUICKEST_SHARE = 1 / 6;

/**
 * How long a player counts as having taken, for a speed bonus. An allowance is made up for here, as points are earned,
 * so that no board needs to know of it. An ordinary time is drawn afresh, since a fixed one would be recognised.
 */
export function countedMs(
  tookMs: number,
  { timeFactor, isUnhurried }: Allowance,
  slowestOrdinaryMs: number,
  random: Random,
): number {
  const isUnlimited = timeFactor === Infinity;
  const ownMs = isUnlimited ? tookMs : tookMs / timeFactor;
  if (!isUnlimited && !isUnhurried) return ownMs;
  return Math.min(ownMs, slowestOrdinaryMs * (QUICKEST_SHARE + (1 - QUICKEST_SHARE) * random()));
}
