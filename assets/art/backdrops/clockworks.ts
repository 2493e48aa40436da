// The inside of the tower's clock. Layers are 1280 wide, with the floor ending at y=486.
import {
  type Random,
  arch,
  box,
  clip,
  each,
  ellipse,
  fill,
  glow,
  haze,
  linearGradient,
  place,
  polar,
  radialGradient,
  ramp,
  rect,
  repeat,
  stack,
  stroke,
} from '../kit/index.ts';
import { type Metal, gauge, gear, pipe, teeth, weight } from './machinery.ts';
import { flagstones } from './masonry.ts';
import type { ZoneLayers } from './zone-layers.ts';

const FAR: Metal = ['#17505c', '#2f7a78'];
const MIDDLE: Metal = ['#3c6260', '#a09c68'];
const BRASS: Metal = ['#96622e', '#ffcf78'];
const COPPER: Metal = ['#5c4636', '#c88c4c'];
const NEAR: Metal = ['#0b1c2e', '#7a5c3a'];
const IRON = '#7a4426';

const DIAL = { y: 236, radius: 138 };
const HOURS = 'XII I II III IV V VI VII VIII IX X XI'.split(' ');
const NUMERALS: Record<string, [path: string, width: number]> = {
  I: ['M0,-9V9', 5],
  V: ['M-3.5,-9L0,9L3.5,-9', 10],
  X: ['M-3.5,-9L3.5,9M3.5,-9L-3.5,9', 10],
};

function numeral(hour: string): string {
  let width = 0;
  const strokes = each([...hour], (character) => {
    const [path, advance] = NUMERALS[character] ?? ['', 0];
    width += advance;
    return place(width - advance / 2, 0, stroke(path, IRON, 2.4));
  });
  return place(-width / 2, 0, strokes);
}

/** Seen from behind, so its hours run backwards. */
function dial(): string {
  const { radius } = DIAL;
  const around = (count: number, draw: (index: number) => string) =>
    repeat(count, (i) => place(0, 0, draw(i), (i * 360) / count));
  const hand = (length: number, angle: number) =>
    place(0, 0, fill(`M-4,22L-3,${28 - length}l-8,-7L0,${-length}l11,21l-8,7L4,22Z`, '#5c3020'), angle);
  const glass = radialGradient([
    [0, '#fffbe4'],
    [0.55, '#ffe6a4'],
    [1, '#ffb458'],
  ]);
  return stack(
    fill(ellipse(0, 0, radius + 30), '#3c5850'),
    around(28, () => fill(box(-15, -radius - 28, 30, 20, 3), ramp('#5c7058', '#c09a58'))),
    fill(ellipse(0, 0, radius + 7), IRON),
    fill(ellipse(0, 0, radius), glass),
    each([radius - 9, radius - 43], (ring) => stroke(ellipse(0, 0, ring), IRON, 2.6, 0.9)),
    around(60, () => stroke(`M0,${-radius}v9`, IRON, 1.3, 0.8)),
    place(
      0,
      0,
      around(12, (i) => place(0, 26 - radius, numeral(HOURS[i] ?? ''))),
      0,
      -1,
    ),
    around(12, () => stroke('M0,-30Q-26,-66 0,-95Q26,-66 0,-30', '#d08c44', 1.5, 0.75)),
    hand(116, -62),
    hand(82, 52),
    fill(teeth(24, 12), '#5c3020'),
    fill(ellipse(0, 0, 7), BRASS[1]),
  );
}

const pendulum = (): string =>
  stack(
    stroke('M-5,0V290M5,0V290', COPPER[0], 3),
    stroke('M0,0V300', BRASS[1], 2, 0.8),
    each([110, 200, 276], (y) => fill(box(-10, y, 20, 7, 2), BRASS[0])),
    fill(ellipse(2.5, 318, 32), BRASS[1]),
    fill(
      ellipse(0, 320, 32),
      linearGradient(
        [
          [0, '#6a4428'],
          [1, '#d8963e'],
        ],
        1,
        0,
      ),
    ),
    stroke(ellipse(0, 320, 23), BRASS[1], 1.4, 0.6),
    fill(ellipse(0, 320, 6), BRASS[1], 0.8),
  );

