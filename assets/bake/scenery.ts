import { academy, cloudsAndMountains, forest, road, sky, sun, sunRays } from '../art/backdrops/dusk.ts';
import { leftTree, rightTree, vine } from '../art/backdrops/foreground.ts';
import { stoneWall } from '../art/backdrops/masonry.ts';
import { fern } from '../art/backdrops/nature.ts';
import { groundCircle } from '../art/effects/impact.ts';
import { type ViewBox, ellipse, fill, glow, groundShadow, place, seededRandom } from '../art/kit/index.ts';
import { EMBLEMS } from '../art/ui/emblems.ts';
import { render, renderWhole } from './raster.ts';
import { saveSheet } from './sheet.ts';

const band = (top: number, bottom: number): ViewBox => [0, top, 1280, bottom - top];

/** The layers that the stage composes into the dusk backdrop, and what characters stand on. */
export function bakeScenery(): Promise<void> {
  const random = seededRandom(11);
  return saveSheet('scenery', {
    sky: render(sky(random) + sunRays() + cloudsAndMountains(random), band(0, 430), 1.5),
    sun: renderWhole(sun(), 1),

    academy: renderWhole(place(650, 410, academy()), 2),
    land: render(forest(random) + road(random), band(270, 486), 1.5),
    wall: render(stoneWall(random, 0, 1280, 188, '#3e2e66', '#3e2e66'), band(0, 188), 1),
    vine: renderWhole(vine(random, 0, 0) + vine(random, 26, 0), 2),
    'tree-left': render(leftTree(random), [0, 0, 440, 486], 1),
    'tree-right': render(rightTree(random), [-400, 0, 400, 486], 1),
    fern: renderWhole(fern(0, 0, 1.5, 6, '#0f0a22'), 1),
    mote: renderWhole(glow(0, 0, 9, '#ffe9a0', 0.6) + fill(ellipse(0, 0, 1.3), '#fff8d8'), 2),
    circle: renderWhole(groundCircle(), 1.5),
    shadow: renderWhole(groundShadow(0, 0, 100), 1.5),
    'dizzy-star': renderWhole(EMBLEMS.star, 1),
  });
}
