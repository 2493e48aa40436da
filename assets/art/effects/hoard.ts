import type { GemColor } from '../../../game/stage/cast.ts';
import {
  GOLD,
  INK,
  METAL,
  RED,
  SMALL,
  each,
  ellipse,
  fill,
  groundShadow,
  mix,
  place,
  repeat,
  seededRandom,
  shape,
  sparkle,
  stack,
  stroke,
} from '../kit/index.ts';
import { runeGem } from '../ui/runes.ts';

const COIN_EDGE = '#a85c1c';

/** Face on. */
export const goldCoin = (): string =>
  shape(ellipse(0, 0, 14), GOLD, { ...METAL, ink: 1.8 }) +
  stroke(ellipse(0, 0, 9.5), COIN_EDGE, 1.2, 0.7) +
  fill(sparkle(0, 0, 7, 0.3), '#fff3d0');

const lyingCoin = (x: number, y: number, color: string, angle = 0) =>
  place(
    x,
    y,
    fill(ellipse(0, 2.4, 10.5, 5), COIN_EDGE) +
      fill(ellipse(0, 0, 10, 4.4), color) +
      stroke('M-5,-1q4,-2 8,-1', '#fff8dc', 1.2, 0.8),
    angle,
  );

const crown = (): string =>
  shape('M-24,0L-30,-34L-14,-19L0,-42L14,-19L30,-34L24,0Q0,7 -24,0Z', '#ffd860', METAL) +
  each([-30, 0, 30], (x) => shape(ellipse(x, x ? -36 : -44, 4), '#fff3d0', SMALL)) +
  shape(ellipse(0, -10, 5.5), RED, SMALL);

const goblet = (): string =>
  shape('M-16,-48H16Q17,-24 4,-20V-8L14,0H-14L-4,-8V-20Q-17,-24 -16,-48Z', '#d8e0f4', {
    shade: 4,
    ink: 2.2,
  }) + shape(ellipse(0, -35, 4), '#38b0ff', SMALL);

function chest(isFull: boolean): string {
  const bands = (top: number, height: number) =>
    each([-44, 32], (x) => shape(`M${x},${top}h12v${height}h-12Z`, GOLD, SMALL));
  return stack(
    shape('M-54,-52L-60,-100Q0,-122 60,-100L54,-52Z', '#7a3c2c', {
      ink: 2.6,
      inside: fill('M-46,-52L-50,-94Q0,-112 50,-94L46,-52Z', '#48203c'),
    }),
    isFull ? shape('M-52,-50Q-30,-80 0,-76Q30,-84 52,-50Z', GOLD, METAL) : '',
    isFull ? repeat(7, (i) => lyingCoin(i * 12 - 36, -60 - (i % 3) * 6, '#ffe488', i * 23 - 60)) : '',
    shape('M-58,-54H58L54,0H-54Z', '#a85838', {
      shade: 8,
      ink: 2.6,
      inside: stroke('M-60,-36H60M-60,-18H60', INK, 1.2, 0.5) + bands(-56, 58),
    }),
    shape('M-10,-54h20v20l-10,7l-10,-7Z', GOLD, SMALL) + fill(ellipse(0, -42, 3, 4), INK),
  );
}

/** What lies on the heap: how far across it is, and the least heap that still has it. */
const TREASURES: [across: number, least: number, draw: () => string][] = [
  [-0.12, 0.9, () => place(0, -2, crown(), -10)],
  [-0.62, 0.6, () => place(0, 8, goblet(), -22)],
  ...(
    [
      [-0.36, 0.2, 'red'],
      [0.2, 0.4, 'blue'],
      [-0.8, 0.9, 'purple'],
    ] satisfies [number, number, GemColor][]
  ).map(([across, least, color]): [number, number, () => string] => [
    across,
    least,
    () => place(0, 22, runeGem(0, 0, color, 0.55), across * 40),
  ]),
];

/** A boss's treasure on the origin, 340 wide when `left` is 1, and an empty chest when it is 0. */
export function hoard(left: number): string {
  const random = seededRandom(14);
  const [reach, height] = [70 + 90 * left, 26 + 88 * left];
  const topAt = (across: number) => -height * Math.cos((across * Math.PI) / 2) ** 1.5;
  const outline = repeat(
    21,
    (i) =>
      `${i ? 'L' : 'M'}${(i / 10 - 1) * reach},${Math.min(0, topAt((i / 10 - 1) * 0.999)) - (i % 2) * 3}`,
  );
  const coins = repeat(Math.round((reach * height) / 110), () => {
    const across = random(-0.92, 0.92);
    const tone = mix('#f0a830', '#fff0a0', random());
    return lyingCoin(across * reach, topAt(across) * random(0, 0.97) + 2, tone, random(-28, 28));
  });
  const heap = stack(
    shape(`${outline}Q0,20 ${-reach},0Z`, '#e8a030', { ...METAL, shade: 10 }),
    coins,
    each(TREASURES, ([across, least, draw]) =>
      left >= least ? place(across * reach, topAt(across), draw()) : '',
    ),
  );
  return stack(
    left > 0 ? groundShadow(0, 4, reach + 10) : '',
    groundShadow(104, -4, 76),
    place(104, -6, chest(left > 0), 3),
    left > 0 ? heap : '',
    repeat(left > 0 ? 9 : 3, (i) => lyingCoin(-150 + i * 37 + random(-9, 9), random(10, 22), GOLD)),
  );
}
