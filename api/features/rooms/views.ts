// The one filter between a room and whoever is shown it.
import { elapsedMs } from '../../../rules/live/room.ts';
import type * as Api from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Clock } from '../../platform/services.ts';
import { stepMsOf } from './games.ts';
import { noSuchRoom } from './keeper.ts';
import { playerView } from './players.ts';
import { raceView } from './race/views.ts';
import { raidView } from './raid/views.ts';
import { isRace, isRaid, momentOf, type StoredRoom } from './store.ts';

/** Null for the host. Anyone else with no seat is refused. */
export function seatOf<Room extends StoredRoom>(room: Room, playerId: string): Room['seats'][number] | null {
  if (room.hostId === playerId) return null;
  const seat = room.seats.find((one) => one.playerId === playerId);
  if (seat) return seat;
  throw room.removedIds.includes(playerId) ? new Failure('REMOVED_FROM_ROOM') : noSuchRoom();
}

/** It is made for every player at every step, and spreading objects here would take longer than sending it. */
export function roomView(room: StoredRoom, playerId: string, clock: Clock): Api.Room {
  const { phase, settings } = room;
  const seat = seatOf(room, playerId);
  const [totalMs, moment] = [stepMsOf(room, seat), momentOf(clock)];
  const leftMs = Math.max(0, totalMs - elapsedMs(room.clock, moment));
  return {
    id: room.id,
    code: room.code,
    version: room.version,
    step: room.step,
    phase,
    title: room.title,
    classId: room.classId,
    className: room.className,
    nextCode: room.nextCode,
    isLocked: settings.isLocked,
    allowsGuests: settings.allowsGuests,
    generatesNames: settings.generatesNames,
    advancesItself: settings.advancesItself,
    teamCount: settings.teamCount,
    game: room.game.type,
    playerCount: room.seats.length,
    players: seat ? [] : room.seats.map((one) => playerView(room, one)),
    me: seat && playerView(room, seat),
    isHost: !seat,
    isPaused: room.clock.pausedAt !== null,
    totalMs: totalMs === Infinity ? null : Math.round(totalMs),
    remainingMs: totalMs === Infinity ? null : Math.round(leftMs),
    raid: isRaid(room) ? raidView(room, seatOf(room, playerId)) : null,
    race: isRace(room) ? raceView(room, seatOf(room, playerId), moment) : null,
  };
}
