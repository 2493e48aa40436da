import { CYAN, INK } from './color.ts';
import { define } from './definitions.ts';
import { box, ellipse, round } from './geometry.ts';
import { type Paint, radialGradient } from './paint.ts';
import { type Spine, taper } from './taper.ts';

/** One path, or several that merge into one silhouette. */
export type Paths = string | readonly string[];

/** Joins draw(0) to draw(count - 1). */
export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, i) => draw(i)).join('');

/** Joins draw(item, index) for every item. */
export const each = <const Item>(
  items: readonly Item[],
  draw: (item: Item, index: number) => string,
): string => items.map(draw).join('');

/** Joins drawings, back to front. */
export const stack = (...drawings: string[]): string => drawings.join('');

const opacityAttribute = (opacity: number) => (opacity < 1 ? ` opacity="${+opacity.toFixed(2)}"` : '');

/** Paints a path flat, with no outline. */
export function fill(path: string, paint: Paint, opacity = 1): string {
  const [definition, value] = typeof paint === 'string' ? ['', paint] : [paint.markup, `url(#${paint.id})`];
  return `${definition}<path d="${path}" fill="${value}"${opacityAttribute(opacity)}/>`;
}

/** Draws a path as an even line. */
export const stroke = (path: string, color = INK, width = 2, opacity = 1, attributes = ''): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}"` +
  `${opacityAttribute(opacity)} ${attributes}/>`;

export const rect = (
  x: number,
  y: number,
  width: number,
  height: number,
  paint: Paint,
  opacity = 1,
): string => fill(box(x, y, width, height, 0), paint, opacity);

/** A flat brush stroke along a spine. */
export const brush = (spine: Spine, color = INK, opacity = 1): string => fill(taper(spine), color, opacity);

/** Moves, rotates and scales a drawing; a negative scale mirrors it. */
export const place = (
  x: number,
  y: number,
  drawing: string,
  angle = 0,
  scale = 1,
  scaleY = Math.abs(scale),
): string =>
  `<g transform="translate(${round(x)} ${round(y)}) rotate(${round(angle)}) scale(${scale} ${scaleY})">` +
  `${drawing}</g>`;

/** Makes a drawing translucent as a whole. */
export const fade = (opacity: number, drawing: string): string => `<g opacity="${opacity}">${drawing}</g>`;

export const barePaths = (paths: Paths): string => each([paths].flat(), (path) => `<path d="${path}"/>`);

/** Shows a drawing only inside the paths. */
export function clip(paths: Paths, drawing: string): string {
  const { id, markup } = define('clipPath', barePaths(paths));
  return `${markup}<g clip-path="url(#${id})">${drawing}</g>`;
}

/** Shows a drawing only outside the path. */
export function cutOut(path: string, drawing: string): string {
  const { id, markup } = define('mask', rect(-2000, -2000, 4000, 4000, '#fff') + fill(path, '#000'));
  return `${markup}<g mask="url(#${id})">${drawing}</g>`;
}

/** A soft, screen-blended light. */
export function glow(
  x: number,
  y: number,
  radius: number,
  color: string,
  opacity = 0.7,
  radiusY = radius,
): string {
  const { id, markup } = radialGradient([
    [0, color, opacity],
    [0.35, color, opacity * 0.45],
    [0.7, color, opacity * 0.1],
    [1, color, 0],
  ]);
  return `${markup}<path d="${ellipse(x, y, radius, radiusY)}" fill="url(#${id})" style="mix-blend-mode:screen"/>`;
}

/** A glowing line with a white core. */
export const neon = (path: string, color = CYAN, width = 2): string =>
  stroke(path, color, width * 3.5, 0.22) + stroke(path, color, width) + stroke(path, '#fff', width * 0.35);

/** The contact shadow under a character. */
export const groundShadow = (x: number, y: number, radius: number): string =>
  fill(ellipse(x, y, radius, radius * 0.11), INK, 0.42);
