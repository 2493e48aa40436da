import { type EntityManager, Like } from 'typeorm';
import { AttemptCounterRow, KnownDeviceRow } from '../../entities/login.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';

const WINDOW_MS = 5 * 60_000;
/** At one address, or on one device that the account knows. */
const PER_NAME_AND_PLACE = 8;
const PER_NAME = 40;
// An address is never locked, since a class shares one. Past this many misses, each name just gets fewer tries.
const BUSY_ADDRESS = 150;
const PER_NAME_AT_BUSY_ADDRESS = 2;

interface Counter {
  attempts: number;
  resetsAt: Date;
}

export const keyOf = (...parts: string[]): string => sha256(JSON.stringify(parts));

/**
 * A count that would outlast its window was made before the clock was set back, and goes too. Waiting for a counter that
 * another sign-in holds could deadlock with it, so those are left for next time.
 */
async function forgetExpired(manager: EntityManager, now: number): Promise<void> {
  await manager.query(
    `DELETE FROM attempt_counters WHERE key IN (
       SELECT key FROM attempt_counters WHERE resets_at <= $1 OR attempts > 0 AND resets_at > $2 FOR UPDATE SKIP LOCKED
     )`,
    [new Date(now), new Date(now + 2 * WINDOW_MS)],
  );
}

async function count(manager: EntityManager, key: string, now: number): Promise<Counter> {
  const [counter] = await manager.query<[Counter]>(
    `INSERT INTO attempt_counters AS counter (key, attempts, resets_at) VALUES ($1, 1, $2)
     ON CONFLICT (key) DO UPDATE SET attempts = counter.attempts + 1
     RETURNING attempts, resets_at AS "resetsAt"`,
    [key, new Date(now + WINDOW_MS)],
  );
  return counter;
}

export async function rememberDevice(
  manager: EntityManager,
  playerId: string,
  device: string,
  now: number,
): Promise<void> {
  const known = { pairHash: keyOf(playerId, device), playerId, signedInAt: new Date(now) };
  await manager.upsert(KnownDeviceRow, known, ['pairHash']);
}

/** The caller's device, if it has signed in to that account before. */
export async function knownDevice(
  { db, cookie: { device } }: Context,
  playerId: string,
): Promise<string | null> {
  return device && (await db.manager.existsBy(KnownDeviceRow, { pairHash: keyOf(playerId, device) }))
    ? device
    : null;
}

/**
 * Counts a sign-in before its password is checked, so that guesses sent together cannot slip past, or refuses it. A
 * known device answers only for its own. Returns the function that takes the attempt back.
 */
export async function countAttempt(
  { db, clock }: Services,
  name: string,
  address: string,
  device: string | null = null,
): Promise<() => Promise<void>> {
  const now = clock.now();
  const counted: string[] = [];
  await forgetExpired(db.manager, now);
  // The manager's own transaction, which stays committed when the sign-in then fails.
  await db.manager.transaction(async (manager) => {
    async function countUpTo(limit: number, key: string): Promise<number> {
      const { attempts, resetsAt } = await count(manager, key, now);
      if (attempts > limit)
        throw new Failure('TOO_MANY_ATTEMPTS', { retryAfterMs: resetsAt.getTime() - now });
      counted.push(key);
      return attempts;
    }
    const ofName = keyOf('name', name);
    if (device) return countUpTo(PER_NAME_AND_PLACE, ofName + keyOf('device', device));
    const isBusy = (await countUpTo(Infinity, keyOf('address', address))) > BUSY_ADDRESS;
    await countUpTo(PER_NAME, ofName);
    return countUpTo(
      isBusy ? PER_NAME_AT_BUSY_ADDRESS : PER_NAME_AND_PLACE,
      ofName + keyOf('address', address),
    );
  });
  return async () => {
    for (const key of counted) await db.manager.decrement(AttemptCounterRow, { key }, 'attempts', 1);
  };
}

/** Unlocks a name at every address and device, since its pairs' keys start with its own. */
export async function forgetAttempts(manager: EntityManager, name: string): Promise<void> {
  const key = keyOf('name', name);
  // Its own counter goes first: that is the order in which a sign-in locks them.
  await manager.delete(AttemptCounterRow, { key });
  await manager.delete(AttemptCounterRow, { key: Like(`${key}%`) });
}
