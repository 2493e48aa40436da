// The one filter between a room and whoever is shown it.
import { elapsedMs, timeOf } from '../../../rules/live/room.ts';
import type * as Api from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Clock } from '../../platform/services.ts';
import { gameOf } from './games.ts';
import { momentOf, noSuchRoom } from './keeper.ts';
import { playerViews } from './players.ts';
import { raidView } from './raid/views.ts';
import type { StoredRoom, StoredSeat } from './store.ts';

/** Null for the host. Anyone else with no seat is refused. */
export function seatOf(room: StoredRoom, playerId: string): StoredSeat | null {
  if (room.hostId === playerId) return null;
  const seat = room.seats.find((one) => one.playerId === playerId);
  if (seat) return seat;
  throw room.removedIds.includes(playerId) ? new Failure('REMOVED_FROM_ROOM') : noSuchRoom();
}

export function roomView(room: StoredRoom, playerId: string, clock: Clock): Api.Room {
  const { id, code, version, step, phase, title, classId, className, nextCode } = room;
  const { isLocked, allowsGuests, generatesNames, advancesItself, teamCount } = room.settings;
  const seat = seatOf(room, playerId);
  const totalMs = timeOf(phase === 'ASKING' && seat ? seat : { timeFactor: 1 }, gameOf(room).stepMs(room));
  const leftMs = Math.max(0, totalMs - elapsedMs(room.clock, momentOf(clock)));
  return {
    ...{ id, code, version, step, phase, title, classId, className, nextCode },
    ...{ isLocked, allowsGuests, generatesNames, advancesItself, teamCount },
    game: room.game.type,
    playerCount: room.seats.length,
    players: seat ? [] : [...playerViews(room).values()],
    me: playerViews(room).get(playerId) ?? null,
    isHost: !seat,
    isPaused: room.clock.pausedAt !== null,
    totalMs: totalMs === Infinity ? null : Math.round(totalMs),
    remainingMs: totalMs === Infinity ? null : Math.round(leftMs),
    raid: raidView(room, seat),
  };
}
