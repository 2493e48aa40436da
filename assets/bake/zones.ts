import { clockworks } from '../art/backdrops/clockworks.ts';
import { stoneWall } from '../art/backdrops/masonry.ts';
import { summit } from '../art/backdrops/summit.ts';
import type { ZoneLayers } from '../art/backdrops/zone-layers.ts';
import { type Random, seededRandom } from '../art/kit/index.ts';
import { render } from './raster.ts';
import { saveSheet } from './sheet.ts';

function bakeZone(name: string, draw: (random: Random) => ZoneLayers): Promise<void> {
  const random = seededRandom(29);
  const { sky, depth, landmark, floor, left, right, stone, trim } = draw(random);
  return saveSheet(
    name,
    {
      sky: render(sky, [0, 0, 1280, 430], 1),
      depth: render(depth, [0, 0, 1280, 430], 1.5),
      landmark: render(landmark, [-400, 0, 800, 430], 2),
      floor: render(floor, [0, 370, 1280, 116], 1.5),
      left: render(left, [0, 0, 220, 486], 1.5),
      right: render(right, [-220, 0, 220, 486], 1.5),
      wall: render(stoneWall(random, 0, 1280, 188, stone, stone), [0, 0, 1280, 188], 1),
      trim: render(trim, [0, -4, 1280, 28], 1),
    },
    { smoothGlows: true },
  );
}

/** The backdrops above the gate, a sheet each. */
export async function bakeZones(): Promise<void> {
  await Promise.all([bakeZone('clockworks', clockworks), bakeZone('summit', summit)]);
}
