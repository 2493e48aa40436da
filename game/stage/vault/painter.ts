import type { Easel } from '../easel.ts';
import { type RoomPlan, SMALLEST_ZOOM, paintFloor, paintWall } from '../room-painter.ts';
import type { Viewport } from '../stage.ts';
import { FLOOR_Y, type Marks } from './marks.ts';

export interface VaultPlan extends RoomPlan {
  /** The size of the doorway and what stands around it, or null for a bare room. */
  doorScale: number | null;
}

export function vaultPlan({ visible, door, scale }: Marks, { width, height }: Viewport): VaultPlan {
  if (!visible)
    return {
      x: width / 2,
      floorY: Math.round(height * 0.83),
      zoom: Math.max(height / 900, SMALLEST_ZOOM),
      doorScale: null,
    };
  const floorY = Math.round(door.y + FLOOR_Y * scale);
  return { x: door.x, floorY, zoom: Math.max(scale, SMALLEST_ZOOM), doorScale: scale };
}

export function paintVault(easel: Easel, plan: VaultPlan): void {
  const { x, floorY, doorScale } = plan;
  const put = (name: string, right: number, down: number) => {
    if (doorScale) easel.draw(name, x + right * doorScale, floorY + down * doorScale, doorScale);
  };
  paintWall(easel, plan);
  put('doorway', 0, -FLOOR_Y);
  paintFloor(easel, plan);
  put('coins', 176, 52);
  easel.vignette();
  for (const side of [-1, 1]) put('torch', side * 296, -476);
}
