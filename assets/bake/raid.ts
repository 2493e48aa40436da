import type { MonsterLook } from '../../game/stage/cast.ts';
import { clamp01, lerp, within } from '../../game/stage/motion.ts';
import { HOARD_STEPS, LOOMING_SHARE, type LoomingData, loomingSheet } from '../../game/stage/raid/baked.ts';
import {
  DAYBREAK,
  type Light,
  MOONLIGHT,
  cloudSea,
  nearCloud,
  northernLights,
  parapet,
  risingSun,
  roof,
  stars,
  towerWall,
} from '../art/backdrops/rooftop.ts';
import { moon } from '../art/backdrops/summit.ts';
import { fireball } from '../art/effects/fireball.ts';
import { goldCoin, hoard } from '../art/effects/hoard.ts';
import { impact } from '../art/effects/impact.ts';
import {
  MENDING,
  ballLightning,
  beam,
  confetti,
  dome,
  firework,
  mendingCross,
  shard,
  spellOrb,
  twinStars,
} from '../art/effects/raid.ts';
import { whirlwind } from '../art/effects/whirlwind.ts';
import { CYAN, GOLD, glow, place, seededRandom } from '../art/kit/index.ts';
import { EYES } from '../art/monsters/eyes.ts';
import { renderEffects } from './effects.ts';
import { type Raster, render, renderWhole, trim } from './raster.ts';
import { saveSheet } from './sheet.ts';

const PARTY_COLORS = [GOLD, CYAN, '#ff7ac0', '#8dff9a'];
const WRATH = { edge: '#3a1070', body: '#a02ad0', bright: '#ff5a8a', core: '#ffe0f0' };

const numbered = <Item>(name: string, items: Item[], draw: (item: Item) => Promise<Raster>) =>
  Object.fromEntries(items.map((item, i) => [`${name}-${i}`, draw(item)]));

/** The same seed at either hour, so that no stone moves when the sun rises. */
function roofIn(light: Light) {
  const random = seededRandom(41);
  return {
    stars: render(stars(random), [0, 0, 1280, 300], 1.5),
    clouds: render(cloudSea(random, light), [0, -14, 1280, 354], 1.5),
    parapet: render(parapet(random, light), [0, -58, 1280, 58], 1.5),
    roof: render(roof(random, light), [0, 0, 1280, 300], 1.5),
    wall: render(towerWall(random, light), [0, 0, 1280, 188], 1),
  };
}

function bakeNight(): Promise<void> {
  const lights = (upper: string, lower: string) =>
    render(northernLights(seededRandom(5), upper, lower), [0, 0, 1280, 270], 0.5);
  return saveSheet(
    'rooftop',
    {
      ...roofIn(MOONLIGHT),
      moon: renderWhole(moon(), 2),
      'lights-GATE': lights('#ff7a9c', '#ffb060'),
      'lights-CLOCKWORKS': lights('#d070e8', '#48f0b0'),
      'lights-SUMMIT': lights('#48c8ff', '#c080ff'),
      'near-cloud': render(nearCloud(seededRandom(3), MOONLIGHT), [0, -56, 640, 56], 2),
    },
    { smoothGlows: true },
  );
}

const bakeDawn = (): Promise<void> =>
  saveSheet(
    'dawn',
    {
      ...roofIn(DAYBREAK),
      sun: render(risingSun(), [-420, -420, 840, 520], 1),
      ...numbered('firework', PARTY_COLORS, (color) => renderWhole(firework(color), 2)),
      ...numbered('confetti', PARTY_COLORS, (color) => renderWhole(confetti(color), 2)),
    },
    { smoothGlows: true },
  );

function bakeProps(): Promise<void> {
  const heaps = Array.from({ length: HOARD_STEPS + 1 }, (_, step) => step / HOARD_STEPS);
  const small = (drawing: string, scale: number, y = 0) => renderWhole(place(0, y, drawing, 0, scale), 2);
  return saveSheet('raid', {
    orb: renderWhole(spellOrb(), 2),
    beam: renderWhole(beam(), 0.5),
    'eye-glow': renderWhole(glow(0, 0, 40, '#fff0b0', 0.75), 1),
    'spell-fireball': small(fireball(), 0.36),
    'spell-lightning': small(ballLightning(), 0.8),
    ...numbered('spell-whirlwind', [0, 1, 2], (spin) => small(whirlwind(spin), 0.22, 36)),
    'spell-strike': small(twinStars(), 0.85),
    'burst-fireball': small(impact('#e0381c', '#ffc23a'), 0.42),
    'burst-lightning': small(impact(), 0.42),
    'burst-whirlwind': small(impact('#17806f', '#8ff0c8'), 0.42),
    'impact-gold': renderWhole(impact('#ff9a2a', '#ffe14a'), 2),
    wrath: renderWhole(fireball(WRATH), 1),
    mending: renderWhole(mendingCross(), 2),
    ...numbered('dome', [0, 0.45, 1], (wear) => renderWhole(dome(wear < 1 ? CYAN : '#ffb45c', wear), 2)),
    'dome-struck': renderWhole(dome('#ff8aa8', 0, 1.6), 1),
    'dome-mended': renderWhole(dome(MENDING, 0, 1.6), 1),
    shard: renderWhole(shard(), 2),
    ...numbered('hoard', heaps, (left) => renderWhole(hoard(left), 2)),
    coin: renderWhole(goldCoin(), 2),
    ...renderEffects('impact-blow', 'spark-gold', 'spark-lightning', 'dust'),
  });
}

export async function bakeRaid(): Promise<void> {
  await Promise.all([bakeNight(), bakeDawn(), bakeProps()]);
}

const [DARKEST, LIGHTEST] = [
  [20, 12, 48],
  [52, 42, 104],
] as const;

/** A monster against the moon: dark but for its eyes, and fading into the clouds. */
export function bakeLooming(look: MonsterLook, figure: Raster, height: number): Promise<void> {
  const { at: eyes, radius } = EYES[look];
  const { width, corner, density } = figure;
  const data = Buffer.from(figure.data);
  const goneY = -height * (1 - LOOMING_SHARE);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] ?? 0;
    if (alpha === 0) continue;
    const [x, y] = [
      corner[0] + ((at / 4) % width) / density,
      corner[1] + Math.floor(at / 4 / width) / density,
    ];
    const brightness = Math.max(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0) / 255;
    const nearest = Math.min(...eyes.map(([eyeX, eyeY]) => Math.hypot(x - eyeX, (y - eyeY) * 1.25)));
    const lit = clamp01((1.15 - nearest / radius) * 3);
    for (const channel of [0, 1, 2] as const) {
      const dark = lerp(DARKEST[channel], LIGHTEST[channel], brightness);
      data[at + channel] = lerp(dark, data[at + channel] ?? 0, lit);
    }
    // Glows would turn into smoke.
    data[at + 3] = 255 * within(alpha, 130, 255) * within(y, goneY, goneY - height * 0.16);
  }
  const extra: Omit<LoomingData, 'frames'> = { eyes, eyeRadius: radius };
  return saveSheet(
    loomingSheet(look),
    { body: Promise.resolve(trim({ ...figure, data })) },
    { extra, smoothGlows: true },
  );
}
