import type { RaceFragment, RoomFragment } from '../../../net/generated/live.ts';

export function raceOf({ race }: RoomFragment): RaceFragment {
  if (!race) throw new TypeError('This room plays no race.');
  return race;
}

/** How the heat is won: by speed, against one's usual speed, or by speed so that everyone comes to have a usual one. */
export const ruleOf = ({ isFair, setsPace }: RaceFragment): 'PLAIN' | 'FAIR' | 'SETS_PACE' =>
  setsPace ? 'SETS_PACE' : isFair ? 'FAIR' : 'PLAIN';
