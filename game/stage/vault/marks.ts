import type { StageArea } from '../cast.ts';
import type { Spot } from '../motion.ts';

// Lengths are the door's drawing units, from its middle.

/** In reading order. */
export const SOCKETS: readonly Spot[] = [
  { x: -98, y: -98 },
  { x: 98, y: -98 },
  { x: -98, y: 98 },
  { x: 98, y: 98 },
];

export const FLOOR_Y = 262;

const DOORWAY_RADIUS = 284;
const MAGE = { back: 160, below: 20 };
const SMALLEST_SCALE = 0.12;

/** The mage stands in front of the door's edge where the area is upright, and beside the door in a strip. */
const STANDS = {
  inFront: { x: -256, y: 366, size: 0.86 },
  beside: { x: -440, y: 296, size: 1.16 },
};

export interface Marks {
  visible: boolean;
  scale: number;
  door: Spot;
  feet: Spot;
  mageScale: number;
}

function marksWith(area: StageArea, { x, y, size }: typeof STANDS.beside): Marks {
  const [left, bottom] = [MAGE.back * size - x, y + MAGE.below * size];
  const fitting = Math.min(area.width / (left + DOORWAY_RADIUS), area.height / (bottom + DOORWAY_RADIUS));
  const scale = Math.max(fitting, SMALLEST_SCALE);
  const door = {
    x: area.left + (area.width + (left - DOORWAY_RADIUS) * scale) / 2,
    y: area.top + area.height - bottom * scale,
  };
  const feet = { x: door.x + x * scale, y: door.y + y * scale };
  return { visible: fitting >= SMALLEST_SCALE, scale, door, feet, mageScale: size * scale };
}

export function vaultMarks(area: StageArea): Marks {
  const [inFront, beside] = [marksWith(area, STANDS.inFront), marksWith(area, STANDS.beside)];
  return beside.scale > inFront.scale ? beside : inFront;
}
