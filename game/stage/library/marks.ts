import type { RigData } from '../baked-format.ts';
import type { StageArea } from '../cast.ts';
import type { Spot } from '../motion.ts';

/** The ring around the orb, which is lit piece by piece. */
export const RING = { radius: 62, pieces: 24 };

/** The room that any mage takes in any pose used here, and the circle under its feet. */
const MAGE = { back: 165, height: 445, below: 18 };

/** Where the orb floats, from where a mage's spells leave. */
const ORB_OFFSET: Spot = { x: -26, y: -52 };

const SMALLEST_SCALE = 0.12;

export interface Marks {
  visible: boolean;
  scale: number;
  feet: Spot;
  orb: Spot;
}

export function libraryMarks(area: StageArea, [focusX, focusY]: RigData['focus']): Marks {
  const [orbX, orbY] = [focusX + ORB_OFFSET.x, focusY + ORB_OFFSET.y];
  const breadth = MAGE.back + orbX + RING.radius + 10;
  const fitting = Math.min(area.width / breadth, area.height / (MAGE.height + MAGE.below));
  const scale = Math.max(fitting, SMALLEST_SCALE);
  const feet = {
    x: area.left + (area.width - breadth * scale) / 2 + MAGE.back * scale,
    y: area.top + area.height - MAGE.below * scale,
  };
  const orb = { x: feet.x + orbX * scale, y: feet.y + orbY * scale };
  return { visible: fitting >= SMALLEST_SCALE, scale, feet, orb };
}
