import {
  CREAM,
  DETAIL,
  GOLD,
  INK,
  type Knot,
  brush,
  darken,
  each,
  ellipse,
  fill,
  glow,
  place,
  repeat,
  shape,
  stroke,
  taper,
} from '../kit/index.ts';

export type MonsterStance = 'idle' | 'windup' | 'strike' | 'hurt' | 'dead';

/** Whether a stance bares the teeth and reddens the eyes. */
export const isFierce = (stance: MonsterStance): boolean => stance === 'windup' || stance === 'strike';

export const BONE = '#f6e6c0';
export const MAW = '#4a0f30';
export const RAGE = '#ff5a3c';

/** An eye squeezed shut, pointing right; mirror = -1 for the far one. */
export const shutEye = (x: number, y: number, scale: number, mirror = 1, color = INK): string =>
  place(x, y, stroke('M-8,-7L8,0L-7,6', color, 3.6), 0, scale * mirror);

/** The crossed-out eye of a beaten monster. */
export const deadEye = (x: number, y: number, scale: number, color = INK): string =>
  place(x, y, stroke('M-7,-7L7,7M7,-7L-7,7', color, 3.6), 0, scale);

/** Creases in hide or cloth, darker than those of the mages. */
export const creases = (color: string, ...spines: string[]): string =>
  each(spines, (spine) => brush(spine, darken(color, 0.5)));

/** A tooth, claw or horn along a spine. */
export const bone = (spine: string): string => shape(taper(spine), BONE, { shade: 3, rim: 0 });

/** A glowing slit eye; mirror = -1 for the far one. */
export const evilEye = (x: number, y: number, scale: number, mirror = 1, color = '#ffe14a'): string =>
  glow(x, y, 26 * scale, color, 0.55) +
  place(
    x,
    y,
    shape('M-12,-8L12,2Q6,11 -3,9Q-13,5 -12,-8Z', color, { shade: 0, rim: 0 }) +
      fill(ellipse(2 * mirror, 3, 2.2, 5), INK),
    0,
    scale * mirror,
    scale,
  );

/** The watch the time thieves wear. */
export const pocketWatch = (x: number, y: number, radius: number): string =>
  shape(ellipse(x, y, radius), GOLD, DETAIL) +
  shape(ellipse(x, y, radius * 0.76), CREAM, { shade: 0, rim: 0, ink: 1 }) +
  repeat(12, (i) => place(x, y, stroke(`M0,${-radius * 0.66}v${radius * 0.1}`, INK, 1.2), i * 30)) +
  stroke(`M${x},${y - radius * 0.5}V${y}l${radius * 0.32},${radius * 0.2}`, INK, 2);

/** Skin spots, each given as [x, y, radius]. */
export const spots = (color: string, list: readonly Knot[]): string =>
  each(list, ([x, y, radius]) => fill(ellipse(x, y, radius, radius * 0.75), darken(color, 0.22)));
