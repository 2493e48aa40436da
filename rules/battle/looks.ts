/** The drawings that a monster can have, in the order that the starter run meets them. */
export const MONSTER_LOOKS = [
  'hungry-book',
  'clock-wraith',
  'tardy-troll',
  'cursed-grimoire',
  'frost-troll',
  'cyber-dragon',
  'ember-wraith',
  'midnight-tome',
  'storm-dragon',
] as const;

export type MonsterLook = (typeof MONSTER_LOOKS)[number];
