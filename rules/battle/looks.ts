/** The drawings that a monster can have, in the order that the starter run meets them. */
export const MONSTER_LOOKS = [
  'hungry-book',
  'clock-wraith',
  'tardy-troll',
  'ink-blot',
  'bell-knight',
  'cyber-dragon',
  'chalk-gargoyle',
  'night-owl',
  'exam-sphinx',
] as const;

export type MonsterLook = (typeof MONSTER_LOOKS)[number];
