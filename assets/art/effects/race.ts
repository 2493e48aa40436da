import {
  CREAM,
  DETAIL,
  GOLD,
  INK,
  METAL,
  SMALL,
  box,
  brush,
  darken,
  ellipse,
  fill,
  glow,
  haze,
  lighten,
  linearGradient,
  mix,
  place,
  rect,
  repeat,
  shape,
  sparkle,
  stack,
  stroke,
  taper,
} from '../kit/index.ts';

const VANE =
  'M44,1Q26,-15 -8,-16L-20,-9L-19,-17Q-44,-18 -60,-15L-66,-9L-69,-14Q-90,-13 -110,-20Q-100,4 -74,14L-60,9L-65,17' +
  'Q-46,23 -28,22L-16,13L-18,22Q22,21 44,1Z';

/** For a mage 100 tall, whose feet are on the origin. */
export function quill(color: string): string {
  const barbs = repeat(9, (i) => {
    const [x, y] = [32 - i * 14, 2 - i * i * 0.11];
    return stroke(
      `M${x - 15},${y - 15}Q${x - 5},${y - 9} ${x},${y}Q${x - 6},${y + 12} ${x - 18},${y + 19}`,
      lighten(color, 0.6),
      1.3,
      0.75,
    );
  });
  const inside = fill('M50,1Q-40,6 -112,-18V30H50Z', darken(color), 0.4) + barbs;
  return place(
    10,
    3,
    stack(
      shape(VANE, color, { ...DETAIL, ink: 1.8, inside }),
      shape(taper('-92,-11,0.6 -30,1,3.2 30,1,4.4 62,-2,5'), CREAM, { ...SMALL, shade: 1.5, ink: 1.1 }),
      shape('M60,-6L69,-9Q76,-5 90,-4Q77,0 70,5L61,2Z', GOLD, { ...METAL, shade: 2, ink: 1.5 }),
      stroke('M72,-2.4L87,-3.9', INK, 0.9),
    ),
    0,
    0.94,
  );
}

/** It ends on the origin, and is 256 long. */
export const trail = (color: string): string =>
  stack(
    fill('M-256,-2L0,-11V11L-256,2Z', haze(color, 0.1, 0.4, 1, 0)),
    fill('M-256,-1.2L0,-6V6L-256,1.2Z', haze(mix(color, '#ffffff', 0.2), 0.55, 1, 1, 0)),
    fill('M-256,0L0,-2.2V2.2Z', haze('#fffbe8', 0.2, 1, 1, 0)),
  );

export const spark = (color: string): string =>
  glow(0, 0, 13, color, 0.7) + fill(sparkle(0, 0, 8, 0.2), lighten(color, 0.75));

export const gust = (): string => brush('-90,0,0 -20,0,2.2 0,0,0', '#fff3e0');

/** The way still to go: 120 long, from the origin. */
export const dots = (): string => repeat(8, (i) => fill(ellipse(7.5 + i * 15, 0, 2.6, 1.9), '#ffeccc', 0.8));

export const lineCap = (): string => shape(box(-23, -5, 46, 10, 5), GOLD, { ...METAL, ink: 2 });

const NUMERALS = [
  'M-5,-6L2,-11V11',
  'M-7,-5C-6,-14 9,-13 7,-3Q5,2 -7,10H8',
  'M-6,-8C2,-16 13,-4 0,-1C14,1 4,17 -7,8',
];
const METALS = [GOLD, '#d4dcf4', '#e0925a'];

/** A step of the podium, from 0 for the winner's. It is 230 wide, and its top is on the origin. */
export function podiumStep(index: number, height: number): string {
  const metal = METALS[index] ?? GOLD;
  const courses = repeat(Math.ceil(height / 30), (row) => {
    const joints = repeat(4, (i) => `M${-82 + i * 56 - (row % 2) * 26},${18 + row * 30}v30`);
    return stroke(`M-106,${18 + row * 30}h212${joints}`, '#2c1c58', 1.6, 0.45);
  });
  const light = linearGradient(
    [
      [0, '#24104a', 0.4],
      [0.6, '#24104a', 0],
      [1, '#ffb090', 0.3],
    ],
    1,
    0,
  );
  return stack(
    shape(box(-106, 10, 212, height, 0), '#6c509c', {
      ink: 2.4,
      inside: courses + rect(-106, 10, 212, height, light) + rect(-106, 18, 212, 26, haze(INK, 0.5, 0)),
    }),
    shape(box(-115, 0, 230, 20, 5), metal, { ...METAL, shade: 5 }),
    shape(ellipse(0, 22, 25), metal, METAL),
    stroke(ellipse(0, 22, 19.5), darken(metal, 0.4), 1.2, 0.6),
    place(
      0,
      22,
      stroke(NUMERALS[index] ?? '', INK, 4.6, 1, 'stroke-linecap="round" stroke-linejoin="round"'),
    ),
  );
}

/** Behind the winner. */
export const glory = (): string =>
  glow(0, 0, 170, '#ffe0a0', 0.55) +
  repeat(12, (i) => place(0, 0, fill('M0,0L-22,-190H22Z', haze('#fff0c0', 0, 0.4)), i * 30));
