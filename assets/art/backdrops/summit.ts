// The tower's open top, on a stormy night. Layers are 1280 wide, with the floor ending at y=486.
import {
  CYAN,
  type Random,
  box,
  brush,
  clip,
  each,
  ellipse,
  fill,
  glow,
  haze,
  linearGradient,
  mix,
  place,
  polygon,
  ramp,
  rect,
  repeat,
  sparkle,
  stack,
  stroke,
} from '../kit/index.ts';
import { flagstones } from './masonry.ts';
import { cloud } from './nature.ts';
import type { ZoneLayers } from './zone-layers.ts';

const NIGHT = '#141440';
const MOONLIGHT = '#c4dcff';
const MOON = { y: 226, radius: 132 };

/** A curtain of thin rays that hang along a wave. */
export function aurora(random: Random, hem: (x: number) => number, color: string, strength: number): string {
  const ray = linearGradient([
    [0, '#a060ff', 0],
    [0.45, mix(color, '#8070ff', 0.5), 0.3],
    [0.9, color, 1],
    [1, color, 0],
  ]);
  return repeat(320, (i) => {
    const x = i * 4;
    const height = 96 + 30 * Math.sin(x / 47) + random(-16, 16);
    return rect(x - 4, hem(x) - height, 12, height, ray, strength * (0.62 + 0.38 * Math.sin(x / 83 + 1)));
  });
}

const sky = (random: Random): string =>
  stack(
    rect(
      0,
      0,
      1280,
      430,
      linearGradient([
        [0, '#0c0c30'],
        [0.4, '#1e2468'],
        [0.72, '#35509c'],
        [1, '#7c9cd4'],
      ]),
    ),
    repeat(190, () =>
      fill(ellipse(random(0, 1280), random(0, 300), random(0.4, 1.2)), '#fff', random(0.2, 0.8)),
    ),
    aurora(random, (x) => 140 + 34 * Math.sin(x / 150 + 3.4), '#d070e8', 0.12),
    aurora(random, (x) => 196 + 44 * Math.sin(x / 128 + 1.6) + 12 * Math.sin(x / 51), '#48f0b0', 0.24),
    repeat(12, () => fill(sparkle(random(60, 1220), random(20, 190), random(3, 6)), '#e8f0ff', 0.85)),
  );

export function moon(): string {
  const { radius } = MOON;
  const crater = (x: number, y: number, size: number) =>
    fill(ellipse(x, y + 1.6, size, size * 0.9), '#fff', 0.55) +
    fill(ellipse(x, y, size, size * 0.9), '#aabcec');
  return stack(
    glow(0, 0, 226, '#9cc0ff', 0.8),
    fill(ellipse(0, 0, radius + 44), MOONLIGHT, 0.07),
    fill(ellipse(0, 0, radius + 19), MOONLIGHT, 0.14),
    fill(ellipse(0, 0, radius), ramp('#eef2ff', '#9cb4ec')),
    clip(
      ellipse(0, 0, radius),
      stack(
        brush('-104,-20,30 -70,-62,54 -22,-84,34', '#c8d4f4', 0.55),
        brush('44,-50,30 78,-10,52 66,44,30', '#b8c8f0', 0.45),
        each(
          [
            [-76, -44, 15],
            [-38, -92, 9],
            [62, -72, 18],
            [98, -8, 10],
            [-98, 28, 11],
            [22, -108, 5],
            [78, 56, 14],
          ],
          ([x, y, size]) => crater(x, y, size),
        ),
      ),
    ),
  );
}

