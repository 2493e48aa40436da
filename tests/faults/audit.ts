import assert from 'node:assert/strict';
import { openDatabase } from '../../api/platform/database/open.ts';

/** Damage that the ledger must notice, and what it must call it. */
const SABOTAGE = [
  [/^lost from answers/, 'DELETE FROM answers WHERE ctid = (SELECT ctid FROM answers LIMIT 1)'],
  [/^extra in battles/, 'UPDATE battles SET turn = turn + 1'],
  [/^extra in guesses/, 'UPDATE mastermind_games SET guesses = guesses || guesses'],
  [/^lost from typingRuns/, 'UPDATE typing_runs SET finished_at = NULL'],
  [/^lost from typingStarts/, 'DELETE FROM typing_runs'],
  [/^lost from boardStarts/, 'DELETE FROM mastermind_games'],
  [/^lost from scores/, 'DELETE FROM scores'],
  [/^lost from accounts/, `UPDATE players SET name = 'Nobody'`],
];

/** The embedded database opens only once its server has stopped. */
export async function inspect({ DATABASE_URL, DATA_DIR }, work) {
  const db = await openDatabase({ databaseUrl: DATABASE_URL ?? null, dataDir: DATA_DIR });
  return work(db).finally(() => db.destroy());
}

export async function healthOf({ url }) {
  const response = await fetch(`${url}/healthz`);
  return `${response.status} ${(await response.json()).status}`;
}

/** Fails unless the database matches the ledger, and would not match if an action were lost or doubled. */
export async function audit(db, ledger, sabotage = SABOTAGE) {
  assert.deepEqual(await ledger.differencesFrom(db), []);
  const runner = db.createQueryRunner();
  try {
    for (const [complaint, sql] of sabotage) {
      await runner.startTransaction();
      await runner.query(sql);
      const differences = await ledger.differencesFrom(runner);
      await runner.rollbackTransaction();
      assert.ok(
        differences.some((line) => complaint.test(line)),
        `The ledger did not notice: ${sql}`,
      );
    }
  } finally {
    await runner.release();
  }
}
