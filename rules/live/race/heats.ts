// How a race goes from one step to the next.
import { speedOf } from '../../typing/run.ts';
import {
  awaited,
  elapsedMs,
  enter,
  hasEveryonePlayed,
  isRevealOver,
  type Moment,
  type Seat,
  timeOf,
  withPause,
} from '../room.ts';
import { heatPodium, racePodium, racersOf } from './podium.ts';
import { type Heat, heatOf, type RacePhrase, type RaceRoom } from './state.ts';

/** Longer than Typing's, since a game that has to poll hears of it late. */
export const RACE_COUNTDOWN_MS = 5_000;
/** Once time is up, games have this long to hand in what was typed. */
export const HAND_IN_MS = 4_000;
const PODIUM_MS = 12_000;
/** A heat leaves time to finish at this many words a minute. */
const LIMIT = { speed: 8, leastMs: 30_000 };

type Timed = Pick<Seat, 'timeFactor'>;

export const msToType = (letters: number, speed: number): number => speedOf(letters, 1) / speed;

export const standardMsOf = ({ letterCount }: RacePhrase): number =>
  Math.max(LIMIT.leastMs, 1000 * Math.ceil(msToType(letterCount, LIMIT.speed) / 1000));

/** From the end of the countdown, and so negative during it. */
export const heatMsOf = ({ clock }: RaceRoom, moment: Moment): number =>
  elapsedMs(clock, moment) - RACE_COUNTDOWN_MS;

/** When a seat must stop typing. */
export const limitOf = (heat: Heat & { phrase: RacePhrase }, seat: Timed): number =>
  Math.min(timeOf(seat, standardMsOf(heat.phrase)), heat.calledAtMs ?? Infinity);

export function raceStepMs(room: RaceRoom, seat: Timed): number {
  const heat = heatOf(room);
  if (heat && room.phase === 'ASKING') return RACE_COUNTDOWN_MS + limitOf(heat, seat);
  return room.phase === 'REVEALED' && room.settings.advancesItself ? PODIUM_MS : Infinity;
}

export function isRaceDue(room: RaceRoom, moment: Moment): boolean {
  if (room.clock.pausedAt !== null) return false;
  const standardMs = raceStepMs(room, { timeFactor: 1 });
  if (room.phase !== 'ASKING') return isRevealOver(room, standardMs, moment);
  const longestMs = Math.max(standardMs, ...awaited(room).map((seat) => raceStepMs(room, seat)));
  return hasEveryonePlayed(room) || elapsedMs(room.clock, moment) > longestMs + HAND_IN_MS;
}

function withHeat<Any extends RaceRoom>(room: Any, change: Partial<Heat>): Any {
  const heats = room.game.heats.map((heat, index) =>
    index + 1 === room.round ? { ...heat, ...change } : heat,
  );
  return { ...room, game: { ...room.game, heats } };
}

function withResult<Any extends RaceRoom>(room: Any, moment: Moment): Any {
  const heat = heatOf(room);
  if (!heat) throw new RangeError('No heat is open.');
  const lastedMs = Math.max(0, heatMsOf(room, moment));
  return withHeat(room, { result: { lastedMs, podium: heatPodium(room, heat) } });
}

const finish = <Any extends RaceRoom>(room: Any, now: number): Any =>
  enter({ ...room, game: { ...room.game, podium: racePodium(room) } }, 'ENDED', now);

export const hasHeatsLeft = ({ round, game }: RaceRoom): boolean => round < game.heatCount;

function startHeat<Any extends RaceRoom>(room: Any, now: number, usuals: Heat['usuals']): Any {
  const present = room.seats.filter(({ isAway }) => !isAway);
  const known = present.filter(({ number }) => usuals[number]);
  const heat: Heat = { usuals, isFair: known.length > 0 && 2 * known.length >= present.length };
  const game = { ...room.game, heats: [...room.game.heats, heat] };
  return enter({ ...room, round: room.round + 1, game }, 'ASKING', now);
}

/** The host only calls time: the heat closes when what everyone has typed is in, so that it can still win a place. */
function callTime<Any extends RaceRoom>(room: Any, moment: Moment): Any {
  const isCalled = heatOf(room)?.calledAtMs !== undefined;
  const running = withPause(room, false, moment.now);
  return isCalled ? running : withHeat(running, { calledAtMs: Math.max(0, heatMsOf(room, moment)) });
}

/** Starts a heat against these usual speeds, brings the open one to a close, or ends the race. */
export function advanceRace<Any extends RaceRoom>(room: Any, moment: Moment, usuals: Heat['usuals']): Any {
  if (room.phase === 'ENDED') return room;
  if (room.phase !== 'ASKING')
    return hasHeatsLeft(room) ? startHeat(room, moment.now, usuals) : finish(room, moment.now);
  if (!isRaceDue(room, moment)) return callTime(room, moment);
  return enter(withResult(room, moment), 'REVEALED', moment.now);
}

/** The open heat counts only if most have handed it in. */
export function endRace<Any extends RaceRoom>(room: Any, moment: Moment): Any {
  if (room.phase === 'ENDED') return room;
  const counts = room.phase === 'ASKING' && 2 * awaited(room).length < racersOf(room).length;
  return finish(counts ? withResult(room, moment) : room, moment.now);
}
