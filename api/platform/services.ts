import { randomBytes, randomInt } from 'node:crypto';
import type { DataSource } from 'typeorm';
import type { ClassPause } from '../../rules/lessons/pauses.ts';
import type { Random } from '../../rules/random.ts';

export interface Clock {
  /** The date, in milliseconds since the epoch. It follows the machine's, wherever that is set. */
  now(): number;
  /** What games and pauses are timed by. It never goes back, so it is ahead of a date that has. */
  steady(): number;
  /** When, in steady time, the server or its database was away. No game's clock counts these. */
  stoppages(): readonly ClassPause[];
}

export interface Entropy {
  random: Random;
  bytes(count: number): Buffer;
}

/** scrypt's parameters. */
export interface PasswordCost {
  N: number;
  r: number;
  p: number;
}

/** Everything that a use case takes from the outside world. */
export interface Services {
  db: DataSource;
  clock: Clock;
  entropy: Entropy;
  /** For new hashes; a stored one names its own. */
  passwordCost?: PasswordCost;
}

/** For commands, which time no game. A server has a `Timekeeper`. */
export const systemClock: Clock = { now: () => Date.now(), steady: () => Date.now(), stoppages: () => [] };

/** The widest power of two that `randomInt` takes. It draws from a buffer, so most calls never leave JavaScript. */
const RANDOM_STEPS = 2 ** 47;

export const systemEntropy: Entropy = {
  random: () => randomInt(RANDOM_STEPS) / RANDOM_STEPS,
  bytes: (count) => randomBytes(count),
};
