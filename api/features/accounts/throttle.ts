import { type EntityManager, Like } from 'typeorm';
import { AttemptCounterRow } from '../../entities/attempt-counter.ts';
import { Failure } from '../../platform/errors.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';

const WINDOW_MS = 5 * 60_000;
const PER_NAME_AND_ADDRESS = 8;
const PER_NAME = 40;
// An address is never locked, since a class shares one. Past this many misses, each name just gets fewer tries.
const BUSY_ADDRESS = 150;
const PER_NAME_AT_BUSY_ADDRESS = 2;

interface Counter {
  attempts: number;
  resetsAt: Date;
}

export const keyOf = (...parts: string[]): string => sha256(JSON.stringify(parts));

/** Waiting for a counter that another sign-in holds could deadlock with it, so those are left for next time. */
export async function forgetExpired(manager: EntityManager, now: number): Promise<void> {
  await manager.query(
    `DELETE FROM attempt_counters
     WHERE key IN (SELECT key FROM attempt_counters WHERE resets_at <= $1 FOR UPDATE SKIP LOCKED)`,
    [new Date(now)],
  );
}

export async function count(manager: EntityManager, key: string, now: number): Promise<Counter> {
  const [counter] = await manager.query<[Counter]>(
    `INSERT INTO attempt_counters AS counter (key, attempts, resets_at) VALUES ($1, 1, $2)
     ON CONFLICT (key) DO UPDATE SET attempts = counter.attempts + 1
     RETURNING attempts, resets_at AS "resetsAt"`,
    [key, new Date(now + WINDOW_MS)],
  );
  return counter;
}

/**
 * Counts a sign-in before its password is checked, so that guesses sent together cannot slip past, or refuses
 * it. Returns the function that takes the attempt back when the password was right.
 */
export async function countAttempt(
  { db, clock }: Services,
  name: string,
  address: string,
): Promise<() => Promise<void>> {
  const now = clock.now();
  const keys = {
    address: keyOf('address', address),
    name: keyOf('name', name),
    pair: keyOf('name', name) + keyOf('address', address),
  };
  await forgetExpired(db.manager, now);
  await db.transaction(async (manager) => {
    const isBusy = (await count(manager, keys.address, now)).attempts > BUSY_ADDRESS;
    const limits = [
      [keys.name, PER_NAME],
      [keys.pair, isBusy ? PER_NAME_AT_BUSY_ADDRESS : PER_NAME_AND_ADDRESS],
    ] as const;
    for (const [key, limit] of limits) {
      const { attempts, resetsAt } = await count(manager, key, now);
      if (attempts > limit)
        throw new Failure('TOO_MANY_ATTEMPTS', { retryAfterMs: resetsAt.getTime() - now });
    }
  });
  return async () => {
    for (const key of Object.values(keys))
      await db.manager.decrement(AttemptCounterRow, { key }, 'attempts', 1);
  };
}

/** Unlocks a name at every address, since its pairs' keys start with its own. */
export async function forgetAttempts(manager: EntityManager, name: string): Promise<void> {
  const key = keyOf('name', name);
  // Its own counter goes first: that is the order in which a sign-in locks them.
  await manager.delete(AttemptCounterRow, { key });
  await manager.delete(AttemptCounterRow, { key: Like(`${key}%`) });
}
