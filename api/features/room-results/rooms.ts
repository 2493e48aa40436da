// The rooms that a teacher may look into.
import type { EntityManager } from 'typeorm';
import { ABANDONED_AFTER_MS } from '../../../rules/live/room.ts';
import { classesTaughtBy } from '../../entities/class.ts';
import { RoomRow } from '../../entities/room.ts';
import type * as Api from '../../generated/schema.ts';
import { checkPage, type Paging } from '../../platform/checks.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Clock, Services } from '../../platform/services.ts';
import { raceSummary } from './race/results.ts';
import { raidSummary } from './raid/results.ts';

// These take the parameters that `valuesOf` gives.
const REACHED = `($2 OR host_id = $1 OR class_id IN ${classesTaughtBy('$1')})`;
const IS_OPEN = '(ended_at IS NULL AND touched_at >= $3)';
const IS_HOST = '(host_id = $1) IS TRUE';
const LISTED = `${REACHED} AND (NOT $4 OR ${IS_OPEN} AND ${IS_HOST})`;

const SUMMARIES = `
SELECT id, title, game, created_at AS "createdAt", ${IS_HOST} AS "isHost",
  CASE WHEN ${IS_OPEN} THEN code END AS code, CASE WHEN ${IS_OPEN} THEN phase ELSE 'ENDED' END AS phase,
  (SELECT name FROM players WHERE id = host_id) AS "hostName",
  (SELECT name FROM classes WHERE id = class_id) AS "className",
  EXISTS (SELECT FROM classes WHERE id = class_id AND archived_at IS NOT NULL) AS "isArchived",
  (SELECT count(*)::integer FROM seats WHERE room_id = rooms.id AND NOT is_removed) AS "playerCount"
FROM rooms`;

const PAGE = `${SUMMARIES} WHERE ${LISTED}
ORDER BY ${IS_OPEN} DESC, ${IS_OPEN} AND ${IS_HOST} DESC, created_at DESC, id LIMIT $5 OFFSET $6`;

type Row = Omit<Api.RoomSummary, 'game' | 'raid' | 'race'> & Pick<RoomRow, 'game'>;

const valuesOf = (clock: Clock, { id, role }: Api.Player): unknown[] => [
  id,
  role === 'ADMIN',
  new Date(clock.steady() - ABANDONED_AFTER_MS),
];

const summaryOf = ({ game, ...row }: Row): Api.RoomSummary => ({
  ...row,
  game: game.type,
  raid: game.type === 'RAID' ? raidSummary(game) : null,
  race: game.type === 'RACE' ? raceSummary(game) : null,
});

export async function listRooms(
  { db: { manager }, clock }: Services,
  teacher: Api.Player,
  { onlyHosting, first, offset }: Paging & { onlyHosting: boolean },
): Promise<Api.RoomPage> {
  checkPage(first, offset);
  const values = [...valuesOf(clock, teacher), onlyHosting];
  const [{ total }] = await manager.query<[{ total: number }]>(
    `SELECT count(*)::integer AS total FROM rooms WHERE ${LISTED}`,
    values,
  );
  return { total, rooms: (await manager.query<Row[]>(PAGE, [...values, first, offset])).map(summaryOf) };
}

/** Anyone else's room is reported as one that does not exist. */
export async function ownRoom(
  manager: EntityManager,
  clock: Clock,
  teacher: Api.Player,
  id: string,
): Promise<Api.RoomSummary> {
  const statement = `${SUMMARIES} WHERE id = $4 AND ${REACHED}`;
  const [row] = isUuid(id) ? await manager.query<Row[]>(statement, [...valuesOf(clock, teacher), id]) : [];
  if (!row) throw new Failure('NOT_FOUND', { message: 'You have no such room.' });
  return summaryOf(row);
}

export async function deleteRoom(
  { db: { manager }, clock }: Services,
  teacher: Api.Player,
  id: string,
): Promise<string> {
  const room = await ownRoom(manager, clock, teacher, id);
  if (room.isArchived) throw new Failure('CLASS_ARCHIVED');
  if (room.phase !== 'ENDED' && !room.isHost) throw invalid('id', 'Its host has not ended it.');
  await manager.delete(RoomRow, { id: room.id });
  return room.id;
}
