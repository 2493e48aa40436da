import {
  CYAN,
  INK,
  brush,
  clip,
  ellipse,
  fill,
  glow,
  linearGradient,
  neon,
  place,
  polar,
  polygon,
  repeat,
  shape,
  sparkle,
  stack,
  stroke,
} from '../kit/index.ts';
import { EMBLEMS } from '../ui/emblems.ts';

/** One of the arrows on the road that the monster follows, pointing left. */
export function roadArrow(color: string): string {
  const arrow = 'M7,-8l-14,7l12,8';
  return stroke(arrow, INK, 8, 0.3) + neon(arrow, color, 2.4);
}

export const spark = (color: string): string =>
  glow(0, 0, 24, color, 0.7) + fill(sparkle(0, 0, 16, 0.2), color) + fill(sparkle(0, 0, 9, 0.2), '#fff');

/** A cloud of dust or smoke, about 90 across. */
export const puff = (color: string): string =>
  shape(
    [ellipse(-24, 6, 19), ellipse(-4, -12, 24), ellipse(22, 0, 21), ellipse(4, 14, 20), ellipse(-36, -12, 7)],
    color,
    { shade: 7, rim: 3, ink: 0, shadeOpacity: 0.28 },
  );

/** The three streaks that a blow leaves in the air. */
export const slash = (): string =>
  repeat(3, (i) =>
    place(
      i * 26 - 26,
      i * 8 - 8,
      brush('52,-78,0 8,-20,19 -34,74,0', '#e83a50') + brush('50,-74,0 8,-20,9 -32,70,0', '#fff3d0'),
    ),
  );

const SHIELD = 'M0,-170Q62,-110 62,0Q62,110 0,170Q-30,100 -30,0Q-30,-100 0,-170Z';

/** The rim of the magic shield, centred on the origin, 340 tall and bulging right. */
export const shieldRim = (): string =>
  stack(
    fill(SHIELD, '#9ae4ff', 0.1),
    stroke(SHIELD, '#14306a', 9, 0.5),
    neon(SHIELD, CYAN, 3.4),
    fill(sparkle(0, -170, 17) + sparkle(0, 170, 17), '#fff'),
    place(15, 0, EMBLEMS.hourglass, 0, 0.8, 1),
  );

/** The light that fills the shield's rim. */
export function shieldCharge(): string {
  const cell = (x: number, y: number) =>
    polygon([0, 60, 120, 180, 240, 300].map((angle) => polar(x, y, 19, angle)));
  const cells = repeat(5, (column) =>
    repeat(12, (row) => cell(column * 28.5 - 42, row * 33 - 182 + (column % 2) * 16.5)),
  );
  const light = linearGradient(
    [
      [0, '#1c6af0', 0.85],
      [0.7, '#2ac8ff', 0.92],
      [1, '#d0ffff', 1],
    ],
    1,
    0,
  );
  return fill(SHIELD, light) + clip(SHIELD, stroke(cells, '#e0ffff', 1.6, 0.7));
}
