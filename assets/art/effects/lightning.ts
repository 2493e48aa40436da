import {
  CYAN,
  type Knot,
  type Point,
  each,
  fill,
  glow,
  knotsOf,
  polygon,
  stack,
  stroke,
} from '../kit/index.ts';

// [x, y, width] corners. The bolt doubles back on itself: an even zigzag looks like a chart.
const TRUNK =
  '0,0,5 62,-16,9 54,8,5 148,-6,13 132,34,8 182,24,5 190,44,7 296,16,15 268,74,10 358,50,7 354,70,5 ' +
  '438,44,13 422,84,8 500,70,7 560,86,12';
const FORKS = [
  '62,-16,4 92,-38,3 96,-32,3 112,-50,1 128,-56,0',
  '132,34,4 146,54,4 160,52,3 160,74,2 188,82,0',
  '296,16,5 330,-4,4 336,2,2 360,-16,1 388,-22,0',
  '268,74,5 300,88,4 298,108,3 324,112,1 334,126,0',
];

function bolt(points: readonly Knot[], coreWidth: number) {
  const side = (spread: number) =>
    points.map(([x, y, width]): Point => [x + width * spread * 0.22, y - (width * spread) / 2]);
  const ribbon = (spread: number, color: string, core: number) =>
    fill(polygon([...side(spread), ...side(-spread).reverse()]), color) +
    stroke('M' + side(0).join(' '), color, coreWidth * core, 1, 'stroke-linejoin="miter"');
  return ribbon(2.2, '#2468e8', 1) + ribbon(1.6, CYAN, 0.66) + ribbon(0.85, '#fff', 0.3);
}

/** A forked bolt from the origin to (560 * reach, 86). */
export function lightning(reach = 1): string {
  const corners = (spine: string) => knotsOf(spine).map(([x, y, width]): Knot => [x * reach, y, width]);
  return stack(
    each(FORKS, (fork) => bolt(corners(fork), 0)),
    each(corners(TRUNK), ([x, y]) => glow(x, y, 54, '#9ae4ff', 0.42 * reach)),
    bolt(corners(TRUNK), 11),
  );
}
