import type { MonsterLook } from '../../../game/stage/cast.ts';
import type { Point } from '../kit/index.ts';

/** Where each monster's eyes are when it stands idle. They are all that shines in its silhouette. */
export const EYES: Record<MonsterLook, { at: Point[]; radius: number }> = {
  'hungry-book': { at: [[-26, -209]], radius: 25 },
  'clock-wraith': {
    at: [
      [11, -249],
      [36, -249],
    ],
    radius: 10,
  },
  'tardy-troll': {
    at: [
      [66, -229],
      [119, -232],
    ],
    radius: 14,
  },
  'ink-blot': {
    at: [
      [31, -250],
      [87, -249],
    ],
    radius: 21,
  },
  'bell-knight': {
    at: [
      [2, -206],
      [51, -206],
    ],
    radius: 17,
  },
  'cyber-dragon': { at: [[59, -260]], radius: 14 },
  'chalk-gargoyle': {
    at: [
      [81, -199],
      [125, -202],
    ],
    radius: 12,
  },
  'night-owl': {
    at: [
      [8, -232],
      [74, -232],
    ],
    radius: 19,
  },
  'exam-sphinx': {
    at: [
      [71, -291],
      [112, -291],
    ],
    radius: 14,
  },
};