/** Its foot is on the origin. */
function orrery(): string {
  const [body, lit] = ['#38408c', '#8ca4e4'];
  const orbit = (radius: number, squash: number, angle: number, size: number, side: number) =>
    place(
      0,
      -150,
      stroke(ellipse(0, 0, radius, radius * squash), body, 3.2) +
        fill(ellipse(side * radius, -1.4, size + 0.6), lit) +
        fill(ellipse(side * radius, 0, size), body),
      angle,
    );
  return stack(
    fill('M-64,30v-44h14v-12h22Q-9,-40 -8,-66h-10v-8h36v8h-10Q9,-40 28,-26h22v12h14V30Z', body),
    stroke('M-63,-14h13M-49,-26h21M28,-26h21M50,-14h13', lit, 1.5),
    stroke('M-78,-150A78,78 0 0 0 78,-150', body, 8),
    stroke(ellipse(0, -150, 66), body, 2.4),
    stroke('M0,-72V-238', body, 3),
    fill(sparkle(0, -244, 15, 0.22), body),
    orbit(112, 0.26, -19, 11, 1),
    orbit(92, 0.34, 27, 8, -1),
    orbit(46, 0.5, -58, 6, 1),
    fill(ellipse(0, -150, 19), body),
    glow(0, -150, 44, '#ffd070', 0.9),
    fill(ellipse(0, -150, 14), ramp('#fff6c8', '#ffb848')),
  );
}

function floatingStone(x: number, y: number, scale: number, color: string): string {
  const lit = mix(color, MOONLIGHT, 0.4);
  return place(
    x,
    y,
    stack(
      glow(0, 26, 54, '#48b8ff', 0.3),
      fill(
        polygon([
          [-38, 0],
          [-24, -9],
          [22, -10],
          [40, -1],
          [29, 22],
          [15, 29],
          [3, 60],
          [-11, 33],
          [-27, 24],
        ]),
        color,
      ),
      fill(
        polygon([
          [-38, 0],
          [-24, -9],
          [22, -10],
          [40, -1],
          [12, 5],
          [-16, 4],
        ]),
        lit,
      ),
      fill(
        polygon([
          [40, -1],
          [29, 22],
          [15, 29],
          [3, 60],
          [9, 24],
          [12, 5],
        ]),
        lit,
        0.4,
      ),
      stroke('M-8,12v9l5,4v9', CYAN, 1.6, 0.85),
      fill('M-26,40l7,-3l3,7l-6,7ZM20,48l6,-2l1,6l-5,4Z', color),
    ),
    (x % 13) - 6,
    scale,
  );
}

/** A bank of billows with moonlit tops, fading into the one below. */
function cloudBank(random: Random, y: number, size: number, color: string, lit: string): string {
  const billows: [number, number, number][] = [];
  for (let x = 0; x < 1280 + size; x += size * random(0.7, 1.2))
    billows.push([x, y + random(-0.3, 0.3) * size - Math.abs(x - 640) * 0.06, size * random(0.6, 1.1)]);
  const layer = (drop: number, paint: string) =>
    each(billows, ([x, top, radius]) => fill(ellipse(x, top + drop, radius * 1.25, radius * 0.8), paint));
  return (
    layer(0, lit) + layer(4, mix(color, lit, 0.4)) + layer(13, color) + rect(0, y - 20, 1280, 450 - y, color)
  );
}

const bolt = (x: number, y: number, scale: number): string =>
  place(
    x,
    y,
    glow(0, 20, 90, '#b0a0ff', 0.55) +
      brush('0,0,3 -9,22,2.6 3,27,2.4 -8,54,1.8 0,58,1.4 -6,90,0', '#e4e0ff', 0.85) +
      stroke('M3,27l14,14l-2,12', '#e4e0ff', 0.9, 0.7),
    0,
    scale,
  );

const depth = (random: Random): string =>
  stack(
    bolt(330, 248, 1.15),
    bolt(1100, 212, -1.35),
    cloud(random, 296, 240, 250, '#3a4490', '#5c64b4', 0.8),
    cloud(random, 340, 254, 200, '#222868', '#9c94e4', 1),
    cloud(random, 1140, 204, 270, '#343c88', '#545cac', 0.8),
    cloud(random, 1090, 218, 210, '#1e2260', '#9c94e4', 1),
    cloud(random, 110, 196, 170, '#222868', '#4c5cac', 0.85),
    cloudBank(random, 362, 26, '#6480c4', '#b4ccf8'),
    cloudBank(random, 392, 36, '#4c62ac', '#94b0ec'),
    floatingStone(420, 150, 0.62, '#343c88'),
    floatingStone(880, 246, 0.9, '#2e3480'),
    floatingStone(944, 136, 0.42, '#343c88'),
    floatingStone(196, 276, 0.5, '#384490'),
    floatingStone(1040, 296, 0.34, '#44549c'),
    rect(0, 300, 1280, 130, haze('#a8c4f4', 0, 0.55)),
  );

