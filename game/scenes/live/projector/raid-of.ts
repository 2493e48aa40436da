import type { RaidFragment, RoomFragment } from '../../../net/generated/live.ts';

export function raidOf({ raid }: RoomFragment): RaidFragment {
  if (!raid) throw new TypeError('The room is not a raid.');
  return raid;
}
