// The track is the reply to a racer's report, so it needs no stream, and no query while the room stands still.
import { projectorsSight, racersSight } from '../../../../rules/live/race/track.ts';
import type * as Api from '../../../generated/schema.ts';
import { invalid } from '../../../platform/errors.ts';
import { type Context, signedIn } from '../../../platform/graphql/context.ts';
import { hallOf } from '../hall.ts';
import { playerNumbered } from '../players.ts';
import { isRace, type StoredRoom } from '../store.ts';
import { seatOf } from '../views.ts';
import { FRAME_MS } from './course.ts';

/** A room's racers send about 200 reports a second between them at most. */
const REPORT = { msPerRacer: 5, leastMs: 400 };

/** With a report, it first takes that in. One for a heat that is not open, or from the host, is ignored. */
export async function raceTrack(
  context: Context,
  roomId: string,
  report?: { heat: number; strides: number },
): Promise<Api.RaceTrack> {
  const [hall, playerId] = [hallOf(context), signedIn(context).id];
  const knows = ({ hostId, seats }: StoredRoom): boolean =>
    hostId === playerId || seats.some((seat) => seat.playerId === playerId);
  let room = hall.followed(roomId);
  if (!room || !knows(room) || (report?.heat ?? 0) > room.round) room = await hall.keeper.read(roomId);
  // A stranger is refused before being told what is played.
  seatOf(room, playerId);
  if (!isRace(room)) throw invalid('roomId', 'Another game is played in that room.');
  const [seat, course] = [seatOf(room, playerId), hall.courseOf(room)];
  if (seat && report?.heat === room.round) course.report(room, seat, report.strides);

  const { standings, ranks } = course.frameOf(room);
  const rank = seat ? (ranks.get(seat.number) ?? standings.length) : -1;
  const { lanes, flock } = seat ? racersSight(standings, rank) : projectorsSight(standings);
  return {
    heat: Math.max(1, room.round),
    lanes: lanes.flatMap(({ number, position, place, speed, form }) => {
      const player = playerNumbered(room, number);
      return player ? { player, position, place, wordsPerMinute: speed, form } : [];
    }),
    flock,
    myPosition: seat && (standings[rank]?.position ?? 0),
    myPlace: standings[rank]?.place ?? null,
    nextInMs: seat ? Math.max(REPORT.leastMs, REPORT.msPerRacer * room.seats.length) : FRAME_MS,
  };
}
