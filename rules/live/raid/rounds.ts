// How a raid goes from one step to the next.
import type { Answer, AnswerFault } from '../../questions/kind.ts';
import { judge, type Judgement, kindOf } from '../../questions/question.ts';
import type { Random } from '../../random.ts';
import {
  elapsedMs,
  enter,
  isRevealOver,
  isRoundOver,
  type Moment,
  NETWORK_GRACE_MS,
  type Seat,
  timeOf,
  withPause,
} from '../room.ts';
import { chargeOf, FULL_CHARGE, volleyOf } from './fight.ts';
import {
  type Count,
  type Power,
  type RaidRoom,
  type RaidSeat,
  revealedRounds,
  type Round,
  roundOf,
  scrollOf,
} from './state.ts';
import { tallyOf } from './tally.ts';

const REVEAL = { ms: 10_000, msPerLetter: 50, longestMs: 30_000 };
const SILENT_ROUNDS = 2;
/** For the call to reach every screen, and for their answers to come back. */
const LAST_CALL_MS = 2 * NETWORK_GRACE_MS;

export interface Turning {
  now: number;
  random: Random;
  blockedWords: readonly string[];
}

const withRound = (room: RaidRoom, change: Partial<Round>): Round[] =>
  room.game.rounds.map((round) => (round === roundOf(room) ? { ...round, ...change } : round));

const finish = <Any extends RaidRoom>(room: Any, now: number): Any =>
  enter({ ...room, game: { ...room.game, dealt: null, tally: [] } }, 'ENDED', now);

function askNext<Any extends RaidRoom>(room: Any, { now, random }: Turning): Any {
  const round = room.round + 1;
  const card = room.deck[roundOf({ ...room, round })?.card ?? -1];
  if (!card) return finish(room, now);
  const game = { ...room.game, dealt: kindOf(card).deal(card, random, String(round)), tally: [] };
  const seats = room.seats.map((seat) => ({ ...seat, response: null }));
  return enter({ ...room, round, game, seats }, 'ASKING', now);
}

/**
 * Whoever answers counts. Silence is a miss only from someone who was there for all the round, and who has not been
 * silent for so long that they have probably left a screen open.
 */
function counts({ game, round }: RaidRoom, { plays, isAway, firstRound }: RaidSeat): boolean {
  const recent = revealedRounds(game).slice(-SILENT_ROUNDS);
  const silences = recent.filter((past) => past >= firstRound && !plays[past]).length;
  return Boolean(plays[round]) || (!isAway && firstRound <= round && silences < SILENT_ROUNDS);
}

function countOf(seats: RaidSeat[], round: number): Count {
  const casts = seats.flatMap(({ plays }) => plays[round] ?? []);
  const hits = casts.filter(({ isRight }) => isRight);
  return {
    counted: seats.length,
    answered: casts.length,
    right: hits.length,
    strikes: hits.filter(({ power }) => power === 'DOUBLE_STRIKE').length,
    mends: hits.filter(({ power }) => power === 'MEND').length,
  };
}

function reveal<Any extends RaidRoom>(room: Any, { now, blockedWords }: Turning): Any {
  const [round, scroll] = [roundOf(room), scrollOf(room)];
  if (!round || !scroll) throw new RangeError('No round is open.');
  const seats = room.seats.filter((seat) => counts(room, seat));
  const count = countOf(seats, room.round);
  const teams = Array.from({ length: room.settings.teamCount ?? 0 }, (_, index) => {
    const members = seats.filter(({ team }) => team === index + 1);
    return { counted: members.length, right: countOf(members, room.round).right };
  });
  const rounds = withRound(room, {
    volley: { ...volleyOf(room.game, count, round.isComeback), teams },
    silent: seats.filter(({ plays }) => !plays[room.round]).map(({ number }) => number),
  });
  if (!round.isComeback && 2 * count.right < count.counted)
    rounds.push({ card: round.card, isComeback: true });
  const responses = seats.flatMap(({ response }) => (response ? [response] : []));
  const tally = tallyOf(scroll.card, scroll.dealt, responses, blockedWords);
  return enter({ ...room, game: { ...room.game, rounds, tally } }, 'REVEALED', now);
}

