import { MoreThan } from 'typeorm';
import { readJoinCode } from '../../../rules/classes/join-code.ts';
import { AttemptCounterRow } from '../../entities/attempt-counter.ts';
import { ClassRow } from '../../entities/class.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { count, forgetExpired, keyOf } from '../accounts/throttle.ts';

const MISSES_PER_ADDRESS = 60;
const KNOWN_FOR_MS = 7 * 24 * 3_600_000;

const knownKey = (address: string, code: string): string => keyOf('known code', address, code);

/** A code that an address already knows is no guess, so one pupil's guessing cannot lock out their class. */
export async function rememberCode({ db, clock, address }: Context, code: string): Promise<void> {
  const known = { key: knownKey(address, code), attempts: 0, resetsAt: new Date(clock.now() + KNOWN_FOR_MS) };
  await db.manager.upsert(AttemptCounterRow, known, ['key']);
}

/** Counts a guess before looking it up, so that guesses sent together cannot slip past, and takes a right one back. */
export async function findByCode(context: Context, typed: string): Promise<ClassRow> {
  const { db, clock, address } = context;
  const code = readJoinCode(typed);
  if (!code) throw new Failure('CLASS_CODE_UNKNOWN');
  const now = clock.now();
  const key = keyOf('codes', address);
  const isGuess = !(await db.manager.existsBy(AttemptCounterRow, {
    key: knownKey(address, code),
    resetsAt: MoreThan(new Date(now)),
  }));
  if (isGuess) {
    await forgetExpired(db.manager, now);
    const { attempts, resetsAt } = await count(db.manager, key, now);
    if (attempts > MISSES_PER_ADDRESS)
      throw new Failure('TOO_MANY_CODES', { retryAfterMs: resetsAt.getTime() - now });
  }
  const found = await db.manager.findOneBy(ClassRow, { code });
  if (!found) throw new Failure('CLASS_CODE_UNKNOWN');
  if (isGuess) {
    await rememberCode(context, code);
    await db.manager.decrement(AttemptCounterRow, { key }, 'attempts', 1);
  }
  return found;
}
