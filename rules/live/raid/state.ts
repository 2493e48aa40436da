import type { Monster } from '../../battle/state.ts';
import type { Level } from '../../level.ts';
import type { Dealt, Response } from '../../questions/kind.ts';
import type { Card } from '../../questions/question.ts';
import type { Room, Seat } from '../room.ts';

export const QUESTION_RANGE = { min: 1, max: 50 };
export const SECONDS_RANGE = { min: 1, max: 600 };

export type Power = 'DOUBLE_STRIKE' | 'MEND';

export interface Cast {
  isRight: boolean;
  power?: Power;
}

export interface RaidSeat extends Seat<Cast> {
  /** To the current round. */
  response: Response | null;
}

/** The players that a round counts, and what they did. */
export interface Count {
  counted: number;
  answered: number;
  right: number;
  strikes: number;
  mends: number;
}

export interface Volley extends Count {
  /** To the boss, and what is left over to its hoard. */
  damage: number;
  plunder: number;
  blow: number;
  mended: number;
  teams: Pick<Count, 'counted' | 'right'>[];
}

export interface Round {
  /** Its place in the deck. */
  card: number;
  isComeback: boolean;
  isSkipped?: boolean;
  /** How far into it the host called time. */
  calledAtMs?: number;
  volley?: Volley;
  /** The seats that the volley counted though they gave no answer. It is for the teacher's results alone. */
  silent?: number[];
}

/** How many gave one answer. */
export interface TallyLine {
  optionId: string | null;
  part: string | null;
  text: string;
  imageId: string | null;
  isRight: boolean;
  count: number;
}

export interface Raid {
  type: 'RAID';
  level: Level;
  questionMs: number | null;
  boss: Pick<Monster, 'names' | 'look' | 'zone'>;
  /** Played and still to come, from round 1. */
  rounds: Round[];
  /** The current round's. */
  dealt: Dealt | null;
  tally: TallyLine[];
}

export interface RaidRoom extends Room<Raid, RaidSeat> {
  deck: Card[];
}

export const roundOf = ({ game, round }: Pick<RaidRoom, 'game' | 'round'>): Round | undefined =>
  game.rounds[round - 1];

/** The question on the scroll, while there is one. */
export function scrollOf(room: RaidRoom): { card: Card; dealt: Dealt } | null {
  const card = room.deck[roundOf(room)?.card ?? -1];
  return card && room.game.dealt ? { card, dealt: room.game.dealt } : null;
}

/** The numbers of the rounds that have been revealed. */
export const revealedRounds = ({ rounds }: Raid): number[] =>
  rounds.map(({ volley }, index) => (volley ? index + 1 : 0)).filter(Boolean);
