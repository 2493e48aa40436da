import { ZONES } from '../../rules/battle/zones.ts';
import { BADGE_IDS } from '../../rules/profile/badges.ts';
import { type ViewBox, seededRandom } from '../art/kit/index.ts';
import { badge } from '../art/ui/badges.ts';
import { ZONE_VIEWS, outdoors, roof, storeyFrame } from '../art/ui/tower-map.ts';
import { saveWebp } from './output.ts';
import { render, toSharp } from './raster.ts';

/** The DOM's pictures for the map and the profile. */
export async function bakeClimb(): Promise<void> {
  const random = seededRandom(31);
  const picture = async (name: string, drawing: string, view: ViewBox, density: number) =>
    saveWebp(`ui/${name}`, toSharp(await render(drawing, view, density)));
  await Promise.all([
    ...BADGE_IDS.map((id) => picture(`badge-${id.toLowerCase()}`, badge(id), [-60, -54, 120, 120], 2)),
    ...ZONES.map((zone) =>
      picture(`map-${zone.toLowerCase()}`, ZONE_VIEWS[zone](random), [0, 0, 1280, 484], 0.75),
    ),
    picture('map-storey', storeyFrame(random), [0, 0, 240, 136], 3),
    picture('map-roof', roof(), [-200, -132, 400, 132], 3),
    picture('map-outdoors', outdoors(random), [0, 0, 1280, 720], 1.5),
  ]);
}
