import { IsNull } from 'typeorm';
import { MAX_SEATS, smallestTeam } from '../../../rules/live/room.ts';
import { RoomRow, SeatRow } from '../../entities/room.ts';
import type { RoomDoor } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { type Context, signedIn } from '../../platform/graphql/context.ts';
import { classAtCode, guessCode } from '../classes/index.ts';
import { excuseStop } from '../pace/index.ts';
import { loadPolicy } from '../settings/index.ts';
import { hallOf } from './hall.ts';
import type { StoredRoom } from './store.ts';

const LATEST_SEAT = `
SELECT code FROM seats JOIN rooms ON id = room_id
WHERE player_id = $1 AND NOT is_removed AND ended_at IS NULL ORDER BY created_at DESC LIMIT 1`;

async function roomAt(context: Context, code: string): Promise<StoredRoom | null> {
  const { keeper } = hallOf(context);
  const found = await context.db.manager.findOne(RoomRow, {
    select: { id: true },
    where: { code, endedAt: IsNull() },
  });
  const room = found && (await keeper.settle(await keeper.read(found.id)));
  return room?.phase === 'ENDED' ? null : room;
}

async function doorOf({ db, caller }: Context, room: StoredRoom): Promise<RoomDoor> {
  const { id, hostId, code, game, title, className, settings, seats } = room;
  const isIn = caller && (hostId === caller.id || seats.some(({ playerId }) => playerId === caller.id));
  return {
    ...{ code, title, className },
    game: game.type,
    allowsGuests: settings.allowsGuests && (await loadPolicy(db.manager)).guestsAllowed,
    isLocked: settings.isLocked,
    isFull: seats.length >= MAX_SEATS,
    roomId: isIn ? id : null,
  };
}

export async function roomAtCode(context: Context, typed: string): Promise<RoomDoor | null> {
  const { manager } = context.db;
  const found = await guessCode(
    context,
    typed,
    async (code) => (await roomAt(context, code)) ?? (await classAtCode(manager, code)),
  );
  if (!found) throw new Failure('ROOM_CODE_UNKNOWN');
  return 'game' in found ? doorOf(context, found) : null;
}

export async function myRoom(context: Context): Promise<RoomDoor | null> {
  const [found] = await context.db.manager.query<{ code: string }[]>(LATEST_SEAT, [signedIn(context).id]);
  const room = found && (await roomAt(context, found.code));
  return room ? doorOf(context, room) : null;
}

export async function joinRoom(context: Context, typed: string): Promise<StoredRoom> {
  const { id: playerId, isGuest } = signedIn(context);
  const hall = hallOf(context);
  const isIn = ({ hostId, seats, removedIds }: StoredRoom): boolean =>
    [hostId, ...seats.map((seat) => seat.playerId), ...removedIds].includes(playerId);
  const found = await guessCode(context, typed, (code) => roomAt(context, code));
  if (!found) throw new Failure('ROOM_CODE_UNKNOWN');
  if (isIn(found)) return hall.visit(found.id, playerId);
  return hall.keeper.change(found.id, async (room, manager) => {
    if (isIn(room)) return room;
    if (room.phase === 'ENDED') throw new Failure('ROOM_CODE_UNKNOWN');
    if (room.settings.isLocked) throw new Failure('ROOM_LOCKED');
    if (isGuest && !room.settings.allowsGuests) throw new Failure('ROOM_NEEDS_ACCOUNT');
    if (room.seats.length >= MAX_SEATS) throw new Failure('ROOM_FULL');
    await manager.insert(SeatRow, {
      ...{ roomId: room.id, playerId, plays: {}, isRemoved: false, isAway: false },
      number: ((await manager.maximum(SeatRow, 'number', { roomId: room.id })) ?? 0) + 1,
      team: smallestTeam(room),
      firstRound: room.round + 1,
      seenAt: new Date(context.clock.steady()),
    });
    if (!isGuest) await excuseStop(manager, playerId, context.clock.steady());
    return 'SEATS';
  });
}
