import type { Zone } from '../../../rules/battle/zones.ts';
import { paintWallBelow } from '../dusk-painter.ts';
import type { Easel, Painter, Plan } from '../easel.ts';
import type { Stand } from './marks.ts';

/** The layers are drawn this wide. */
const DRAWN_WIDTH = 1280;
export const PARAPET_HEIGHT = 56;

export interface RoofPlan extends Plan {
  horizonY: number;
  /** The size of stones and clouds. */
  zoom: number;
  /** The moon, or the sun. */
  light: Stand;
  /** Where the roof ends on the right, at the horizon and at `floorY`. Null if it fills the window. */
  edge: [back: number, front: number] | null;
}

/** From the top of the window down to the clouds. */
const NIGHT_SKIES: Record<Zone, string[]> = {
  GATE: ['#140c34', '#2c2068', '#54449c', '#9a84cc'],
  CLOCKWORKS: ['#0c0c30', '#1e2468', '#35509c', '#6c8ccc'],
  SUMMIT: ['#080a28', '#142058', '#28548c', '#68a0cc'],
};
/** The roof's edge, from the outside in. Half of each line is under the flagstones. */
const KERB = [
  ['#232660', 34],
  ['#98acec', 26],
  ['#5a68b4', 21],
  ['#232660', 5],
] as const;

const DAWN_SKY = ['#221a52', '#583a8c', '#c25a92', '#ffb088'];

/** Fills the width with a layer, mirroring every other copy so that no seam shows. */
function across(easel: Easel, name: string, y: number, zoom: number) {
  const span = Math.max(1, Math.round(DRAWN_WIDTH * zoom));
  for (let copy = 0; copy * span < easel.width; copy++)
    if (copy % 2) easel.draw(name, (copy + 1) * span, y, -span / DRAWN_WIDTH, zoom);
    else easel.draw(name, copy * span, y, span / DRAWN_WIDTH, zoom);
}

const cloudLine = ({ horizonY, zoom }: RoofPlan) => horizonY - (PARAPET_HEIGHT + 62) * zoom;

function paintSky(easel: Easel, plan: RoofPlan, colors: string[], starlight: number) {
  const { context, width, height } = easel;
  const sky = context.createLinearGradient(0, 0, 0, cloudLine(plan) + 30 * plan.zoom);
  colors.forEach((color, i) => sky.addColorStop((i / (colors.length - 1)) ** 0.8, color));
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  context.globalAlpha = starlight;
  across(easel, 'stars', 0, Math.max(0.7, width / DRAWN_WIDTH / 1.3));
  context.globalAlpha = 1;
}

function paintRoof(easel: Easel, plan: RoofPlan) {
  const { context, width, height } = easel;
  const { horizonY, floorY, zoom, edge } = plan;
  across(easel, 'clouds', cloudLine(plan), edge ? Math.max(zoom, (floorY - cloudLine(plan)) / 335) : zoom);

  context.save();
  if (edge) {
    const [back, front] = edge;
    const rim = new Path2D(`M${back},${horizonY}L${front},${floorY}`);
    for (const [strokeStyle, thickness] of KERB) {
      Object.assign(context, { strokeStyle, lineWidth: thickness * zoom });
      context.stroke(rim);
    }
    context.clip(new Path2D(`M0,0H${back}V${horizonY}L${front},${floorY}H0Z`));
  }
  across(easel, 'parapet', horizonY + 1, zoom);
  const stretch = Math.max(zoom, (width + 4) / DRAWN_WIDTH);
  const depth = Math.max(zoom * 0.7, (floorY - horizonY) / 296);
  easel.draw('roof', (width - DRAWN_WIDTH * stretch) / 2, horizonY, stretch, depth);
  context.restore();

  paintWallBelow(easel, floorY);
  easel.shadeBelow(floorY, Math.max(height, floorY + 160), '#120a28d8');
  easel.vignette();
}

export const nightPainter =
  (zone: Zone): Painter<RoofPlan> =>
  (easel, plan) => {
    const { light } = plan;
    paintSky(easel, plan, NIGHT_SKIES[zone], 1);
    const stretch = Math.max(0.6, easel.width / DRAWN_WIDTH);
    easel.draw(`lights-${zone}`, 0, 0, stretch, Math.max(0.2, cloudLine(plan) / 270));
    easel.draw('moon', light.x, light.y, light.scale);
    paintRoof(easel, plan);
  };

export const dawnPainter: Painter<RoofPlan> = (easel, plan) => {
  paintSky(easel, plan, DAWN_SKY, 0.55);
  easel.draw('sun', plan.light.x, cloudLine(plan) + 40 * plan.zoom, plan.zoom * 1.15);
  paintRoof(easel, plan);
};
