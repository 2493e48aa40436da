import { setTimeout } from 'node:timers/promises';
import type { DataSource } from 'typeorm';

export const DAY_MS = 86_400_000;
export const BATCH_ROWS = 200;
const BETWEEN_BATCHES_MS = 20;
const LONGEST_REST_MS = 1_000;

export interface Sweep {
  db: DataSource;
  now: number;
  signal?: AbortSignal;
}

/**
 * Players' requests go in between, even on the embedded database's one connection. The rest is longer than the work
 * begun at `startedAt`, or each of a turn's statements would wait for a batch of its own.
 */
export const rest = (startedAt = performance.now()): Promise<void> =>
  setTimeout(BETWEEN_BATCHES_MS + Math.min(2 * (performance.now() - startedAt), LONGEST_REST_MS));

export interface Chore {
  table: string;
  key?: string;
  /** Which rows, in SQL. */
  where: string;
  /** A further condition, tried only on the rows of a batch, once they are locked. */
  onlyIf?: string;
  /** Assignments that take a row out of `where`. Without them it is deleted. */
  set?: string;
  /** How many rows a batch has, if they are too heavy for the usual number. */
  atOnce?: number;
}

/** Each batch is one statement, and passes over what a player or another server holds. Gives the rows changed. */
export async function inBatches(
  { db, signal }: Sweep,
  { table, key = 'id', where, onlyIf = 'true', set, atOnce = BATCH_ROWS }: Chore,
  parameters: unknown[],
): Promise<number> {
  const sql = `
    WITH batch AS MATERIALIZED (SELECT ${key} FROM ${table} WHERE ${where} LIMIT ${atOnce} FOR UPDATE SKIP LOCKED),
    ready AS MATERIALIZED (SELECT ${key} FROM batch ${table} WHERE ${onlyIf}),
    done AS (
      ${set ? `UPDATE ${table} SET ${set}` : `DELETE FROM ${table}`} WHERE ${key} IN (TABLE ready) RETURNING 1
    ) SELECT count(*)::int AS rows FROM done`;
  let total = 0;
  while (!signal?.aborted) {
    const startedAt = performance.now();
    const [{ rows }] = await db.query<[{ rows: number }]>(sql, parameters);
    total += rows;
    if (rows > 0) await rest(startedAt);
    if (rows < atOnce) break;
  }
  return total;
}