function battlements(random: Random): string {
  const stone = (x: number) => mix('#282c6c', '#46529c', 1 - Math.abs(x - 640) / 640);
  return stack(
    repeat(17, (i) => {
      const x = i * 80 - 24;
      const top = 378 + random(-1.5, 1.5);
      const chip = i % 3 ? 3 : 11;
      return (
        fill(`M${x},426V${top + 3}l3,-3h${45 - chip}l${chip},${chip}V402h33v24Z`, stone(x)) +
        stroke(`M${x + 3},${top + 0.6}h${45 - chip}M${x + 49},402.6h30`, MOONLIGHT, 1.6, 0.6) +
        stroke(`M${x},402h48M${x + 22},${top + 4}V402M${x + 40},403v20M${x},403v20`, NIGHT, 1.2, 0.35)
      );
    }),
    rect(0, 404, 1280, 22, haze(NIGHT, 0, 0.45)),
  );
}

const turret = (): string =>
  stack(
    fill(
      'M0,486V96h20v18h14V96h22v18h12V96h18v44L62,170V420l22,30v36Z',
      linearGradient(
        [
          [0.3, NIGHT],
          [1, '#2c3074'],
        ],
        1,
        0,
      ),
    ),
    stroke('M86,97v43L62,170V420l22,30', '#5c70c0', 2.4, 0.8),
    stroke('M0,142H78M0,210H56M24,210v36M0,246H56M0,340H56M34,340v36M0,376H56', '#282c6c', 2),
    glow(26, 292, 60, '#ffb050', 0.45),
    fill('M19,314v-32q7,-16 14,0v32Z', '#ffd888'),
  );

const banner = (): string =>
  stroke('M44,100V6', NIGHT, 4) +
  fill(
    'M45,14Q90,2 128,22T208,20L176,42L200,58Q156,70 122,54T45,58Z',
    linearGradient(
      [
        [0, '#4a1c58'],
        [0.45, '#84306c'],
        [0.6, '#521e5c'],
        [1, '#7c2c68'],
      ],
      1,
      0,
    ),
  );

const telescope = (): string =>
  stack(
    stroke('M0,0V-64M0,-54L-30,0M0,-54L30,0', '#303880', 5),
    place(
      0,
      -70,
      fill('M-46,-4h18v-3h34v-3h44v-3h10v26h-10v-3h-44v-3h-34v-3h-18Z', '#303880') +
        stroke('M-27,-7h33M7,-10h43M51,-13h8', '#e8c888', 1.6, 0.9),
      -33,
    ),
    fill(ellipse(0, -66, 7), '#5464b0'),
  );

export const summit = (random: Random): ZoneLayers => ({
  sky: sky(random),
  depth: depth(random),
  landmark: stack(
    place(0, MOON.y, moon()),
    cloud(random, 132, 326, 170, '#7c94d4', '#c4d8fc', 0.95),
    cloud(random, -140, 344, 190, '#7088cc', '#b8d0f8', 0.95),
    place(0, 396, orrery()),
    place(-222, 412, telescope(), 0, 1.1),
  ),
  floor: battlements(random) + flagstones(random, 424, [13, 19, 26], '#343a80', '#a4bcf0', 640),
  left: banner() + turret(),
  right: place(0, 0, turret(), 0, -1),
  stone: '#282c68',
  trim: rect(0, 0, 1280, 9, '#343a80') + repeat(32, (i) => fill(box(i * 40 + 10, 6, 20, 15, 4), '#343a80')),
});
