// Every colour has its own cut and symbol. None is green or amber: those belong to the hints.
import {
  chamfer,
  darken,
  ellipse,
  fill,
  lighten,
  place,
  shape,
  sparkle,
  stack,
  star,
  stroke,
} from '../kit/index.ts';
import { SYMBOLS } from './symbols.ts';

const FLAME = 'M2,-26Q4,-12 11,-6L15,-15Q26,4 15,17Q1,28 -13,18Q-25,6 -15,-12L-9,-2Q-11,-18 2,-26Z';
const MOON = 'M6,-22A22,22 0 1 0 21,10A18,18 0 0 1 6,-22Z';

interface Rune {
  color: string;
  symbol: string;
  cut: string;
}

export const RUNES: readonly Rune[] = [
  { color: '#e0384c', symbol: fill(FLAME, '#fff'), cut: 'M0,-24L22,-12V12L0,24L-22,12V-12Z' },
  { color: '#2478e0', symbol: SYMBOLS.drop('#fff'), cut: ellipse(0, 0, 23) },
  { color: '#a048e0', symbol: fill(MOON, '#fff'), cut: chamfer(-21, -21, 42, 42, 6) },
  { color: '#eeeaf8', symbol: fill(star(0, 2, 25), '#40307a'), cut: 'M0,-24L25,-6L16,22H-16L-25,-6Z' },
];

/** A rune gem, 48 across at scale 1. */
export function runeGem(x: number, y: number, { color, symbol, cut }: Rune, scale = 1): string {
  const facets = stack(
    fill('M0,0L-30,-18L0,-34L30,-18Z', lighten(color, 0.45)),
    fill('M0,0L-30,16L0,34L30,16Z', darken(color, 0.35)),
    place(0, 0, fill(cut, color) + stroke(cut, lighten(color, 0.5), 1.2, 0.8), 0, 0.76),
  );
  return place(
    x,
    y,
    shape(cut, color, { shade: 2, rim: 1.5, ink: 2, inside: facets }) +
      place(0, 0, symbol, 0, 0.5) +
      fill(sparkle(13, -15, 5), '#fff'),
    0,
    scale,
  );
}
