import type { Level } from '../../level.ts';
import type { Flaw } from '../../typing/run.ts';
import type { Room, Seat } from '../room.ts';

export const HEAT_RANGE = { min: 1, max: 5 };
export const USUAL_HEATS = 3;

/** The race's own copy of a phrase. */
export interface RacePhrase {
  id: string;
  /** Each character takes one keystroke. */
  text: string;
  letterCount: number;
  level: Level;
  language: string;
  imageId: string | null;
  imageAlt: string | null;
}

/** What a player handed in for one heat, which may be the start of the phrase or none of it. */
export interface Run {
  typed: number;
  /** As Typing counts them, over the player's own time. An unfinished run's ends when time is up. */
  wordsPerMinute: number;
  accuracy: number;
  flaw: Flaw | null;
  /** The letters that moved them, and the time of the heat that those are held to have taken. */
  strides: number;
  heatMs: number;
}

export interface Placing {
  /** The seat's. */
  number: number;
  /** In words a minute. Null in a fair race, where it could name a slow typist. */
  speed: number | null;
  /** Their speed over their usual one. Null unless that is what they ran against, and when it is below par. */
  form: number | null;
}

export interface Heat {
  /** By seat's number, in words a minute, for those who have one. Empty unless the race is fair. */
  usuals: Partial<Record<number, number>>;
  /** A fair race's heat is not, while most have no usual speed. */
  isFair: boolean;
  /** When the host called time, from the end of the countdown. */
  calledAtMs?: number;
  /** Set as it closes. */
  result?: { lastedMs: number; podium: Placing[] };
}

export interface Race {
  type: 'RACE';
  isFair: boolean;
  heatCount: number;
  /** Those that have begun. */
  heats: Heat[];
  /** The whole race's, once it has ended. */
  podium: Placing[];
}

export type RaceSeat = Seat<Run>;

export interface RaceRoom extends Room<Race, RaceSeat> {
  /** One for each heat. */
  deck: RacePhrase[];
}

/** The heat of that number, if it has begun. */
export function heatOf(
  { game, deck, round }: Pick<RaceRoom, 'game' | 'deck' | 'round'>,
  number = round,
): (Heat & { phrase: RacePhrase }) | null {
  const [heat, phrase] = [game.heats[number - 1], deck[number - 1]];
  return heat && phrase ? { ...heat, phrase } : null;
}
