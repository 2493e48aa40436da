import { shortName } from '../../../rules/accounts/short-name.ts';
import { generatedName, toldApart } from '../../../rules/live/names.ts';
import type * as Api from '../../generated/schema.ts';
import { AVATARS } from '../classes/index.ts';
import type { StoredRoom, StoredSeat } from './store.ts';

/**
 * Works something out once for each version of a room, however many are shown it. Given a `part`, the result is kept
 * while that part is the same object, which saves doing it again for each answer.
 */
export function oncePerRoom<Room extends StoredRoom, Result>(
  make: (room: Room) => Result,
  part: (room: Room) => object = (room) => room,
): (room: Room) => Result {
  const made = new WeakMap<object, Result>();
  return (room) => {
    const key = part(room);
    if (!made.has(key)) made.set(key, make(room));
    return made.get(key) as Result;
  };
}

/** A number of the room's own, so that two rooms give out different names and break ties differently. */
export const lotOf = ({ id }: StoredRoom): number => parseInt(id.slice(0, 4), 16);

/**
 * By seat's number. Anyone with the code may be watching, so names from a class list are shortened. Seats and their names
 * change only by a read from the database, which makes the settings anew.
 */
const namesOf = oncePerRoom(
  (room: StoredRoom): Map<number, string> => {
    const { generatesNames, locale } = room.settings;
    const names = toldApart(
      room.seats.map(({ number, name, isListed }) => {
        if (generatesNames) return generatedName(lotOf(room) + number, locale);
        return isListed ? shortName(name) : name;
      }),
    );
    return new Map(room.seats.map(({ number }, index) => [number, names[index] ?? '']));
  },
  ({ settings }) => settings,
);

export const playerView = (
  room: StoredRoom,
  { number, avatar, team, isAway }: StoredSeat,
): Api.RoomPlayer => ({
  number,
  team,
  isAway,
  name: namesOf(room).get(number) ?? '',
  avatar: avatar ?? (AVATARS[number % AVATARS.length] as Api.Avatar),
});

/** Null once they have been removed. */
export function playerNumbered(room: StoredRoom, number: number): Api.RoomPlayer | null {
  const seat = room.seats.find((one) => one.number === number);
  return seat ? playerView(room, seat) : null;
}
