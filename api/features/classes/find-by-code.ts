import { setTimeout as sleep } from 'node:timers/promises';
import { type EntityManager, IsNull, MoreThan } from 'typeorm';
import { readJoinCode } from '../../../rules/classes/join-code.ts';
import { ClassRow } from '../../entities/class.ts';
import { AttemptCounterRow } from '../../entities/login.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { FairQueue } from '../../platform/limits/fair-queue.ts';
import { keyOf } from '../accounts/index.ts';

const MISS_MS = 100;
const KNOWN_FOR_MS = 15 * 60_000;

/** Guessing is slowed and never locked, since a lock would shut out the class: a miss keeps the only place a while. */
const guesses = new FairQueue({ places: 1, mostWaiting: 1_000, slowsDebtors: true });

const knownKey = (address: string, code: string): string => keyOf('known code', address, code);

/** A code that an address has just been shown or got right is no guess, so a class that is joining waits behind none. */
export async function rememberCode({ db, clock, address }: Context, code: string): Promise<void> {
  const known = { key: knownKey(address, code), attempts: 0, resetsAt: new Date(clock.now() + KNOWN_FOR_MS) };
  await db.manager.upsert(AttemptCounterRow, known, ['key']);
}

/** Looks up a class's code or a room's. Null if there is nothing at it. */
export async function guessCode<Found>(
  context: Context,
  typed: string,
  lookUp: (code: string) => Promise<Found | null>,
): Promise<Found | null> {
  const { db, clock, address, ticket } = context;
  const code = readJoinCode(typed);
  if (!code) return null;
  const isKnown = await db.manager.existsBy(AttemptCounterRow, {
    key: knownKey(address, code),
    resetsAt: MoreThan(new Date(clock.now())),
  });
  if (isKnown) return lookUp(code);
  const found = await ticket.aside((asker) =>
    guesses.run(asker, async () => (await lookUp(code)) ?? sleep(MISS_MS, null)),
  );
  if (found) await rememberCode(context, code);
  return found;
}

export const classAtCode = (manager: EntityManager, code: string): Promise<ClassRow | null> =>
  manager.findOneBy(ClassRow, { code, archivedAt: IsNull() });

export async function findByCode(context: Context, typed: string): Promise<ClassRow> {
  const found = await guessCode(context, typed, (code) => classAtCode(context.db.manager, code));
  if (!found) throw new Failure('CLASS_CODE_UNKNOWN');
  return found;
}
