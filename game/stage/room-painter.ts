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

/** Where the floor cannot reach the bottom of the window, it ends in a ledge over a wall, as the road does. */
export function paintFloor(easel: Easel, { x, floorY, zoom }: RoomPlan): void {
  const [width, depth] = easel.sizeOf('floor');
  const scaleX = Math.max(zoom, easel.width / width);
  const reaching = Math.max(zoom, (easel.height - floorY) / depth);
  const scaleY = reaching < 1.5 * scaleX ? reaching : zoom * 0.8;
  const left = Math.min(0, Math.max(easel.width - width * scaleX, x - FLOOR_LIGHT_X * scaleX));
  const ledgeY = floorY + depth * scaleY;
  easel.draw('floor', left, floorY, scaleX, scaleY);

  const [wallWidth, wallHeight] = easel.sizeOf('wall');
  const wallScale = Math.max(0.8, easel.width / wallWidth);
  for (let y = ledgeY; y < easel.height; y += wallHeight * wallScale - 1) easel.draw('wall', 0, y, wallScale);
  easel.shadeBelow(floorY, Math.max(easel.height, ledgeY), '#120a2890');
}
