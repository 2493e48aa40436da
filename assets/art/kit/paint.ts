import { type Definition, define } from './definitions.ts';

/** A colour or a gradient. */
export type Paint = string | Definition;

export type Stop = readonly [offset: number, color: string, opacity?: number];

const stopsMarkup = (stops: readonly Stop[]) =>
  stops
    .map(
      ([offset, color, opacity = 1]) =>
        `<stop offset="${offset}" stop-color="${color}" stop-opacity="${opacity}"/>`,
    )
    .join('');

/** Runs downwards unless (x, y) says otherwise. */
export const linearGradient = (stops: readonly Stop[], x = 0, y = 1): Definition =>
  define('linearGradient', stopsMarkup(stops), `x2="${x}" y2="${y}"`);

export const radialGradient = (stops: readonly Stop[], radius = 0.5): Definition =>
  define('radialGradient', stopsMarkup(stops), `r="${radius}"`);

/** Two colours, downwards. */
export const ramp = (top: string, bottom: string): Definition =>
  linearGradient([
    [0, top],
    [1, bottom],
  ]);

/** One colour whose opacity changes, downwards unless (x, y) says otherwise. */
export const haze = (color: string, from: number, to: number, x = 0, y = 1): Definition =>
  linearGradient(
    [
      [0, color, from],
      [1, color, to],
    ],
    x,
    y,
  );
