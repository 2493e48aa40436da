import type { Easel, Plan } from './easel.ts';

/** Any smaller, and stones and books turn into noise. */
export const SMALLEST_ZOOM = 0.4;

/** Where the floor is lit in its drawing. */
const FLOOR_LIGHT_X = 300;

/** A room built around one upright line, at `zoom` CSS pixels to a unit of its drawings. */
export interface RoomPlan extends Plan {
  x: number;
  zoom: number;
}

/** Repeats a frame from the floor to the top of the window, and from `fromX` to the edge on one side. */
export function tile(
  easel: Easel,
  name: string,
  { floorY, zoom }: RoomPlan,
  fromX: number,
  side: -1 | 1,
): void {
  const [width, height] = easel.sizeOf(name);
  // Neighbours overlap by a pixel, or a hairline would show between them.
  const [across, up] = [width * zoom - 1, height * zoom - 1];
  for (let y = floorY; y > 0; y -= up)
    for (let x = fromX; side > 0 ? x < easel.width : x > 0; x += side * across)
      easel.draw(name, x, y - up, side * zoom);
}

export function paintWall(easel: Easel, plan: RoomPlan): void {
  tile(easel, 'wall', plan, 0, 1);
}

/** The floor stretches a little to reach the bottom of the window, and fades into the dark where it cannot. */
export function paintFloor(easel: Easel, { x, floorY, zoom }: RoomPlan): void {
  const [width, depth] = easel.sizeOf('floor');
  const scaleX = Math.max(zoom, easel.width / width);
  const scaleY = Math.min(Math.max(zoom, (easel.height - floorY) / depth), 3 * zoom);
  const left = Math.min(0, Math.max(easel.width - width * scaleX, x - FLOOR_LIGHT_X * scaleX));
  easel.draw('floor', left, floorY, scaleX, scaleY);
  easel.shadeBelow(floorY + depth * scaleY * 0.45, floorY + depth * scaleY, '#171030');
}
