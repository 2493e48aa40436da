import type { Reach } from './baked-format.ts';
import type { StageArea } from './cast.ts';
import { groundLine } from './dusk-painter.ts';
import type { Spot } from './motion.ts';

/** A figure that would have to be smaller than this is hidden instead. */
const SMALLEST_SCALE = 0.34;

/** Mages of any height share a scale, as they do in a duel. */
const USUAL_HEIGHT = 410;

const MARGIN = 10;

/** Where a figure stands beside a centred gap, or null when it has no room. `side` is -1 for the left. */
export function standBeside(
  area: StageArea,
  gap: number,
  side: -1 | 1,
  reach: Reach,
): (Spot & { scale: number }) | null {
  const roadEnd = area.top + area.height;
  const y = groundLine(roadEnd);
  const room = (area.width - gap) / 2;
  const breadth = reach.front + reach.back;
  const scale = Math.min(
    roadEnd / 590,
    (y - area.top) / Math.max(reach.height, USUAL_HEIGHT),
    (room - 2 * MARGIN) / breadth,
  );
  // A fallen mage is long, and can be made out at a smaller scale.
  if (scale * Math.max(1, breadth / USUAL_HEIGHT) < SMALLEST_SCALE) return null;
  const clearance = Math.min((room - breadth * scale) / 2, 90 * scale);
  return { x: area.left + area.width / 2 + side * (gap / 2 + clearance + reach.front * scale), y, scale };
}
