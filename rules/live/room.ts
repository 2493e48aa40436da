// What every live game shares: a room, its seats and the clock of its round.
import { type ClassPause, unpausedMs } from '../lessons/pauses.ts';
import type { Locale } from '../locale.ts';

export const MAX_SEATS = 250;
export const TEAM_RANGE = { min: 2, max: 4 };
export const ABANDONED_AFTER_MS = 2 * 3_600_000;

/** What is sent just in time may take this long to arrive. */
export const NETWORK_GRACE_MS = 750;

export type Phase = 'LOBBY' | 'ASKING' | 'REVEALED' | 'ENDED';

export interface RoomSettings {
  /** The language of generated names. */
  locale: Locale;
  teamCount: number | null;
  advancesItself: boolean;
  allowsGuests: boolean;
  generatesNames: boolean;
  isLocked: boolean;
}

/** It starts afresh with each step, in steady time. */
export interface RoundClock {
  startedAt: number;
  pauses: ClassPause[];
  pausedAt: number | null;
}

export interface Seat<Play = unknown> {
  playerId: string;
  /** From 1, in order of arrival. */
  number: number;
  /** From 1. */
  team: number | null;
  /** The first round that they saw from its start. */
  firstRound: number;
  isAway: boolean;
  /** How many times the room's time they have. Null is no limit. */
  timeFactor: number | null;
  /** By round. */
  plays: Partial<Record<number, Play>>;
}

export interface Room<Game = unknown, Seated extends Seat = Seat> {
  phase: Phase;
  step: number;
  /** From 1, and 0 in the lobby. */
  round: number;
  settings: RoomSettings;
  clock: RoundClock;
  game: Game;
  seats: Seated[];
}

/** An instant of steady time, and when the server has been away. */
export interface Moment {
  now: number;
  stoppages: readonly ClassPause[];
}

export const clockFrom = (now: number): RoundClock => ({ startedAt: now, pauses: [], pausedAt: null });

export const elapsedMs = ({ startedAt, pauses, pausedAt }: RoundClock, { now, stoppages }: Moment): number =>
  unpausedMs([...pauses, ...stoppages], startedAt, Math.min(now, pausedAt ?? now));

export const isUnderWay = ({ phase }: Room): boolean => phase === 'ASKING' || phase === 'REVEALED';

export function withPause<Any extends Room>(room: Any, isPaused: boolean, now: number): Any {
  const { startedAt, pauses, pausedAt } = room.clock;
  if (!isUnderWay(room) || isPaused === (pausedAt !== null)) return room;
  return pausedAt === null
    ? { ...room, clock: { startedAt, pauses, pausedAt: now } }
    : { ...room, clock: { startedAt, pauses: [...pauses, { from: pausedAt, until: now }], pausedAt: null } };
}

export const enter = <Any extends Room>(room: Any, phase: Phase, now: number): Any => ({
  ...room,
  phase,
  step: room.step + 1,
  clock: clockFrom(now),
});

/** Those whom the open round still waits for. */
export const awaited = <Seated extends Seat>({ seats, round }: Room<unknown, Seated>): Seated[] =>
  seats.filter(({ isAway, plays }) => !isAway && !plays[round]);

/** A seat's time for a round that gives everyone else `standardMs`. */
export const timeOf = ({ timeFactor }: Pick<Seat, 'timeFactor'>, standardMs: number | null): number =>
  (standardMs ?? Infinity) * (timeFactor ?? Infinity);

/** When most of those who were playing vanish together, it is the network that has gone, and they will be back. */
function isCutOff({ seats, round }: Room): boolean {
  const missing = seats.filter(
    ({ plays, firstRound }) => !plays[round] && (plays[round - 1] ?? firstRound === round),
  );
  return missing.length > seats.filter(({ plays }) => plays[round]).length;
}

export const hasEveryonePlayed = (room: Room): boolean =>
  awaited(room).length === 0 && room.seats.some(({ plays }) => plays[room.round]) && !isCutOff(room);

/** A room never goes on to a round with nobody there to see it. */
export const isRevealOver = ({ clock, seats }: Room, revealMs: number, moment: Moment): boolean =>
  elapsedMs(clock, moment) >= revealMs && seats.some(({ isAway }) => !isAway);

/** Whether everyone who is there has played or has run out of time. */
export function isRoundOver(room: Room, standardMs: number | null, moment: Moment): boolean {
  if (hasEveryonePlayed(room)) return true;
  const left = awaited(room);
  const longestMs = Math.max(standardMs ?? Infinity, ...left.map((seat) => timeOf(seat, standardMs)));
  return elapsedMs(room.clock, moment) > longestMs + NETWORK_GRACE_MS;
}

export function smallestTeam({ settings: { teamCount }, seats }: Room): number | null {
  if (teamCount === null) return null;
  const sizes = Array.from(
    { length: teamCount },
    (_, index) => seats.filter(({ team }) => team === index + 1).length,
  );
  return sizes.indexOf(Math.min(...sizes)) + 1;
}