/** Starts, closes the round, or goes on. */
export function advanceRaid<Any extends RaidRoom>(room: Any, turning: Turning): Any {
  if (room.phase === 'ENDED') return room;
  return room.phase === 'ASKING' ? reveal(room, turning) : askNext(room, turning);
}

/** Everyone's time runs out at once, so that what they have chosen and not cast is still sent. */
export function callTime<Any extends RaidRoom>(room: Any, moment: Moment): Any {
  const running = withPause(room, false, moment.now);
  if (roundOf(room)?.calledAtMs !== undefined) return running;
  const rounds = withRound(room, { calledAtMs: elapsedMs(room.clock, moment) });
  return { ...running, game: { ...room.game, rounds } };
}

export function skipQuestion<Any extends RaidRoom>(room: Any, turning: Turning): Any {
  if (room.phase !== 'ASKING') return room;
  return askNext({ ...room, game: { ...room.game, rounds: withRound(room, { isSkipped: true }) } }, turning);
}

/** Spells that have been cast still land. */
export function endRaid<Any extends RaidRoom>(room: Any, turning: Turning): Any {
  if (room.phase === 'ENDED') return room;
  const hasCasts = room.phase === 'ASKING' && room.seats.some(({ plays }) => plays[room.round]);
  return finish(hasCasts ? reveal(room, turning) : room, turning.now);
}

const calledAtMsOf = (room: RaidRoom): number => roundOf(room)?.calledAtMs ?? Infinity;

function revealMsOf(room: RaidRoom): number {
  if (room.phase !== 'REVEALED' || !room.settings.advancesItself) return Infinity;
  const letters = scrollOf(room)?.card.explanation?.length ?? 0;
  return Math.min(REVEAL.longestMs, REVEAL.ms + letters * REVEAL.msPerLetter);
}

/** How long the step lasts for a seat. Infinite if only the host ends it. */
export const raidStepMs = (room: RaidRoom, seat: Pick<Seat, 'timeFactor'>): number =>
  room.phase === 'ASKING'
    ? Math.min(timeOf(seat, room.game.questionMs), calledAtMsOf(room))
    : revealMsOf(room);

/** Whether it should advance with no word from the host. */
export function isRaidDue(room: RaidRoom, moment: Moment): boolean {
  if (room.clock.pausedAt !== null) return false;
  if (room.phase !== 'ASKING') return isRevealOver(room, revealMsOf(room), moment);
  const isCallOver = elapsedMs(room.clock, moment) > calledAtMsOf(room) + LAST_CALL_MS;
  return isCallOver || isRoundOver(room, room.game.questionMs, moment);
}

export interface Casting {
  round: number;
  answer: Answer;
  power?: Power | null;
}

export type CastFault = AnswerFault | 'ROUND_CLOSED' | 'POWER_NOT_CHARGED';

/** A pause refuses nothing, since an answer may be on its way when the host presses. */
export function judgeCast(
  room: RaidRoom,
  seat: RaidSeat,
  { round, answer, power }: Casting,
  moment: Moment,
): Judgement | CastFault {
  const scroll = room.phase === 'ASKING' && round === room.round && scrollOf(room);
  const isLate = elapsedMs(room.clock, moment) > timeOf(seat, room.game.questionMs) + NETWORK_GRACE_MS;
  if (!scroll || isLate) return 'ROUND_CLOSED';
  if (power && chargeOf(room.game, seat) < FULL_CHARGE) return 'POWER_NOT_CHARGED';
  const response = kindOf(scroll.card).respond(scroll.dealt, answer);
  return typeof response === 'string' ? response : judge(scroll.card, response);
}
