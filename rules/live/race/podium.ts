// Who is given a place, in a heat and in the whole race.
import { PAR, paceOf, ratingOf, shownForm } from './fairness.ts';
import type { Heat, Placing, RaceRoom, RaceSeat } from './state.ts';

const PLACES = 3;
/** A heat that someone was not there for from its start counts as this much of their others. */
const MISSED_SHARE = 0.85;

/** Two are always left with no place, or the one left would be known to be last. Two alone still have a winner. */
export const placesAmong = (racers: number): number => Math.min(PLACES, Math.max(1, racers - 2));

/** Those who are there, and those who have left a run behind. */
export const racersOf = ({ seats, round }: RaceRoom): RaceSeat[] =>
  seats.filter(({ isAway, plays }) => !isAway || plays[round]);

interface Entry extends Placing {
  rating: number;
  accuracy: number;
}

const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const podiumOf = (entries: Entry[], racers: number): Placing[] =>
  entries
    .filter(({ rating }) => rating > 0)
    .sort((a, b) => b.rating - a.rating || b.accuracy - a.accuracy)
    .slice(0, placesAmong(racers))
    .map(({ number, speed, form }) => ({ number, speed, form: shownForm(form) }));

function entryOf(heat: Heat, round: number, { number, plays }: RaceSeat): Entry | null {
  const run = plays[round];
  if (!run) return null;
  const [speed, usual] = [paceOf(run), heat.usuals[number]];
  const rating = ratingOf(heat, number, speed);
  return {
    ...{ number, rating, accuracy: run.accuracy },
    speed: heat.isFair ? null : speed,
    form: heat.isFair && usual ? rating : null,
  };
}

export const heatPodium = (room: RaceRoom, heat: Heat): Placing[] =>
  podiumOf(
    room.seats.flatMap((seat) => entryOf(heat, room.round, seat) ?? []),
    racersOf(room).length,
  );

/** A heat that only set a racer's pace is held against their best of the race, so it does not pay to dawdle in it. */
function overallEntry(heats: Heat[], isFair: boolean, seat: RaceSeat): Entry[] {
  const best = Math.max(1, ...Object.values(seat.plays).map((run) => (run ? paceOf(run) : 0)));
  const entries = heats.flatMap((heat, index) => {
    const [entry, run] = [entryOf(heat, index + 1, seat), seat.plays[index + 1]];
    if (!entry || !run?.typed || seat.firstRound > index + 1) return [];
    return isFair && entry.form === null ? { ...entry, rating: Math.min(PAR, paceOf(run) / best) } : entry;
  });
  if (entries.length === 0) return [];
  const missed = heats.length - entries.length;
  const share = (entries.length + MISSED_SHARE * missed) / heats.length;
  const rating = share * meanOf(entries.map((entry) => entry.rating));
  return [
    {
      ...{ number: seat.number, rating, accuracy: meanOf(entries.map(({ accuracy }) => accuracy)) },
      speed: isFair ? null : rating,
      form: isFair && entries.some(({ form }) => form !== null) ? rating : null,
    },
  ];
}

/** By the mean of the heats that have closed. */
export function racePodium({ game, seats }: RaceRoom): Placing[] {
  const heats = game.heats.filter(({ result }) => result);
  if (heats.length < 2) return heats[0]?.result?.podium ?? [];
  const isFair = heats.some((heat) => heat.isFair);
  const entries = seats.flatMap((seat) => overallEntry(heats, isFair, seat));
  return podiumOf(entries, entries.length);
}
