import { ROBES } from '../../game/stage/crowd/outfit.ts';
import { MAGE_HEIGHT } from '../../game/stage/crowd/placement.ts';
import { lerp } from '../../game/stage/motion.ts';
import { STEP_HEIGHTS } from '../../game/stage/race/marks.ts';
import { cloud } from '../art/backdrops/nature.ts';
import { chequers, clockTower, lowSun, ranges, woods } from '../art/backdrops/racecourse.ts';
import { stars } from '../art/backdrops/rooftop.ts';
import { impact } from '../art/effects/impact.ts';
import { dots, glory, gust, lineCap, podiumStep, quill, spark, trail } from '../art/effects/race.ts';
import { place, posed, seededRandom } from '../art/kit/index.ts';
import { MAGES } from '../art/mages/index.ts';
import { renderEffects } from './effects.ts';
import { type Raster, render, renderWhole, trim } from './raster.ts';
import { saveSheet } from './sheet.ts';

const [SHADE, LIGHT] = [
  [122, 84, 176],
  [255, 244, 232],
] as const;

/** One of the flock: a mage with the colour drained out, who could be anyone. */
async function farRider(): Promise<Raster> {
  const { draw, poses } = MAGES['studious-man'];
  const pale = '#eceaf8';
  const mage = posed(draw(poses.cast.stance, { robe: pale, skin: pale, hair: pale }), poses.cast);
  const raster = trim(
    await render(quill(pale) + place(0, 0, mage, 0, 100 / MAGE_HEIGHT), [-110, -120, 220, 150], 1.5),
  );
  const { data } = raster;
  for (let at = 0; at < data.length; at += 4) {
    const brightness = Math.max(...data.subarray(at, at + 3)) / 255;
    for (const channel of [0, 1, 2] as const)
      data[at + channel] = lerp(SHADE[channel], LIGHT[channel], Math.sqrt(brightness));
  }
  return raster;
}

export function bakeRace(): Promise<void> {
  const random = seededRandom(23);
  const wall = (height: number, color: string, mist: string) =>
    render(woods(random, height, color, mist), [-2, -height, 1284, height], 1.5);
  const inColors = ROBES.flatMap((color) => [
    [`quill-${color}`, renderWhole(quill(color), 2.5)] as const,
    [`trail-${color}`, render(trail(color), [-256, -12, 256, 24], 1.5)] as const,
    [`spark-${color}`, renderWhole(spark(color), 2)] as const,
  ]);
  const steps = STEP_HEIGHTS.map(
    (height, i) => [`step-${i}`, render(podiumStep(i, height), [-120, -8, 240, height + 8], 2)] as const,
  );
  return saveSheet(
    'race',
    {
      stars: render(stars(random), [0, 0, 1280, 300], 1.5),
      sun: renderWhole(lowSun(), 1),
      ranges: render(ranges(), [0, -240, 1280, 240], 1.5),
      tower: render(clockTower(), [-120, -520, 260, 520], 2),
      'woods-far': wall(96, '#84488e', '#d87c98'),
      'woods-near': wall(76, '#402a6c', '#24164c'),
      'cloud-high': renderWhole(cloud(random, 0, 0, 230, '#74449a', '#d070a0', 0.8), 1),
      'cloud-low': renderWhole(cloud(random, 0, 0, 170, '#d87498', '#ffc8a0', 0.8), 1),
      chequers: render(chequers(), [-14, 0, 28, 48], 3),
      'line-cap': renderWhole(lineCap(), 3),
      dots: render(dots(), [0, -3, 120, 6], 2),
      gust: renderWhole(gust(), 1),
      'far-rider': farRider(),
      glory: renderWhole(glory(), 1),
      'impact-finish': renderWhole(impact('#ff9a2a', '#ffe14a'), 1),
      ...Object.fromEntries([...inColors, ...steps]),
      ...renderEffects('spark-gold'),
    },
    { smoothGlows: true },
  );
}
