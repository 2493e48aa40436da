// Easings take and give a fraction from 0 to 1.

export interface Spot {
  x: number;
  y: number;
}

export const clamp01 = (value: number): number => Math.min(1, Math.max(0, value));

export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;

export const between = (from: Spot, to: Spot, t: number): Spot => ({
  x: lerp(from.x, to.x, t),
  y: lerp(from.y, to.y, t),
});

export const offset = ({ x, y }: Spot, right: number, down: number): Spot => ({ x: x + right, y: y + down });

/** How far t has come through the stretch from `start` to `end`. */
export const within = (t: number, start: number, end: number): number => clamp01((t - start) / (end - start));

export const easeIn = (t: number): number => t * t;

export const easeOut = (t: number): number => 1 - (1 - t) ** 3;

export const easeInOut = (t: number): number => t * t * (3 - 2 * t);

/** Goes a little past 1 and comes back. */
export const overshoot = (t: number): number => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;

/** Up to 1 and back to 0. */
export const hump = (t: number): number => 4 * t * (1 - t);

/** Closes in on a target, by two thirds every `lagMs`, at any frame rate. */
export const chase = (value: number, target: number, elapsedMs: number, lagMs: number): number =>
  lerp(target, value, Math.exp(-elapsedMs / lagMs));