function landmark(): string {
  const beam = linearGradient([
    [0, '#ffdc94', 0],
    [0.25, '#ffdc94', 0.3],
    [1, '#ffdc94', 0],
  ]);
  const shaft = (angle: number, width: number) =>
    place(0, DIAL.y, fill(`M${-width * 0.2},70L${-width},360H${width}L${width * 0.2},70Z`, beam), angle);
  return stack(
    glow(0, DIAL.y, 400, '#ffb454', 0.6, 236),
    gear(214, 186, 66, MIDDLE),
    gear(-196, 112, 52, MIDDLE),
    place(0, DIAL.y, dial()),
    glow(0, DIAL.y, 220, '#ffd890', 0.4),
    gear(208, 338, 96, BRASS),
    gear(96, 402, 46, COPPER),
    gear(-128, 388, 62, BRASS),
    place(-140, -4, pendulum(), 15),
    each(
      [
        [-108, 22],
        [-78, 30],
        [-52, 36],
        [-22, 30],
        [14, 34],
        [47, 42],
        [74, 26],
        [104, 30],
      ],
      ([angle, width]) => shaft(angle, width),
    ),
  );
}

function depth(random: Random): string {
  const bay = (x: number) =>
    stack(
      fill(arch(x, 56, 176, 430), '#0a2438', 0.5),
      stroke(arch(x, 56, 176, 440), '#22666a', 5, 0.6),
      fill(arch(x, 130, 36, 250), ramp('#3c9890', '#1c5c66'), 0.6),
      stroke(`M${x},132V250M${x - 18},176h36M${x - 18},214h36`, '#103848', 2.5),
    );
  const steam = (x: number, y: number) =>
    repeat(7, (i) => glow(x + i * random(2, 9), y - i * 13, 14 + i * 6, '#d8f0dc', 0.2 - i * 0.02));
  return stack(
    each([107, 320, 533, 747, 960, 1173], bay),
    each(
      [
        [214, 300, 124],
        [352, 168, 70],
        [68, 196, 56],
        [1070, 268, 146],
        [770, 70, 58],
        [1220, 110, 56],
      ],
      ([x, y, radius]) => gear(x, y, radius, FAR, 640),
    ),
    rect(0, 230, 1280, 200, haze('#4c9c8c', 0, 0.55)),
    each(
      [
        [84, 386, 74],
        [326, 400, 60],
        [1000, 404, 64],
        [1180, 376, 88],
      ],
      ([x, y, radius]) => gear(x, y, radius, MIDDLE, 640),
    ),
    each(
      [
        [168, 120],
        [290, 168],
        [990, 150],
        [1128, 96],
      ],
      ([x, length]) => weight(x, length, ['#5c6448', '#c8b070']),
    ),
    steam(352, 372),
    steam(950, 372),
    rect(0, 330, 1280, 100, haze('#d0b070', 0, 0.4)),
    each([352, 950], (x) => gauge(x, 384, COPPER)),
    place(0, 22, pipe(1280, 16, ['#0e2a3a', '#2c6064'])),
    rect(0, 0, 1280, 130, haze('#081428', 0.7, 0)),
  );
}

const floor = (random: Random): string =>
  stack(
    repeat(16, (i) => fill(box(i * 80 + 34, 404, 12, 22, 2), '#2c3438')),
    place(0, 413, pipe(1280, 11, COPPER)),
    flagstones(random, 424, [13, 19, 26], '#26505c', '#f0b468', 640),
    clip(box(0, 424, 1280, 62, 0), glow(640, 440, 330, '#ffd080', 0.3, 50)),
  );

const side = (): string =>
  stack(
    gear(40, 10, 128, NEAR, 640),
    place(14, 0, pipe(486, 40, ['#0b1c2e', '#1e3e4a'], 120), 90, 1, -1),
    gear(-14, 440, 84, NEAR, 640),
    stroke('M30,196h34q10,0 10,10v8', NEAR[0], 4),
    glow(74, 234, 80, '#ffb050', 0.6),
    fill('M64,222h20l-3,26h-14Z', '#ffe2a0'),
    fill('M60,223l14,-12l14,12ZM65,247h18l-9,8Z', NEAR[0]),
    stroke('M74,222v26', NEAR[0], 1.4),
  );

export const clockworks = (random: Random): ZoneLayers => ({
  sky:
    rect(
      0,
      0,
      1280,
      430,
      linearGradient([
        [0, '#0b1e34'],
        [0.45, '#124452'],
        [1, '#1e6468'],
      ]),
    ) +
    repeat(70, () =>
      fill(
        box(Math.round(random(0, 30)) * 42, Math.round(random(2, 17)) * 22, 40, 19, 3),
        '#4c9c90',
        random(0.04, 0.12),
      ),
    ),
  depth: depth(random),
  landmark:
    landmark() +
    repeat(40, () =>
      fill(ellipse(...polar(0, 280, random(60, 250), random(-30, 210)), random(0.6, 1.4)), '#fff0c0', 0.7),
    ),
  floor: floor(random),
  left: side(),
  right: place(0, 0, side(), 0, -1),
  stone: '#1c4452',
  trim: place(0, 7, pipe(1280, 14, COPPER, 128)),
});
