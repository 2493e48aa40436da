import { shortName } from '../../../rules/accounts/short-name.ts';
import { generatedName, toldApart } from '../../../rules/live/names.ts';
import type * as Api from '../../generated/schema.ts';
import { AVATARS } from '../classes/index.ts';
import type { StoredRoom } from './store.ts';

/** Works something out once for each version of a room, however many are shown it. */
export function oncePerRoom<Result>(make: (room: StoredRoom) => Result): (room: StoredRoom) => Result {
  const made = new WeakMap<StoredRoom, Result>();
  return (room) => {
    if (!made.has(room)) made.set(room, make(room));
    return made.get(room) as Result;
  };
}

/** A number of the room's own, so that two rooms give out different names and break ties differently. */
export const lotOf = ({ id }: StoredRoom): number => parseInt(id.slice(0, 4), 16);

/** By player's id. Anyone with the code may be watching, so names from a class list are shortened. */
export const playerViews = oncePerRoom((room): Map<string, Api.RoomPlayer> => {
  const { generatesNames, locale } = room.settings;
  const names = toldApart(
    room.seats.map(({ number, name, isListed }) => {
      if (generatesNames) return generatedName(lotOf(room) + number, locale);
      return isListed ? shortName(name) : name;
    }),
  );
  return new Map(
    room.seats.map(({ playerId, number, avatar, team, isAway }, index) => [
      playerId,
      {
        ...{ number, team, isAway },
        name: names[index] ?? '',
        avatar: avatar ?? (AVATARS[number % AVATARS.length] as Api.Avatar),
      },
    ]),
  );
});
