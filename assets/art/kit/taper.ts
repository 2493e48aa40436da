import { type Point, polar, polygon } from './geometry.ts';

/** A point on a spine, and how wide the stroke is there. */
export type Knot = readonly [x: number, y: number, width: number];

/** Knots, or the same written as "x,y,width x,y,width". */
export type Spine = string | readonly Knot[];

const STEPS_PER_SPAN = 8;

/** Reads a spine as knots; a missing width is 0. */
export function knotsOf(spine: Spine): readonly Knot[] {
  if (typeof spine !== 'string') return spine;
  return spine
    .trim()
    .split(/\s+/)
    .map((knot) => {
      const [x = 0, y = 0, width = 0] = knot.split(',').map(Number);
      return [x, y, width];
    });
}

function catmullRom(before: Knot, from: Knot, to: Knot, after: Knot, t: number): Knot {
  const along = (axis: 0 | 1 | 2) => {
    const [a, b, c, d] = [before[axis], from[axis], to[axis], after[axis]];
    return (
      0.5 * (2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t ** 2 + (3 * b - a - 3 * c + d) * t ** 3)
    );
  };
  return [along(0), along(1), along(2)];
}

/** The path of a variable-width spline through a spine: limbs, hair, flames. */
export function taper(spine: Spine): string {
  const knots = knotsOf(spine);
  const samples = knots.flatMap((from, i) => {
    const to = knots[i + 1];
    if (!to) return [from];
    return Array.from({ length: STEPS_PER_SPAN }, (_, step) =>
      catmullRom(knots[i - 1] ?? from, from, to, knots[i + 2] ?? to, step / STEPS_PER_SPAN),
    );
  });

  const left: Point[] = [];
  const right: Point[] = [];
  samples.forEach((sample, i) => {
    const [previous, next] = [samples[i - 1] ?? sample, samples[i + 1] ?? sample];
    const heading = (Math.atan2(next[1] - previous[1], next[0] - previous[0]) * 180) / Math.PI;
    const radius = Math.max(sample[2], 0) / 2;
    const edge = (turn: number) => polar(sample[0], sample[1], radius, heading + turn);
    const roundCap = (from: number) =>
      radius > 0.6 ? [1, 2, 3, 4, 5, 6, 7].map((step) => edge(from + step * 22.5)) : [];
    if (i === 0) left.push(...roundCap(90));
    left.push(edge(-90));
    if (i === samples.length - 1) left.push(...roundCap(-90));
    right.unshift(edge(90));
  });
  return polygon([...left, ...right]);
}
