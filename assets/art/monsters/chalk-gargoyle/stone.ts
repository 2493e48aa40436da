import {
  type Knot,
  type Paths,
  SMALL,
  darken,
  each,
  ellipse,
  fade,
  fill,
  place,
  polar,
  polygon,
  repeat,
  seededRandom,
  shape,
  stroke,
  taper,
} from '../../kit/index.ts';

export const CHALK = '#e6e4ea';
export const FAR_CHALK = darken(CHALK, 0.24);
export const FLINT = '#5c6a8c';
export const CRACK = '#5a5080';
export const PINK = '#ff9ec4';
export const YELLOW = '#ffe680';
export const BLUE = '#8fd0ff';
const SIGNS = {
  2: 'M-5,-5C-3,-11 6,-9 4,-3L-5,8H6',
  3: 'M-4,-7C6,-11 7,-1 -1,0C8,0 6,12 -5,7',
  5: 'M5,-8H-3L-4,-1C8,-4 8,12 -5,7',
  7: 'M-5,-8H5L-1,8M-2,0H5',
  '+': 'M-5,0H5M0,-5V5',
  '×': 'M-4,-4L4,4M4,-4L-4,4',
  '=': 'M-5,-3H5M-5,3H5',
  π: 'M-7,-4Q-4,-7 7,-6M-2,-6L-4,7M3,-6V5q1,3 4,1',
};

/** Written backwards, because the stage mirrors monsters. */
export const sum = (
  x: number,
  y: number,
  signs: (keyof typeof SIGNS)[],
  color: string,
  angle = 0,
  scale = 1,
): string =>
  place(
    x,
    y,
    each(signs, (sign, i) =>
      place((i - (signs.length - 1) / 2) * 14, (i % 2) * 1.5, stroke(SIGNS[sign], color, 2.3)),
    ),
    angle,
    -scale,
  );

export const stone = (paths: Paths, color = CHALK, inside = '', shade = 9): string =>
  shape(paths, color, { shade, rimColor: '#ffffff', shadeColor: '#463a8c', inside });

export const cracks = (path: string): string => stroke(path, CRACK, 1.7);
export const facet = (path: string): string => fill(path, '#463a8c', 0.16);
export const talon = (spine: string): string => shape(taper(spine), FLINT, SMALL);

export function pits(x: number, y: number, spread: number): string {
  const random = seededRandom(Math.abs(x * y));
  return repeat(7, () =>
    fill(ellipse(x + random(-spread, spread), y + random(-spread, spread), random(0.9, 2.2)), CRACK, 0.4),
  );
}

/** A stick of chalk that stands up from (x, y). */
export const stick = (x: number, y: number, angle: number, length: number, color: string): string =>
  place(
    x,
    y,
    shape(`M-7,6V${-length + 5}L1,${-length}L7,${-length + 2}V6Z`, color, {
      shade: 4,
      inside: fill(ellipse(0, -length + 2, 8, 4), '#ffffff', 0.6),
    }),
    angle,
  );

export const dust = (puffs: readonly Knot[]): string =>
  fade(
    0.92,
    shape(
      puffs.map(([x, y, radius]) => ellipse(x, y, radius)),
      '#f6f2ff',
      { ink: 0, rim: 0, shade: 4, shadeOpacity: 0.2 },
    ),
  );

export function boulder(x: number, y: number, radius: number, color = CHALK): string {
  const random = seededRandom(Math.abs(x * 7919 + y));
  const corners = Array.from({ length: 6 }, (_, i) =>
    polar(x, y, radius * random(0.85, 1.1), i * 60 + random(-14, 14)),
  );
  return stone(
    polygon(corners),
    color,
    facet(polygon([[x, y], ...corners.slice(0, 4)])) + pits(x, y, radius / 2),
    radius / 5,
  );
}
