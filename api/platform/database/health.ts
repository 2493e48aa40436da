import type { DataSource } from 'typeorm';
import { isDiskFull } from './outage.ts';

// A database behind a cut cable refuses nothing: it just never answers.
const PATIENCE_MS = 3_000;
/** Longer than the game waits to send a write again. */
const FULL_FOR_MS = 15_000;

export type Health = 'ok' | 'disk full' | 'database unreachable';

const lastFull = new WeakMap<DataSource, number>();

/** A Postgres server whose disk is full still answers a read, so only a write that fails can tell. */
export function noteFailure(db: DataSource, error: unknown): void {
  if (isDiskFull(error)) lastFull.set(db, performance.now());
}

export async function healthOf(db: DataSource): Promise<Health> {
  if (performance.now() - (lastFull.get(db) ?? -Infinity) < FULL_FOR_MS) return 'disk full';
  let timer: NodeJS.Timeout | undefined;
  return Promise.race([
    new Promise<Health>((answer) => (timer = setTimeout(answer, PATIENCE_MS, 'database unreachable'))),
    db.query('SELECT 1').then(
      (): Health => 'ok',
      (error: unknown): Health => (isDiskFull(error) ? 'disk full' : 'database unreachable'),
    ),
  ]).finally(() => clearTimeout(timer));
}
