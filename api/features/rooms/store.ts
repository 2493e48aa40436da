// A room as the server holds it, and the statements that read and write it whole.
import type { EntityManager } from 'typeorm';
import type { RaceRoom, RaceSeat } from '../../../rules/live/race/state.ts';
import type { RaidRoom, RaidSeat } from '../../../rules/live/raid/state.ts';
import type { Moment, Room, Seat } from '../../../rules/live/room.ts';
import type { RoomRow } from '../../entities/room.ts';
import type { Avatar } from '../../generated/schema.ts';
import { grouped, REQUESTS } from '../../platform/database/grouped.ts';
import { milliseconds } from '../../platform/database/milliseconds.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import type { Clock } from '../../platform/services.ts';
import { allowanceOf } from '../pace/index.ts';

export interface StoredSeat extends Seat, Pick<RaidSeat, 'response'> {
  name: string;
  isListed: boolean;
  avatar: Avatar | null;
  readsTranscripts: boolean;
}

/** It is never changed in place, so all who are shown one version can share the work. */
export interface StoredRoom
  extends
    Room<RoomRow['game']>,
    Pick<RoomRow, 'deck' | 'id' | 'code' | 'version' | 'hostId' | 'classId' | 'title' | 'nextId'> {
  className: string | null;
  nextCode: string | null;
  touchedAt: number;
  seats: StoredSeat[];
  removedIds: string[];
}

type Playing<Game extends Room> = Omit<StoredRoom, keyof Game> & Omit<Game, 'seats'>;

export type StoredRaid = Playing<RaidRoom> & { seats: (StoredSeat & RaidSeat)[] };
export type StoredRace = Playing<RaceRoom> & { seats: (StoredSeat & RaceSeat)[] };

export const isRaid = (room: StoredRoom): room is StoredRaid => room.game.type === 'RAID';
export const isRace = (room: StoredRoom): room is StoredRace => room.game.type === 'RACE';

export const momentOf = (clock: Clock, now = clock.steady()): Moment => ({
  now,
  stoppages: clock.stoppages(),
});

const SEATS = `
SELECT player_id AS "playerId", number, team, first_round AS "firstRound", plays, is_away AS "isAway", name, avatar,
  is_listed AS "isListed", allowance.*,
  (SELECT response FROM answers WHERE source_id = rooms.id AND number = rooms.round AND player_id = seats.player_id) AS response
FROM seats, LATERAL (SELECT name, avatar, is_listed FROM players WHERE id = player_id OFFSET 0) player,
  LATERAL (${allowanceOf('seats.player_id')}) allowance
WHERE room_id = rooms.id AND NOT is_removed`;

const read = grouped<{ id: string; version?: number; hasDeck: boolean }, Partial<StoredRoom> | null>(`
WITH ${REQUESTS}
SELECT place, CASE WHEN version IS DISTINCT FROM (item ->> 'version')::integer THEN (SELECT row_to_json(room) FROM (
  SELECT id, code, version, step, phase, round, settings, clock, game, title,
    host_id AS "hostId", class_id AS "classId", next_id AS "nextId", ${milliseconds('touched_at')} AS "touchedAt",
    CASE WHEN item -> 'hasDeck' = 'false' THEN deck END AS deck,
    (SELECT name FROM classes WHERE id = class_id) AS "className",
    (SELECT code FROM rooms later WHERE later.id = rooms.next_id AND ended_at IS NULL) AS "nextCode",
    ARRAY(SELECT player_id FROM seats WHERE room_id = rooms.id AND is_removed) AS "removedIds",
    (SELECT coalesce(json_agg(seat ORDER BY number), '[]') FROM (${SEATS}) seat) AS seats
) room) END AS result
FROM request, LATERAL (SELECT * FROM rooms WHERE id = (item ->> 'id')::uuid OFFSET 0) rooms`);

/** With `ifNewer`, it gives `known` itself unless the version has moved on. Null if there is no such room. */
export async function readRoom(
  manager: EntityManager,
  id: string,
  known?: StoredRoom,
  ifNewer = false,
): Promise<StoredRoom | null> {
  const [row] = await read(manager, { id, version: ifNewer ? known?.version : undefined, hasDeck: !!known });
  if (row === undefined) return null;
  return (row ? { ...row, deck: known?.deck ?? row.deck } : known) as StoredRoom;
}

export async function lockRoom(manager: EntityManager, id: string): Promise<number | undefined> {
  const statement = 'SELECT version FROM rooms WHERE id = $1 FOR NO KEY UPDATE';
  return (await runPrepared<{ version: number }>(manager, statement, [id]))[0]?.version;
}

const WRITE = `
UPDATE rooms SET (version, step, phase, round, settings, clock, game, next_id, touched_at, ended_at) = (
  SELECT version, step, phase, round, settings, clock, game, next_id, touched_at,
    CASE WHEN phase = 'ENDED' THEN coalesce(rooms.ended_at, ended_at) END
  FROM jsonb_populate_record(NULL::rooms, $2))
WHERE id = $1`;

/** The caller holds the row. Seats are not written. */
export async function writeRoom(manager: EntityManager, room: StoredRoom, time: Clock): Promise<StoredRoom> {
  const written = { ...room, version: room.version + 1, touchedAt: time.steady() };
  const { version, step, phase, round, settings, clock, game, nextId, touchedAt } = written;
  const columns = {
    ...{ version, step, phase, round, settings, clock, game },
    ...{ next_id: nextId, touched_at: new Date(touchedAt), ended_at: new Date(time.now()) },
  };
  await runPrepared(manager, WRITE, [room.id, JSON.stringify(columns)]);
  return written;
}
