// Where everyone is on the track, and how much of that each may see.
import { FASTEST_CREDIBLE_SPEED, speedOf } from '../../typing/run.ts';
import { paceOf, ratingOf, shownForm, yardstickOf } from './fairness.ts';
import { msToType, standardMsOf } from './heats.ts';
import { placesAmong, racersOf } from './podium.ts';
import { heatOf, type Placing, type RaceRoom, type RaceSeat } from './state.ts';

const LANES = 8;
const RIVALS = 4;
const LARGEST_FLOCK = 40;
/** Nobody crosses the line with letters still to type. */
const SHORT_OF_LINE = 0.99;

/** What a racer's game last said: how far they had come, and when they got there. */
export interface Progress {
  strides: number;
  atMs: number;
}

/** No more than a hand could have typed by then. It decides no place. */
export const credible = (strides: number, atMs: number, letterCount: number): number =>
  Math.max(0, Math.min(strides, letterCount, Math.floor(atMs / msToType(1, FASTEST_CREDIBLE_SPEED))));

/** How many leaders are named. Never the slower half, which in a small class would name the last. */
export const lanesAmong = (racers: number): number =>
  Math.min(LANES, Math.max(placesAmong(racers), Math.floor(racers / 2)));

/** Only those with a place have a `speed` or a `form`. */
export interface Standing extends Placing {
  /** From 0 to 1, which is the line. */
  position: number;
  /** Null but for the first few. */
  place: number | null;
  /** Whether they may be named. */
  isLeader: boolean;
}

/**
 * The leader first. A racer's distance is their rating so far times the time that they have run, and one who has
 * finished flies on at their last. So the order is at all times that of the podium, although in a fair heat a quick typist
 * is done long before a slow one: the line is where the slowest would finish on a usual day.
 */
export function standingsOf(
  room: RaceRoom,
  progress: ReadonlyMap<number, Progress>,
  nowMs: number,
): Standing[] {
  const heat = heatOf(room);
  if (!heat) return [];
  const racers = racersOf(room);
  // From the heat's own record, so that the line stays where it is when someone leaves.
  const slowest = Math.min(...Object.keys(heat.usuals).map((number) => yardstickOf(heat, Number(number))));
  const { phrase, isFair } = heat;
  const length = isFair
    ? Math.min(msToType(phrase.letterCount, slowest), standardMsOf(phrase))
    : msToType(phrase.letterCount, 1);

  function reachOf({ number, plays }: RaceSeat): {
    number: number;
    rating: number;
    reach: number;
    isDone: boolean;
  } {
    const run = plays[room.round];
    const { strides, atMs } = progress.get(number) ?? { strides: 0, atMs: 0 };
    const [speed, ms] = run ? [paceOf(run), Math.max(nowMs, run.heatMs)] : [speedOf(strides, atMs), atMs];
    const rating = heat ? ratingOf(heat, number, speed) : 0;
    return { number, rating, reach: (rating * ms) / length, isDone: Boolean(run) };
  }

  const places = placesAmong(racers.length);
  const lanes = lanesAmong(racers.length);
  return racers
    .map(reachOf)
    .sort((a, b) => b.reach - a.reach)
    .map(({ number, rating, reach, isDone }, rank) => {
      const place = reach > 0 && rank < places ? rank + 1 : null;
      return {
        number,
        position: Math.round(1000 * Math.min(reach, isDone ? 1 : SHORT_OF_LINE)) / 1000,
        place,
        speed: place && !isFair ? rating : null,
        form: place && isFair && heat.usuals[number] ? shownForm(rating) : null,
        isLeader: reach > 0 && rank < lanes,
      };
    });
}

export interface Sight {
  /** In order of arrival, which tells nothing. */
  lanes: Standing[];
  /** The foremost first. */
  flock: number[];
}

function sightOf(shown: readonly Standing[]): Sight {
  const flock = shown.filter(({ isLeader }) => !isLeader).map(({ position }) => position);
  const step = Math.max(1, flock.length / LARGEST_FLOCK);
  return {
    lanes: shown.filter(({ isLeader }) => isLeader).sort((a, b) => a.number - b.number),
    flock: flock.filter((_, index) => index % step < 1).sort((a, b) => b - a),
  };
}

export const projectorsSight = sightOf;

/** Those with a place, and the few nearest to the racer at `rank`, who is left out. */
export function racersSight(standings: readonly Standing[], rank: number): Sight {
  const from = Math.max(0, Math.min(rank - RIVALS / 2, standings.length - RIVALS - 1));
  const placed = standings.slice(0, Math.min(from, LANES)).filter(({ place }) => place !== null);
  const near = standings.slice(from, from + RIVALS + 1).filter((one) => one !== standings[rank]);
  return sightOf([...placed, ...near]);
}
