// Every colour has its own cut and symbol. None is green or amber: those belong to the hints.
import type { GemColor } from '../../../game/stage/cast.ts';
import {
  FLAT,
  INK,
  box,
  chamfer,
  darken,
  ellipse,
  fill,
  lighten,
  place,
  repeat,
  shape,
  sparkle,
  stack,
  star,
  stroke,
} from '../kit/index.ts';
import { SYMBOLS } from './symbols.ts';

const FLAME = 'M2,-26Q4,-12 11,-6L15,-15Q26,4 15,17Q1,28 -13,18Q-25,6 -15,-12L-9,-2Q-11,-18 2,-26Z';
const MOON = 'M6,-22A22,22 0 1 0 21,10A18,18 0 0 1 6,-22Z';

const BOLT = 'M8,-28L-18,5H-3L-8,28L18,-7H3Z';
const LEAF = 'M21,-22Q25,12 2,18Q-8,20 -14,14Q-21,6 -17,-4Q-10,-21 21,-22Z';
const SNOWFLAKE = repeat(6, (i) =>
  place(0, 0, stroke('M0,0V-24M-7,-20L0,-13L7,-20', '#0c3868', 4.4), i * 60),
);

interface Rune {
  color: string;
  symbol: string;
  cut: string;
  /** A bright edge, for a stone as dark as the panels it lies on. */
  edge?: string;
}

const RUNES: Record<GemColor, Rune> = {
  red: { color: '#e0303c', symbol: fill(FLAME, '#fff'), cut: 'M0,-24L22,-12V12L0,24L-22,12V-12Z' },
  blue: { color: '#2468e0', symbol: SYMBOLS.drop('#fff'), cut: ellipse(0, 0, 23) },
  purple: { color: '#a048e0', symbol: fill(MOON, '#fff'), cut: chamfer(-21, -21, 42, 42, 6) },
  white: { color: '#eeeaf8', symbol: fill(star(0, 2, 25), '#40307a'), cut: 'M0,-24L25,-6L16,22H-16L-25,-6Z' },
  pink: {
    color: '#ff8cc6',
    symbol: place(0, -5, SYMBOLS.heart('#80104c'), 0, 0.88),
    cut: 'M-15,-21H15L25,-8L0,25L-25,-8Z',
  },
  cyan: {
    color: '#48e0f0',
    symbol: SNOWFLAKE,
    cut: 'M0,-25Q15,-15 25,0Q15,15 0,25Q-15,15 -25,0Q-15,-15 0,-25Z',
  },
  brown: {
    color: '#8c5434',
    symbol:
      fill(LEAF, '#fff') + stroke('M-21,22L-12,12', '#fff', 5) + stroke('M-10,10L10,-11', '#8c5434', 3.4),
    cut: 'M22,-22V2A20,20 0 0 1 2,22H-22V-2A20,20 0 0 1 -2,-22Z',
  },
  black: { color: '#221e2e', symbol: fill(BOLT, '#fff'), cut: star(0, 0, 25, 8, 0.8), edge: '#c4c0dc' },
};

/** A rune gem, 48 across at scale 1. */
export function runeGem(x: number, y: number, name: GemColor, scale = 1): string {
  const { color, symbol, cut, edge } = RUNES[name];
  const facets = stack(
    fill('M0,0L-30,-18L0,-34L30,-18Z', lighten(color, 0.45)),
    fill('M0,0L-30,16L0,34L30,16Z', darken(color, 0.35)),
    place(0, 0, fill(cut, color) + stroke(cut, lighten(color, 0.5), 1.2, 0.8), 0, 0.76),
    edge ? stroke(cut, edge, 3.4) : '',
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

const badge = (outline: string, color: string) => shape(outline, color, { ...FLAT, ink: 2.2 });

/** What a guessed gem was worth, about 32 across. Each has its own outline as well as its own colour. */
export const HINTS = {
  green: badge(ellipse(0, 0, 13), '#3fd878') + place(0, 0, SYMBOLS.tick(INK), 0, 0.4),
  amber: badge('M0,-13L14,12H-14Z', '#ffb020') + fill(ellipse(0, 3.6, 3.4), INK),
  none: badge(box(-12, -7, 24, 14, 4), '#6c6294') + place(0, 0, SYMBOLS.dash('#fff'), 0, 0.48),
};
