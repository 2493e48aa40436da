// The roof on which a class meets its boss, by night and at dawn. Layers are 1280 wide.
import {
  type Random,
  clip,
  each,
  ellipse,
  fill,
  glow,
  haze,
  linearGradient,
  radialGradient,
  mix,
  polar,
  polygon,
  ramp,
  rect,
  repeat,
  sparkle,
  stack,
  stroke,
} from '../kit/index.ts';
import { flagstones, stoneWall } from './masonry.ts';
import { aurora } from './summit.ts';

/** The colours of an hour of the day. */
export interface Light {
  cloud: string;
  cloudShade: string;
  cloudRim: string;
  stone: string;
  litStone: string;
}

export const MOONLIGHT: Light = {
  cloud: '#7690d4',
  cloudShade: '#4a5cac',
  cloudRim: '#b4ccf8',
  stone: '#404a9a',
  litStone: '#8ca0e0',
};

export const DAYBREAK: Light = {
  cloud: '#f09ca0',
  cloudShade: '#b86c9c',
  cloudRim: '#ffe2b4',
  stone: '#5c4088',
  litStone: '#f0a898',
};

export const stars = (random: Random): string =>
  repeat(150, () =>
    fill(ellipse(random(4, 1276), 4 + random() ** 1.5 * 290, random(0.5, 1.3)), '#fff', random(0.2, 0.8)),
  ) + repeat(13, () => fill(sparkle(random(20, 1260), random(14, 200), random(3, 7)), '#e8f0ff', 0.85));

export const northernLights = (random: Random, upper: string, lower: string): string =>
  aurora(random, (x) => 150 + 30 * Math.sin(x / 170 + 3.4), upper, 0.11) +
  aurora(random, (x) => 214 + 36 * Math.sin(x / 138 + 1.2) + 10 * Math.sin(x / 51), lower, 0.26);

export const risingSun = (): string =>
  stack(
    clip(
      Array.from({ length: 11 }, (_, i) =>
        polygon([[0, 0], polar(0, 0, 440, 186 + i * 16), polar(0, 0, 440, 193 + i * 16)]),
      ),
      fill(
        ellipse(0, 0, 418),
        radialGradient([
          [0.15, '#fff3d0', 0.3],
          [1, '#fff3d0', 0],
        ]),
      ),
    ),
    glow(0, 0, 330, '#ffd596', 0.85),
    fill(ellipse(0, 0, 100), '#fff3d0', 0.22),
    fill(ellipse(0, 0, 82), ramp('#fffbe4', '#ffd080')),
  );

type Billow = readonly [x: number, y: number, radius: number];

function billowing(billows: Billow[], rim: string, body: string): string {
  const layer = (drop: number, paint: string) =>
    each(billows, ([x, y, radius]) =>
      fill(ellipse(x, y + radius * 0.85 + drop, radius * 1.15, radius * 0.85), paint),
    );
  return layer(0, rim) + layer(3.5, mix(body, rim, 0.45)) + layer(11, body);
}

/** Bank after bank of cloud, from y=0 at the horizon down to y=340. */
export const cloudSea = (random: Random, { cloud, cloudShade, cloudRim }: Light): string =>
  each([8, 46, 96, 156, 222, 292], (y, bank) => {
    const size = 27 + bank * 7;
    const body = mix(cloud, cloudShade, bank / 5);
    const billows: Billow[] = [];
    for (let x = random(-20, 0); x < 1280 + size; x += size * random(1.1, 1.7))
      billows.push([
        x,
        y + random(-0.2, 0.2) * size + 10 * Math.sin(x / 110 + bank * 2),
        size * random(0.75, 1.3),
      ]);
    return (
      billowing(billows, mix(cloudRim, body, bank * 0.08), body) +
      rect(0, y + size * 0.8, 1280, 350 - y - size * 0.8, body) +
      rect(0, y + size * 0.5, 1280, 70, haze(cloudShade, 0, 0.5))
    );
  });

/** The bank that hides a boss's legs: 640 wide, on y=0, and rising from nothing at its left end. */
export function nearCloud(random: Random, { cloud, cloudShade, cloudRim }: Light): string {
  const billows = Array.from({ length: 14 }, (_, i): Billow => [
    36 + i * 49,
    -Math.min(46, 14 + i * 18) + random(-7, 7),
    random(32, 44),
  ]);
  return billowing(billows, cloudRim, mix(cloud, cloudShade, 0.5));
}

/** Sixteen merlons, 56 tall, on y=0. */
export function parapet(random: Random, { stone, litStone, cloudRim }: Light): string {
  const shadow = mix(stone, '#141440', 0.5);
  return (
    repeat(16, (i) => {
      const [x, top, chip] = [i * 80 + 16, -54 + random(-1.5, 1.5), i % 3 ? 3 : 11];
      const tone = mix(stone, litStone, random(0.04, 0.2));
      return stack(
        fill(`M${x - 17},0V-28h17V${top + 3}l3,-3h${45 - chip}l${chip},${chip}V-28h17V0Z`, tone),
        stroke(
          `M${x + 3},${top + 0.6}h${45 - chip}M${x - 16},-27.4h15M${x + 49},-27.4h15`,
          cloudRim,
          1.6,
          0.6,
        ),
        stroke(`M${x},-28h48M${x + 22},${top + 4}V-28M${x + 40},-27V0M${x},-27V0`, shadow, 1.3, 0.6),
      );
    }) + rect(0, -24, 1280, 24, haze(shadow, 0, 0.6))
  );
}

/** From y=0 under the parapet to y=300. */
export const roof = (random: Random, { stone, litStone }: Light): string =>
  flagstones(random, 0, [11, 15, 20, 26, 33, 41, 46, 50, 54], stone, litStone, 640) +
  rect(
    0,
    0,
    1280,
    40,
    linearGradient([
      [0, '#141440', 0.35],
      [1, '#141440', 0],
    ]),
  );

export const towerWall = (random: Random, { stone }: Light): string => {
  const color = mix(stone, '#1a1444', 0.35);
  return stoneWall(random, 0, 1280, 188, color, color);
};
