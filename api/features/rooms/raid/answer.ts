import { judgeCast } from '../../../../rules/live/raid/rounds.ts';
import { type Cast, scrollOf } from '../../../../rules/live/raid/state.ts';
import { elapsedMs } from '../../../../rules/live/room.ts';
import type { MutationAnswerRaidArgs } from '../../../generated/schema.ts';
import { grouped, REQUESTS } from '../../../platform/database/grouped.ts';
import { Failure, invalid } from '../../../platform/errors.ts';
import { type Context, signedIn } from '../../../platform/graphql/context.ts';
import { readMemory, recordingFrom, recordOf } from '../../answers/index.ts';
import { hallOf } from '../hall.ts';
import { momentOf } from '../keeper.ts';
import type { StoredRoom } from '../store.ts';
import { seatOf } from '../views.ts';

// The room's lock orders an answer and the close of its round: it is either counted and stored, or neither.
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
), ${recordingFrom('accepted')}
SELECT place, (version + row_number() OVER (PARTITION BY room_id ORDER BY place))::integer AS result FROM accepted`);

/** Null if the room is no longer as it was given, in which case nothing is written. */
async function cast(
  context: Context,
  room: StoredRoom,
  input: MutationAnswerRaidArgs,
): Promise<StoredRoom | null> {
  const { db, clock, receivedAt } = context;
  const { round, power } = input;
  const playerId = signedIn(context).id;
  const seat = seatOf(room, playerId);
  if (!seat) throw invalid('roomId', 'The host does not play.');
  if (seat.plays[round]) return room;
  // As of its arrival, so that a busy server makes nobody late.
  const moment = momentOf(clock, receivedAt);
  const judgement = judgeCast(room, seat, input, moment);
  if (typeof judgement === 'string') throw new Failure(judgement);
  const { card } = scrollOf(room) ?? {};
  if (!card) return null;

  const memory = await readMemory(db.manager, playerId, card.questionId);
  const play: Cast = { isRight: judgement.verdict === 'RIGHT', ...(power && { power }) };
  const tookMs = Math.round(elapsedMs(room.clock, moment));
  const at = clock.steady();
  const [version] = await write(db.manager, {
    ...{ roomId: room.id, step: room.step, playerId, round, play: { [round]: play }, at: new Date(at) },
    ...recordOf(
      { mode: 'RAID', sourceId: room.id, number: round, playerId, assignmentId: null },
      { ...judgement, card: { ...card, memory }, tookMs, points: 0, afterPause: false },
      clock.now(),
    ),
  });
  if (version === undefined) return null;
  return hallOf(context).keeper.patched(room.id, version, (before) => ({
    ...before,
    touchedAt: at,
    seats: before.seats.map((one) =>
      one.playerId === playerId
        ? { ...one, plays: { ...one.plays, [round]: play }, response: judgement.response, isAway: false }
        : one,
    ),
  }));
}

/** Tries the room as this server remembers it, and refuses only on a fresh read. */
export async function answerRaid(context: Context, input: MutationAnswerRaidArgs): Promise<StoredRoom> {
  const { keeper } = hallOf(context);
  const remembered = keeper.remembered(input.roomId);
  const hasCast = (room: StoredRoom): boolean =>
    Boolean(seatOf(room, signedIn(context).id)?.plays[input.round]);
  const hopeful = async (room: StoredRoom): Promise<StoredRoom | null> =>
    hasCast(room) ? null : cast(context, room, input);
  let room =
    remembered &&
    (await hopeful(remembered).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
    }));
  room ??= await cast(context, await keeper.read(input.roomId), input);
  // The round has closed meanwhile, or a repeat of this request has got in first.
  room ??= await cast(context, await keeper.read(input.roomId), input);
  if (!room) throw new Failure('ROUND_CLOSED');
  return keeper.settle(room);
}
