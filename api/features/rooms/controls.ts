// What the host can do. Each is safe to repeat, and works from any of the host's devices.
import { callTime } from '../../../rules/live/raid/rounds.ts';
import { withPause } from '../../../rules/live/room.ts';
import { byGame, RoomRow, SeatRow } from '../../entities/room.ts';
import type {
  ClassLink,
  MutationAdvanceRoomArgs,
  QueryRoomLinkArgs,
  RoomChanges,
} from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { type Context, signedIn } from '../../platform/graphql/context.ts';
import { linkTo } from '../classes/index.ts';
import { gameOf } from './games.ts';
import { hallOf } from './hall.ts';
import { type Change, noSuchRoom } from './keeper.ts';
import { hostRace } from './race/host-race.ts';
import { raidGame } from './raid/game.ts';
import { hostRaid } from './raid/host-raid.ts';
import { isRaid, momentOf, type StoredRoom } from './store.ts';

async function asHost(context: Context, roomId: string, change: Change): Promise<StoredRoom> {
  const { keeper } = hallOf(context);
  const changed = await keeper.change(roomId, (room, manager) => {
    if (room.hostId !== signedIn(context).id) throw noSuchRoom();
    return change(room, manager);
  });
  return keeper.settle(changed);
}

export async function roomLink(
  context: Context,
  { roomId, openedAt }: QueryRoomLinkArgs,
): Promise<ClassLink> {
  const { hostId, code } = await hallOf(context).keeper.read(roomId);
  if (hostId !== signedIn(context).id) throw noSuchRoom();
  return linkTo(context, code, openedAt);
}

export const advanceRoom = (
  context: Context,
  { roomId, step, lastCall }: MutationAdvanceRoomArgs,
): Promise<StoredRoom> =>
  asHost(context, roomId, (room, manager) => {
    if (room.step !== step) return room;
    if (lastCall && isRaid(room) && room.phase === 'ASKING') return callTime(room, momentOf(context.clock));
    return gameOf(room).advance(room, manager, context);
  });

export const skipRaidQuestion = (context: Context, roomId: string, step: number): Promise<StoredRoom> =>
  asHost(context, roomId, (room, manager) =>
    room.step === step && isRaid(room) ? raidGame.skip(room, manager, context) : room,
  );

export const endRoom = (context: Context, roomId: string): Promise<StoredRoom> =>
  asHost(context, roomId, (room, manager) => gameOf(room).end(room, manager, context));

export const changeRoom = (
  context: Context,
  roomId: string,
  { isPaused, ...switches }: RoomChanges,
): Promise<StoredRoom> =>
  asHost(context, roomId, (room) => {
    const now = context.clock.steady();
    const changes = Object.entries(switches).filter(
      ([name, value]) => value !== null && value !== room.settings[name as keyof typeof switches],
    );
    const timed = isPaused == null ? room : withPause(room, isPaused, now);
    if (changes.length === 0) return timed;
    // A reveal that has been up for a while must not vanish the moment that it is given a clock.
    const restarts = room.phase === 'REVEALED' && changes.some(([name]) => name === 'advancesItself');
    return {
      ...timed,
      settings: { ...room.settings, ...Object.fromEntries(changes) },
      clock: restarts ? { ...timed.clock, startedAt: now } : timed.clock,
    };
  });

export const removeFromRoom = (context: Context, roomId: string, number: number): Promise<StoredRoom> =>
  asHost(context, roomId, async (room, manager) => {
    const { affected } = await manager.update(
      SeatRow,
      { roomId: room.id, number, isRemoved: false },
      { isRemoved: true },
    );
    return affected ? 'SEATS' : room;
  });

/** The host has no form in which to choose something else. */
function explainEmptyDeck(error: unknown): never {
  const isEmpty =
    error instanceof Failure && ['NO_QUESTIONS', 'NO_PHRASES'].includes(String(error.extensions.reason));
  throw isEmpty ? new Failure('ROOM_DECK_GONE') : error;
}

export async function hostAgain(context: Context, roomId: string): Promise<StoredRoom> {
  const { nextId } = await asHost(context, roomId, async (room, manager) => {
    if (room.phase !== 'ENDED') throw invalid('roomId', 'End the room first.');
    if (room.nextId && (await manager.existsBy(RoomRow, { id: room.nextId, phase: 'LOBBY' }))) return room;
    const row = await manager.findOneByOrFail(RoomRow, { id: room.id });
    const { allowsGuests, generatesNames, advancesItself } = room.settings;
    const [host, kept] = [
      signedIn(context),
      { classId: room.classId, allowsGuests, generatesNames, advancesItself },
    ];
    const next = await byGame(row, {
      RAID: ({ input }) => hostRaid(manager, context, host, { ...input, ...kept }),
      RACE: ({ input, game: { isFair } }) => hostRace(manager, context, host, { ...input, ...kept, isFair }),
    }).catch(explainEmptyDeck);
    return { ...room, nextId: next.id, nextCode: next.code };
  });
  return hallOf(context).keeper.read(nextId ?? '');
}
