/** Gives the next number between min (0) and max (1). */
export type Random = (min?: number, max?: number) => number;

/** A sequence that is the same on every bake. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return (min = 0, max = 1) => {
    state = (state * 1664525 + 1013904223) >>> 0;
    return min + ((max - min) * state) / 2 ** 32;
  };
}
