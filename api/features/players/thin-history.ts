import type { EntityManager } from 'typeorm';
import { paced } from '../../platform/slices.ts';

const OWN = 'player_id = $1';

/** The answers that marks stand on go only with the account, so that a deletion that is cut short changes no mark. */
const IS_UNMARKED = `(assignment_id = ANY(ARRAY(SELECT assignment_id FROM papers WHERE ${OWN}))) IS NOT TRUE`;

/** What grows with play, and how many rows make a slice. Parts come before their battles, which have the rest. */
const HISTORY: [table: string, where: string, rows: number][] = [
  ['answers', `${OWN} AND ${IS_UNMARKED}`, 2_000],
  ['memories', OWN, 2_000],
  ['misses', `battle_id = ANY(ARRAY(SELECT id FROM battles WHERE ${OWN}))`, 1_000],
  ['battles', `${OWN} AND outcome <> 'PLAYING'`, 100],
  ['typing_runs', `${OWN} AND finished_at IS NOT NULL`, 500],
  ['mastermind_games', `${OWN} AND finished_at IS NOT NULL`, 1_000],
];

async function* deletions(manager: EntityManager, playerId: string): AsyncGenerator<void> {
  for (const [table, where, rows] of HISTORY) {
    const sql = `
      WITH slice AS (SELECT ARRAY(SELECT ctid FROM ${table} WHERE ${where} LIMIT ${rows}) AS places),
      gone AS (
        DELETE FROM ${table} WHERE ctid = ANY((SELECT places FROM slice WHERE cardinality(places) = ${rows})::tid[])
        RETURNING 1
      ) SELECT count(*)::int FROM gone`;
    while ((await manager.query<[{ count: number }]>(sql, [playerId]))[0].count > 0) yield;
  }
}

/**
 * Deletes whole slices of the history of a player who is about to be deleted, until what is left is light enough to
 * go with the account in one transaction. A short history is not touched.
 */
export async function thinHistory(manager: EntityManager, playerId: string): Promise<void> {
  const steps = paced(deletions(manager, playerId));
  while (!(await steps.next()).done);
}
