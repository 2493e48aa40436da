// In every statement here, $1 is the account that is kept and $2 the one that is merged into it.
import type { DataSource, EntityManager, EntityMetadata } from 'typeorm';
import { PlayerRow } from '../../entities/player.ts';
import type { Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { paced, SLICE_WEIGHT } from '../../platform/slices.ts';
import { playerView } from '../accounts/index.ts';
import { WITHDRAWN } from '../battle/index.ts';
import { mostGenerousOf } from '../pace/index.ts';
import { lockBoards, settleBoards } from '../ranking/index.ts';
import { checkedPair, type Pair, sharedWorkOf } from './merge-preview.ts';

/** These go with the merged account. The rows of any other table that names a player move. */
export const ENDS_WITH_ACCOUNT = ['logins', 'api_tokens', 'known_devices', 'receipts', 'deletion_requests'];

interface Link {
  table: string;
  column: string;
  /** SQL: the kept account has no row in this one's place. */
  isFree: string;
}

function linkOf(table: EntityMetadata, column: string): Link {
  const { tableName, primaryColumns, uniques, indices } = table;
  const keys = [...uniques, ...indices.filter(({ isUnique, where }) => isUnique && !where)]
    .map(({ columns }) => columns)
    .concat([primaryColumns])
    .map((columns) => columns.map(({ databaseName }) => databaseName))
    .filter((names) => names.includes(column));
  const clashes = keys.map((names) => {
    const same = names.map((name) => `held.${name} = ${name === column ? '$1' : `${tableName}.${name}`}`);
    return `NOT EXISTS (SELECT FROM ${tableName} held WHERE ${same.join(' AND ')} OFFSET 0)`;
  });
  return { table: tableName, column, isFree: clashes.join(' AND ') || 'true' };
}

/** From the entities' foreign keys, so that a new table is merged without being listed. */
const linksOf = (db: DataSource): Link[] =>
  db.entityMetadatas
    .filter(({ tableName }) => !ENDS_WITH_ACCOUNT.includes(tableName))
    .flatMap((table) =>
      table.foreignKeys
        .filter(({ referencedEntityMetadata }) => referencedEntityMetadata.target === PlayerRow)
        .flatMap(({ columnNames }) => columnNames.map((column) => linkOf(table, column))),
    );

const OF_MOVED_BATTLE = 'EXISTS (SELECT FROM battles WHERE id = battle_id AND player_id = $1 OFFSET 0)';

/** What grows with free play moves first, in slices and in this order. No mark or progress stands on it. */
const HISTORY: Record<string, string> = {
  answers: 'assignment_id IS NULL',
  memories: 'true',
  battles: `outcome <> 'PLAYING'`,
  player_monsters: OF_MOVED_BATTLE,
  inventory: OF_MOVED_BATTLE,
  typing_runs: 'assignment_id IS NULL AND finished_at IS NOT NULL',
  mastermind_games: 'assignment_id IS NULL AND finished_at IS NOT NULL',
};

async function* historySlices(db: DataSource, ids: string[]): AsyncGenerator<void> {
  const links = linksOf(db);
  for (const [table, where] of Object.entries(HISTORY)) {
    const { column, isFree } = links.find((link) => link.table === table) as Link;
    const sql = `
      WITH moved AS (
        UPDATE ${table} SET ${column} = $1 WHERE ctid = ANY(ARRAY(
          SELECT ctid FROM ${table} WHERE ${column} = $2 AND ${where} AND ${isFree} LIMIT ${SLICE_WEIGHT}))
        RETURNING 1
      ) SELECT count(*)::int FROM moved`;
    while ((await db.query<[{ count: number }]>(sql, ids))[0].count > 0) yield;
  }
}

const LIVE_GROUPS = 'SELECT id FROM classes WHERE is_group AND archived_at IS NULL';

/** Of the answers that have the flag, in both accounts, only the earliest of each `group` keeps it. */
const keepEarliest = (flag: string, group: string): string => `
UPDATE answers SET ${flag} = false WHERE ctid = ANY(ARRAY(
  SELECT ctid FROM (
    SELECT ctid, row_number() OVER (PARTITION BY ${group} ORDER BY answered_at, player_id = $2, number) AS place
    FROM answers WHERE player_id IN ($1, $2) AND ${flag}
  ) flagged WHERE place > 1))`;

/** Where both accounts have a row for one thing, these leave in the kept one's what should stay of the two. */
const RECONCILE = [
  `UPDATE battles SET ${WITHDRAWN} WHERE outcome = 'PLAYING' AND (player_id = $2
     OR player_id = $1 AND assignment_id IN (SELECT assignment_id FROM papers WHERE player_id = $2))`,
  `UPDATE battles SET off_limits = NULL WHERE player_id IN ($1, $2) AND outcome = 'PLAYING'`,
  `UPDATE class_members kept SET is_admitted = kept.is_admitted OR merged.is_admitted,
     joined_at = least(kept.joined_at, merged.joined_at),
     (time_allowance, speed_bonus, reads_transcripts) = (${mostGenerousOf('class_id = kept.class_id AND player_id IN ($1, $2)')})
   FROM class_members merged WHERE kept.player_id = $1 AND merged.player_id = $2 AND merged.class_id = kept.class_id`,
  `DELETE FROM class_members WHERE player_id = $2 AND class_id IN (${LIVE_GROUPS})
     AND EXISTS (SELECT FROM class_members WHERE player_id = $1 AND class_id IN (${LIVE_GROUPS}))`,
  `UPDATE papers kept SET due_at = greatest(kept.due_at, merged.due_at), finished_at = NULL,
     question_ids = coalesce(kept.question_ids, merged.question_ids)
   FROM papers merged WHERE kept.player_id = $1 AND merged.player_id = $2 AND merged.assignment_id = kept.assignment_id`,
  keepEarliest('is_first_try', 'assignment_id, question_id'),
  keepEarliest('first_attempt', 'question_id'),
  `DELETE FROM memories kept USING memories merged WHERE kept.player_id = $1 AND merged.player_id = $2
     AND merged.question_id = kept.question_id AND merged.answered_at > kept.answered_at`,
  `UPDATE mastermind_games SET day = NULL WHERE player_id = $2 AND day IN (SELECT day FROM mastermind_games WHERE player_id = $1)`,
];

const TAKE_PAPERS = `
UPDATE papers kept SET question_ids = merged.question_ids FROM papers merged
WHERE kept.player_id = $1 AND merged.player_id = $2 AND merged.assignment_id = kept.assignment_id
  AND kept.assignment_id = ANY($3::uuid[])`;

// A closed account has no password, and takes the other's.
const TAKE_PASSWORD = `
UPDATE players kept SET password_hash = merged.password_hash, has_card_password = merged.has_card_password
FROM players merged WHERE kept.id = $1 AND merged.id = $2 AND kept.password_hash IS NULL`;

async function mergeTheRest(db: DataSource, manager: EntityManager, pair: Pair): Promise<Player> {
  const ids = [pair.keptId, pair.mergedId];
  const [kept, merged] = await checkedPair(manager, pair, { lock: true });
  // A turn under way holds its battle and then needs the player.
  await manager.query(
    `SELECT FROM battles WHERE player_id IN ($1, $2) AND outcome = 'PLAYING' ORDER BY id FOR UPDATE`,
    ids,
  );
  const begunByMerged = (await sharedWorkOf(manager, pair)).filter(
    ({ earlier }) => earlier.playerId === merged.id,
  );
  await manager.query(TAKE_PAPERS, [...ids, begunByMerged.map(({ id }) => id)]);
  for (const sql of [...RECONCILE, TAKE_PASSWORD]) await manager.query(sql, ids);
  await lockBoards(manager);
  await manager.query('UPDATE scores SET is_posted = false WHERE player_id = $1', [merged.id]);
  for (const { table, column, isFree } of linksOf(db))
    await manager.query(`UPDATE ${table} SET ${column} = $1 WHERE ${column} = $2 AND ${isFree}`, ids);
  await manager.delete(PlayerRow, { id: merged.id });
  await manager.update(
    PlayerRow,
    { id: kept.id },
    {
      givenName: kept.givenName ?? merged.givenName,
      surnames: kept.surnames ?? merged.surnames,
      schoolId: kept.schoolId ?? merged.schoolId,
    },
  );
  await settleBoards(manager);
  return playerView(kept);
}

/** If it is cut short, both accounts still work and have their own marks, and merging them again finishes it. */
export async function mergePlayers({ db }: Services, pair: Pair): Promise<Player> {
  await checkedPair(db.manager, pair);
  const slices = paced(historySlices(db, [pair.keptId, pair.mergedId]));
  while (!(await slices.next()).done);
  return db.transaction((manager) => mergeTheRest(db, manager, pair));
}
