import { academy, cloudsAndMountains, sky as dusk, sun } from '../backdrops/dusk.ts';
import { pine } from '../backdrops/nature.ts';
import { ellipse, fill, linearGradient, place, rect, repeat, seededRandom, stack } from '../kit/index.ts';

/** The colours of the workspace's sidebar, above the picture and below it. */
const [NIGHT, GROUND] = ['#241838', '#1d1230'];

/** The foot of the workspace's sidebar, 200 by 230. */
export function academyAtNight(): string {
  const random = seededRandom(5);
  const sky = linearGradient([
    [0, NIGHT],
    [0.35, '#33235e'],
    [0.7, '#6c3c84'],
    [0.95, '#b85488'],
  ]);
  return stack(
    rect(0, 0, 200, 230, sky),
    repeat(22, () =>
      fill(ellipse(random(4, 196), random(14, 100), random(0.5, 1.2)), '#fff', random(0.3, 0.8)),
    ),
    fill(ellipse(100, 156, 40), '#ffdda8', 0.8),
    place(97, 218, academy('#38246a'), 0, 0.46),
    repeat(17, (index) => fill(pine(random, index * 12.5, 228, random(18, 36)), GROUND)),
    rect(0, 222, 200, 8, GROUND),
  );
}

/** Behind the scroll in the editor's preview, as the battlefield's sky is drawn. */
export function academyAtDusk(): string {
  const random = seededRandom(5);
  return stack(dusk(random), sun(), cloudsAndMountains(random), place(650, 410, academy('#5a3478')));
}
