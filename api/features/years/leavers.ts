// A leaver's account is closed at the new year, and erased when the school no longer has to answer for their marks.
import type { DataSource, EntityManager } from 'typeorm';
import { type Fate, isLeaver } from '../../../rules/classes/school-year.ts';
import { byName, compareNames, groupBy } from '../../../rules/lists.ts';
import type { Leaver } from '../../generated/schema.ts';
import { oneLine } from '../../platform/checks.ts';
import type { Services } from '../../platform/services.ts';
import { paced } from '../../platform/slices.ts';
import { deletePlayer } from '../players/index.ts';
import { lockBoards, settleBoards } from '../ranking/index.ts';

const LIVE_CLASSES = 'SELECT id FROM classes WHERE archived_at IS NULL';

/** SQL on `players`. A new password or a place in a class brings a leaver back. */
export const HAS_LEFT = `(left_year IS NOT NULL AND password_hash IS NULL AND role = 'PLAYER'
  AND NOT EXISTS (SELECT FROM class_members WHERE player_id = players.id AND class_id IN (${LIVE_CLASSES})))`;

const PLACES = `
SELECT id, name, school_id IS NOT NULL AS "hasSchoolId", class_id AS "classId"
FROM players LEFT JOIN class_members ON player_id = id AND class_id = ANY($1::uuid[])
WHERE role = 'PLAYER' AND (class_id IS NOT NULL OR school_id IS NOT NULL) AND NOT ${HAS_LEFT}`;

interface Place {
  id: string;
  name: string;
  hasSchoolId: boolean;
  classId: string | null;
}

/** `classes` are all that are not archived, the groups first. */
export async function leaversOf(
  manager: EntityManager,
  classes: { id: string; name: string; isGroup: boolean; fate: Fate }[],
): Promise<Leaver[]> {
  const places = await manager.query<Place[]>(PLACES, [classes.map(({ id }) => id)]);
  const leavers = [...groupBy(places, ({ id }) => id).values()].flatMap((own) => {
    const [{ id, name, hasSchoolId }] = own as [Place];
    const theirs = classes.filter((one) => own.some(({ classId }) => classId === one.id));
    const className = theirs.find(({ fate }) => fate === 'LEAVE')?.name ?? null;
    return isLeaver(theirs, hasSchoolId) ? { id, name, className } : [];
  });
  return leavers.sort(
    (one, other) => compareNames(one.className ?? '', other.className ?? '') || byName(one, other),
  );
}

/** Nobody can sign in to it, and its name leaves the rankings and the classes that go on. Doing it twice does no more. */
export const closeAccount = (db: DataSource, id: string, year: string): Promise<void> =>
  db.transaction(async (manager) => {
    const [{ count }] = await manager.query<[{ count: number }]>(
      `WITH closed AS (
         UPDATE players SET left_year = $2, password_hash = NULL, has_card_password = false
         WHERE id = $1 AND role = 'PLAYER' RETURNING 1
       ) SELECT count(*)::int FROM closed`,
      [id, year],
    );
    if (count === 0) return;
    for (const table of ['logins', 'known_devices'])
      await manager.query(`DELETE FROM ${table} WHERE player_id = $1`, [id]);
    await manager.query(`DELETE FROM class_members WHERE player_id = $1 AND class_id IN (${LIVE_CLASSES})`, [
      id,
    ]);
    await lockBoards(manager);
    await manager.query('DELETE FROM scores WHERE player_id = $1', [id]);
    await settleBoards(manager);
  });

export async function eraseLeavers(services: Services, year: string): Promise<number> {
  const leavers = await services.db.query<{ id: string }[]>(
    `SELECT id FROM players WHERE left_year = $1 AND ${HAS_LEFT}`,
    [oneLine(year)],
  );
  for await (const { id } of paced(leavers)) await deletePlayer(services, id);
  return leavers.length;
}
