import { setTimeout } from 'node:timers/promises';
import type { DataSource, EntityManager } from 'typeorm';
import { atMost } from '../../platform/at-most.ts';
import { isEmbedded } from '../../platform/database/open.ts';
import { SUBJECT_SHOWN } from './shown.ts';

const BANK_LOCK = 0x494d5054;
const TRY_EVERY_MS = 100;

type Work<Result> = (manager: EntityManager) => Promise<Result>;

const queues = new WeakMap<DataSource, ReturnType<typeof atMost>>();

/** The work runs on the connection that holds the lock, so it cannot go on once the lock is lost. */
async function amongServers<Result>(db: DataSource, work: Work<Result>): Promise<Result> {
  const runner = db.createQueryRunner();
  const tryLock = async (): Promise<boolean> =>
    (await runner.manager.query<[{ got: boolean }]>(`SELECT pg_try_advisory_lock(${BANK_LOCK}) AS got`))[0]
      .got;
  try {
    while (!(await tryLock())) await setTimeout(TRY_EVERY_MS);
    return await work(runner.manager);
  } finally {
    // This fails only with the connection, which takes the lock with it.
    await runner.query(`SELECT pg_advisory_unlock(${BANK_LOCK})`).catch(() => undefined);
    await runner.release();
  }
}

/**
 * Imports, undos, copies and deletions of subjects take turns, across many transactions. Players never wait for it.
 * The lock dies with its holder, so whatever the next one finds unfinished has been abandoned.
 */
export function withBankLock<Result>(db: DataSource, work: Work<Result>): Promise<Result> {
  const inTurn = queues.get(db) ?? atMost(1);
  queues.set(db, inTurn);
  return inTurn(() => (isEmbedded(db) ? work(db.manager) : amongServers(db, work)));
}

const WHAT_SHOWS = `SELECT md5(string_agg(id::text, '' ORDER BY id)) AS mark
  FROM (SELECT id FROM imports WHERE state = 'WHOLE' UNION ALL SELECT id FROM subjects WHERE ${SUBJECT_SHOWN}) shown`;

/** A read in many statements would hold half of an import that came or went meanwhile, so then it is done again. */
export async function readWhole<Result>(db: DataSource, read: Work<Result>): Promise<Result> {
  const whatShows = async (): Promise<string | null> =>
    (await db.query<[{ mark: string | null }]>(WHAT_SHOWS))[0].mark;
  const before = await whatShows();
  const result = await read(db.manager);
  return before === (await whatShows()) ? result : withBankLock(db, read);
}

/** The same lock, until the end of a transaction. Only for migrations, which no request runs beside when embedded. */
export async function lockBank(manager: EntityManager): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock($1)', [BANK_LOCK]);
}
