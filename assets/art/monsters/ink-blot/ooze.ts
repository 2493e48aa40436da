import { type Knot, type Paths, brush, each, ellipse, fill, shape, taper } from '../../kit/index.ts';

export const OOZE = '#4338d8';
export const DEEP = '#2a2090';
export const GLOSS = '#dfe6ff';
export const SHEEN = '#8f9cff';
export const GULLET = '#1a0a38';
export const ooze = (paths: Paths, inside = '', color = OOZE, shade = 9): string =>
  shape(paths, color, { shade, rim: 2.6, rimColor: SHEEN, shadeColor: '#160a58', shadeOpacity: 0.5, inside });

export const gloss = (...spines: string[]): string => each(spines, (spine) => brush(spine, GLOSS, 0.9));

/** A thread of ink that hangs from (x, y) and ends in a bead. */
export const drip = (x: number, y: number, length: number, width = 12): string =>
  taper([
    [x, y, width * 2],
    [x, y + length * 0.4, width * 0.7],
    [x, y + length * 0.72, width * 0.6],
    [x, y + length, width],
  ]);

export const droplets = (list: readonly Knot[]): string =>
  each(list, ([x, y, radius]) =>
    ooze(
      ellipse(x, y, radius),
      fill(ellipse(x + radius * 0.3, y - radius * 0.3, radius * 0.26), GLOSS),
      OOZE,
      2,
    ),
  );
