import type { Easel } from '../easel.ts';
import { type RoomPlan, SMALLEST_ZOOM, paintFloor, paintWall, tile } from '../room-painter.ts';
import type { Marks } from './marks.ts';

/** The bare wall on each side of the window's middle. */
const BAY = 172;

/** From the foot of the window's bay. */
const CANDLES = [
  [-158, -330],
  [190, -372],
  [236, -314],
  [900, -330],
  [996, -274],
  [-420, -300],
  [-700, -360],
] as const;

/** How far in front of the wall the mage stands. */
const RUG_DEPTH = 130;

/** Puts the window behind the mage. */
export function libraryPlan({ feet, scale }: Marks): RoomPlan {
  const zoom = Math.max(scale * 0.93, SMALLEST_ZOOM);
  return { x: feet.x + 56 * scale, floorY: Math.round(feet.y - RUG_DEPTH * zoom), zoom };
}

export function paintLibrary(easel: Easel, plan: RoomPlan): void {
  const { x, floorY, zoom } = plan;
  const put = (name: string, right: number, down: number) =>
    easel.draw(name, x + right * zoom, floorY + down * zoom, zoom);
  paintWall(easel, plan);
  for (const side of [-1, 1] as const) tile(easel, 'shelves', plan, x + side * BAY * zoom, side);
  put('window', 0, 0);
  paintFloor(easel, plan);
  put('ladder', 950, 0);
  put('rug', -20, RUG_DEPTH);
  put('moonbeam', 0, 0);
  put('books', -210, 56);
  for (const [right, down] of CANDLES) put('candle', right, down);
  easel.vignette();
}
