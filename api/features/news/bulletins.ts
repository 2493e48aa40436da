// A class's news as it is read, and what one pupil is shown of it.
import { hash } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { ABANDONED_AFTER_MS, MAX_SEATS } from '../../../rules/live/room.ts';
import type { News, RoomInvitation } from '../../generated/schema.ts';
import { milliseconds } from '../../platform/database/milliseconds.ts';
import type { Clock } from '../../platform/services.ts';

interface OpenRoom extends Omit<RoomInvitation, 'className' | 'hasJoined'> {
  createdAt: number;
  /** In steady time. */
  abandonedAt: number;
  isLocked: boolean;
  /** By player's id. */
  seats: Partial<Record<string, 'SEATED' | 'REMOVED'>>;
}

export interface Bulletin {
  classId: string;
  className: string;
  workStamp: string;
  /** The next date at which work opens or falls due. */
  workChangesAt: number | null;
  /** In steady time. */
  pausedUntil: number | null;
  /** Each pupil's own stamp, by their id, so that letting one in is no news to the rest. */
  pupils: Partial<Record<string, string>>;
  rooms: OpenRoom[];
}

// A row's `xmin` changes with every update. Opening and falling due change no row, so the next such date is in the stamp.
const BULLETINS = `
WITH work AS MATERIALIZED (
  SELECT id, class_id, opens_at, due_at, xmin::text::bigint AS version FROM assignments WHERE class_id = ANY($1::uuid[])
), stamps AS (
  SELECT class_id, concat(count(*), ' ', sum(version)) AS stamp, min(coming) AS coming FROM (
    SELECT class_id, version, CASE WHEN opens_at > $2 THEN opens_at WHEN due_at >= $2 THEN due_at END AS coming FROM work
    UNION ALL
    SELECT class_id, ${milliseconds('papers.due_at')}::bigint, CASE WHEN papers.due_at >= $2 THEN papers.due_at END
    FROM papers JOIN work ON id = assignment_id WHERE papers.due_at IS NOT NULL
    UNION ALL
    SELECT class_id, sequence, NULL FROM mark_changes JOIN work ON id = assignment_id
    UNION ALL
    SELECT class_id, 0, NULL FROM set_questions JOIN work ON id = assignment_id WHERE is_stale
  ) parts GROUP BY class_id
)
SELECT row_to_json(bulletin) AS bulletin FROM (
  SELECT id AS "classId", name AS "className", concat_ws(' ', id, name, shows_ranking, stamp, coming) AS "workStamp",
    ${milliseconds('coming')} AS "workChangesAt",
    (SELECT ${milliseconds('max(ends_at)')} FROM class_pauses WHERE class_id = classes.id) AS "pausedUntil",
    (SELECT coalesce(json_object_agg(player_id, xmin::text), '{}') FROM class_members WHERE class_id = classes.id) AS pupils,
    (SELECT coalesce(json_agg(room), '[]') FROM (
      SELECT id AS "roomId", code, title, game ->> 'type' AS game, game #>> '{boss,look}' AS "bossLook",
        settings -> 'isLocked' AS "isLocked", ${milliseconds('created_at')} AS "createdAt",
        ${milliseconds('touched_at')} + ${ABANDONED_AFTER_MS} AS "abandonedAt",
        (SELECT coalesce(json_object_agg(player_id, CASE WHEN is_removed THEN 'REMOVED' ELSE 'SEATED' END), '{}')
         FROM seats WHERE room_id = rooms.id) AS seats
      FROM rooms WHERE class_id = classes.id AND ended_at IS NULL AND host_id IS NOT NULL
    ) room WHERE "abandonedAt" >= ${milliseconds('$3::timestamptz')}) AS rooms
  FROM classes LEFT JOIN stamps ON class_id = id WHERE id = ANY($1::uuid[]) AND archived_at IS NULL
) bulletin`;

/** A class that is gone or archived has none. */
export async function readBulletins(
  manager: EntityManager,
  ids: string[],
  clock: Clock,
): Promise<Bulletin[]> {
  const values = [ids, new Date(clock.now()), new Date(clock.steady())];
  return (await manager.query<{ bulletin: Bulletin }[]>(BULLETINS, values)).map(({ bulletin }) => bulletin);
}

export async function liveClassIds(manager: EntityManager): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>('SELECT id FROM classes WHERE archived_at IS NULL');
  return rows.map(({ id }) => id);
}

export const isOutrun = ({ workChangesAt, rooms }: Bulletin, clock: Clock): boolean =>
  clock.now() >= (workChangesAt ?? Infinity) || rooms.some(({ abandonedAt }) => clock.steady() > abandonedAt);

function isOpenTo({ seats, isLocked }: OpenRoom, playerId: string): boolean {
  if (seats[playerId]) return seats[playerId] === 'SEATED';
  return !isLocked && Object.values(seats).filter((seat) => seat === 'SEATED').length < MAX_SEATS;
}

/** It has the pause's end in place of what is left, so that it is the same until there is news. */
export type OwnNews = Omit<News, 'pauseLeftMs'> & { pausedUntil: number };

export function ownNews(bulletins: Bulletin[], playerId: string): OwnNews {
  const stamps = bulletins.map(({ workStamp, pupils }) => `${workStamp} ${pupils[playerId] ?? ''}`).sort();
  return {
    workStamp: stamps.length > 0 ? hash('sha1', stamps.join()).slice(0, 12) : '',
    pausedUntil: Math.max(0, ...bulletins.map(({ pausedUntil }) => pausedUntil ?? 0)),
    invitations: bulletins
      .flatMap(({ rooms, className }) => rooms.map((room) => ({ room, className })))
      .filter(({ room }) => isOpenTo(room, playerId))
      .sort((a, b) => b.room.createdAt - a.room.createdAt || a.room.code.localeCompare(b.room.code))
      .map(({ room: { roomId, code, game, title, bossLook, seats }, className }) => ({
        ...{ roomId, code, game, title, bossLook, className },
        hasJoined: playerId in seats,
      })),
  };
}
