import { randomBytes, randomInt } from 'node:crypto';
import type { DataSource } from 'typeorm';
import type { Random } from '../../rules/random.ts';

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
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

export const systemClock: Clock = { now: () => Date.now() };

/** The widest power of two that `randomInt` takes. It draws from a buffer, so most calls never leave JavaScript. */
const RANDOM_STEPS = 2 ** 47;

export const systemEntropy: Entropy = {
  random: () => randomInt(RANDOM_STEPS) / RANDOM_STEPS,
  bytes: (count) => randomBytes(count),
};
