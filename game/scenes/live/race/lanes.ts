import type { RaceLaneFragment } from '../../../net/generated/live.ts';

/** Near the start the lead changes with every key, and a name must stay long enough to be read. */
export const HOLD_MS = 1_500;

export interface Lane extends RaceLaneFragment {
  sinceMs: number;
}

export type Lanes = readonly (Lane | null)[];

const UNPLACED = { place: null, wordsPerMinute: null, form: null };

/**
 * Gives each of `racers` a lane, those listed first before the rest, from the middle outwards. Nobody moves to another
 * lane, so the order of the lanes tells nothing.
 */
export function seatRacers(
  before: Lanes,
  count: number,
  racers: readonly RaceLaneFragment[],
  nowMs: number,
): Lanes {
  const waiting = new Map(racers.map((racer) => [racer.player.number, racer]));
  const outpaced: number[] = [];
  const lanes = Array.from({ length: count }, (_, index): Lane | null => {
    const lane = before[index];
    if (!lane) return null;
    const racer = waiting.get(lane.player.number);
    if (racer && waiting.delete(lane.player.number)) return { ...racer, sinceMs: lane.sinceMs };
    if (nowMs - lane.sinceMs >= HOLD_MS) return null;
    outpaced.push(index);
    return { ...lane, ...UNPLACED };
  });
  const fromMiddle = (index: number): number => Math.abs(index - (count - 1) / 2);
  const free = [...lanes.keys()]
    .filter((index) => !lanes[index])
    .sort((a, b) => fromMiddle(a) - fromMiddle(b));
  for (const racer of waiting.values()) {
    // One who has a place does not wait.
    const index = free.shift() ?? (racer.place === null ? undefined : outpaced.shift());
    if (index !== undefined) lanes[index] = { ...racer, sinceMs: nowMs };
  }
  return lanes;
}
