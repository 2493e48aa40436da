// How a player's one play of a round is stored, whatever the game.
import { grouped, REQUESTS } from '../../platform/database/grouped.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { type Context, signedIn } from '../../platform/graphql/context.ts';
import { hallOf } from './hall.ts';
import type { StoredRoom, StoredSeat } from './store.ts';
import { seatOf } from './views.ts';

/** Null if the room is no longer as it was given, in which case nothing is written. */
type Attempt = Promise<StoredRoom | null>;

interface Playing {
  round: number;
  play: object;
  /** What the game's own part of the statement reads from `item`. */
  record: object;
  /** Whatever else a read of the seat would then give. */
  seat?: Partial<StoredSeat>;
}

/**
 * `recording` is the game's own part of the statement, which reads the table `accepted`. The room's lock orders a play and
 * the close of its round: it is either counted and stored, or neither.
 */
export function playWriter(
  recording: string,
): (context: Context, room: StoredRoom, playing: Playing) => Attempt {
  const write = grouped<object, number>(`
WITH ${REQUESTS}, open AS MATERIALIZED (
  SELECT id, step, version FROM rooms WHERE id = ANY(ARRAY(SELECT (item ->> 'roomId')::uuid FROM request))
  ORDER BY id FOR NO KEY UPDATE
), accepted AS (
  UPDATE seats SET plays = plays || (item -> 'play'), is_away = false, seen_at = (item ->> 'at')::timestamptz
  FROM request JOIN open ON open.id = (item ->> 'roomId')::uuid AND open.step = (item ->> 'step')::integer
  WHERE room_id = open.id AND player_id = (item ->> 'playerId')::uuid AND NOT is_removed AND NOT plays ? (item ->> 'round')
  RETURNING place, room_id, open.version, seen_at, item
), raised AS (
  UPDATE rooms SET version = last.version, touched_at = last.at
  FROM (SELECT room_id, max(version) + count(*) AS version, max(seen_at) AS at FROM accepted GROUP BY room_id) last
  WHERE id = room_id
), ${recording}
SELECT place, (version + row_number() OVER (PARTITION BY room_id ORDER BY place))::integer AS result FROM accepted`);

  return async (context, { id: roomId, step }, { round, play, record, seat }) => {
    const [playerId, at] = [signedIn(context).id, context.clock.steady()];
    const item = { roomId, step, playerId, round, play: { [round]: play }, at: new Date(at), ...record };
    const [version] = await write(context.db.manager, item);
    if (version === undefined) return null;
    return hallOf(context).keeper.patched(roomId, version, (before) => ({
      ...before,
      touchedAt: at,
      seats: before.seats.map((one) =>
        one.playerId === playerId
          ? { ...one, ...seat, plays: { ...one.plays, [round]: play }, isAway: false }
          : one,
      ),
    }));
  };
}

/** Tries the room as this server remembers it, and refuses only on a fresh read. A second play changes nothing. */
export async function playOnce<Game extends StoredRoom>(
  context: Context,
  { roomId, round }: { roomId: string; round: number },
  isGame: (room: StoredRoom) => room is Game,
  attempt: (room: Game, seat: Game['seats'][number]) => Attempt,
): Promise<StoredRoom> {
  const { keeper } = hallOf(context);
  async function tryOn(room: StoredRoom, isFresh: boolean): Attempt {
    const seat = seatOf(room, signedIn(context).id);
    if (!seat) throw invalid('roomId', 'The host does not play.');
    if (!isGame(room)) throw invalid('roomId', 'Another game is played in that room.');
    if (seat.plays[round]) return isFresh ? room : null;
    return attempt(room, seat);
  }
  const remembered = keeper.remembered(roomId);
  let room =
    remembered &&
    (await tryOn(remembered, false).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
    }));
  room ??= await tryOn(await keeper.read(roomId), true);
  // The round has closed meanwhile, or a repeat of this request has got in first.
  room ??= await tryOn(await keeper.read(roomId), true);
  if (!room) throw new Failure('ROUND_CLOSED');
  return keeper.settle(room);
}
