// What a racer runs against, and how their speed is rated.
import { speedOf } from '../../typing/run.ts';
import type { Heat, Run } from './state.ts';

/** How many of a player's sound runs are looked at. */
export const HISTORY = { runs: 100, days: 180 };
const RECENT_RUNS = 20;
const SHARE_OF_PEAK = 0.85;
const SLOWEST_USUAL = 5;

/** The rating of an ordinary run, since a usual speed is that of a good day. */
export const PAR = 0.95;
/** Beating a usual speed by more than this shows that it was not one. */
export const LEAP = 1.25;
/** Someone with no usual speed keeps up with a fair heat by typing this fast. */
const NEWCOMERS_SPEED = 8;

/**
 * From the speeds of sound runs, the latest first. It is the upper quartile of the recent ones, and never far below what
 * the player has twice shown that they can do, so slow runs hardly lower it.
 */
export function usualOf(speeds: readonly number[]): number | null {
  const fastestFirst = (some: readonly number[]): number[] => some.toSorted((a, b) => b - a);
  const recent = fastestFirst(speeds.slice(0, RECENT_RUNS));
  const good = recent[Math.floor(recent.length / 4)];
  if (good === undefined) return null;
  return Math.max(good, SHARE_OF_PEAK * (fastestFirst(speeds)[1] ?? 0), SLOWEST_USUAL);
}

/** A place is won on an off day too, but the room is not told that anyone was below par. */
export const shownForm = (form: number | null): number | null => (form !== null && form >= PAR ? form : null);

/** In words a minute. A run that is not sound has none. */
export const paceOf = ({ strides, heatMs, flaw }: Run): number => (flaw ? 0 : speedOf(strides, heatMs));

/** The speed at which a seat is rated about 1. */
export const yardstickOf = ({ isFair, usuals }: Heat, seat: number): number =>
  isFair ? (usuals[seat] ?? NEWCOMERS_SPEED) : 1;

/** What a heat is won by. Past a leap it falls back to par, so hiding one's speed beforehand wins nothing. */
export function ratingOf(heat: Heat, seat: number, speed: number): number {
  const form = speed / yardstickOf(heat, seat);
  if (!heat.isFair) return form;
  return Math.min(form, heat.usuals[seat] ? Math.max(PAR, 2 * LEAP - form) : PAR);
}
