// The map's tower, in pieces that CSS stacks: a roof, a frame for each storey, and the land round it.
import type { Zone } from '../../../rules/battle/zones.ts';
import { clockworks } from '../backdrops/clockworks.ts';
import { academy, cloudsAndMountains, forest, road, sky, sun } from '../backdrops/dusk.ts';
import { tower } from '../backdrops/masonry.ts';
import { cloud } from '../backdrops/nature.ts';
import { moon, summit } from '../backdrops/summit.ts';
import type { ZoneLayers } from '../backdrops/zone-layers.ts';
import {
  CYAN,
  DETAIL,
  GOLD,
  type Random,
  SMALL,
  box,
  each,
  ellipse,
  fill,
  glow,
  linearGradient,
  mix,
  neon,
  place,
  rect,
  repeat,
  shape,
  stack,
  stroke,
} from '../kit/index.ts';

const STONE = '#7868a8';

const flattened = ({ sky: behind, depth, landmark, floor }: ZoneLayers) =>
  behind + depth + place(640, 0, landmark) + floor;

/** What shows inside each storey: its backdrop, 1280 by 486. */
export const ZONE_VIEWS: Record<Zone, (random: Random) => string> = {
  GATE: (random) =>
    stack(
      sky(random),
      cloudsAndMountains(random),
      sun(),
      place(650, 410, academy()),
      forest(random),
      road(random),
    ),
  CLOCKWORKS: (random) => flattened(clockworks(random)),
  SUMMIT: (random) => flattened(summit(random)),
};

/** Two piers under a parapet, 240 by 136, for `border-image`. Both repeats are 48 across and 32 down. */
export function storeyFrame(random: Random): string {
  const stone = (x: number, y: number, width: number) =>
    shape(box(x, y, width, 16, 2), mix(STONE, '#54447c', random(0, 0.6)), { ...SMALL, ink: 0.9 });
  const pier = (x: number) =>
    repeat(7, (row) =>
      row % 2 ? stone(x, 24 + row * 16, 15) + stone(x + 15, 24 + row * 16, 15) : stone(x, 24 + row * 16, 30),
    );
  return stack(
    pier(12),
    pier(198),
    repeat(10, (i) => shape(box(i * 24 + 6, 24, 12, 12, 4), '#54447c', SMALL)),
    shape(
      [box(2, 12, 236, 16, 2), ...Array.from({ length: 10 }, (_, i) => box(i * 24 + 4, 2, 16, 14, 2))],
      '#9484c0',
      DETAIL,
    ),
  );
}

/** Spires, 400 across and 130 tall, standing on the origin. */
export function roof(): string {
  const spire = (x: number, width: number, wall: number, height: number) => {
    const half = width / 2;
    const cone = `M${-half - 7},${-wall}Q${-half * 0.3},${-wall - height * 0.4} 0,${-wall - height}Q${half * 0.3},${-wall - height * 0.4} ${half + 7},${-wall}Z`;
    return place(
      x,
      0,
      stack(
        shape(box(-half, -wall - 2, width, wall + 6, 0), STONE, DETAIL),
        shape(`M-4,${20 - wall}v-8q4,-8 8,0v8Z`, '#ffe070', { shade: 0, rim: 0, ink: 1 }),
        shape(cone, '#b83c6c', DETAIL),
        shape(ellipse(0, -wall - height, 3), GOLD, SMALL),
      ),
    );
  };
  return stack(
    shape('M-168,4L-140,-34H140L168,4Z', '#84306c', {
      inside: stroke('M-168,-22H168M-168,-10H168', '#5c2058', 1.4),
    }),
    each([-1, 1], (side) => spire(side * 168, 36, 32, 48) + spire(side * 62, 28, 44, 40)),
    spire(0, 58, 50, 66),
    shape(ellipse(0, -30, 15), '#ffe9a0', SMALL),
    stroke('M0,-39v9l6,4', '#38200f', 2),
    glow(0, -116, 14, CYAN, 0.9),
    place(0, -92, neon('M-7,-6A30,6.5 0 1 0 7,-6', CYAN, 1.4), -10),
  );
}

/** Night above and dusk below, 1280 by 720. */
export const outdoors = (random: Random): string =>
  stack(
    rect(
      0,
      0,
      1280,
      720,
      linearGradient([
        [0, '#0c0c30'],
        [0.35, '#2c2468'],
        [0.62, '#7c4490'],
        [0.82, '#e87c88'],
        [0.95, '#ffc090'],
      ]),
    ),
    repeat(160, () =>
      fill(ellipse(random(0, 1280), random(0, 340), random(0.5, 1.3)), '#fff', random(0.2, 0.8)),
    ),
    place(1090, 150, moon(), 0, 0.42),
    cloud(random, 210, 270, 280, '#443888', '#8468b4', 0.9),
    cloud(random, 1050, 300, 250, '#50388c', '#a070b4', 0.9),
    place(0, 290, cloudsAndMountains(random) + forest(random)),
    each(
      [
        [214, 12, 44],
        [1096, 10, 34],
      ],
      ([x, width, height]) => tower(x, 690, width, height, '#54387a'),
    ),
    fill('M0,696Q200,676 420,694T860,692T1280,686V720H0Z', '#33225e'),
  );
