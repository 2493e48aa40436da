import { Resvg, renderAsync } from '@resvg/resvg-js';
import sharp, { type Sharp } from 'sharp';
import { type ViewBox, svgDocument } from '../art/kit/index.ts';

/** RGBA pixels with straight alpha. */
export interface Pixels {
  data: Buffer;
  width: number;
  height: number;
}

/** Pixels, and where their top left corner lies in the drawing they came from. */
export interface Raster extends Pixels {
  corner: [x: number, y: number];
  density: number;
}

const NO_FONTS = { font: { loadSystemFonts: false } };

/** Room for the strokes that stick out of a drawing's measured box. */
const STROKE_MARGIN = 10;

// resvg gives premultiplied pixels; encoding them as they are would darken every soft edge and glow.
function unpremultiply(data: Buffer): Buffer {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = Math.min(255, Math.round(((data[channel] ?? 0) * 255) / alpha));
  }
  return data;
}

/** Renders the part of a drawing inside `view`, at `density` pixels per unit. */
export async function render(drawing: string, view: ViewBox, density: number): Promise<Raster> {
  const { pixels, width, height } = await renderAsync(svgDocument(view, drawing), {
    ...NO_FONTS,
    fitTo: { mode: 'zoom', value: density },
  });
  return { data: unpremultiply(pixels), width, height, corner: [view[0], view[1]], density };
}

/** The box of the pixels at least as opaque as `minAlpha`. */
export function inkedBox({ data, width, height }: Pixels, minAlpha: number): ViewBox {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < minAlpha) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  if (right === 0) throw new Error('A drawing came out blank.');
  return [left, top, right - left, bottom - top];
}

/** Copies a box of one image into another. */
export function copyPixels(
  from: Pixels,
  [left, top, width, height]: ViewBox,
  to: Pixels,
  x: number,
  y: number,
): void {
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * from.width + left) * 4;
    from.data.copy(to.data, ((y + row) * to.width + x) * 4, start, start + width * 4);
  }
}

export const blankPixels = (width: number, height: number): Pixels => ({
  data: Buffer.alloc(width * height * 4),
  width,
  height,
});

export function trim(raster: Raster): Raster {
  const inked = inkedBox(raster, 3);
  const [left, top, width, height] = inked;
  const { corner, density } = raster;
  const trimmed = blankPixels(width, height);
  copyPixels(raster, inked, trimmed, 0, 0);
  return { ...trimmed, corner: [corner[0] + left / density, corner[1] + top / density], density };
}

/** Renders a whole drawing, cropped to what it paints. */
export async function renderWhole(drawing: string, density: number): Promise<Raster> {
  const measured = new Resvg(svgDocument([0, 0, 1, 1], drawing), NO_FONTS).getBBox();
  if (!measured) throw new Error('A drawing has no extent.');
  // Even sides stay whole at densities of a half.
  const side = (length: number) => 2 * Math.ceil(length / 2 + STROKE_MARGIN);
  const [left, top] = [Math.floor(measured.x) - STROKE_MARGIN, Math.floor(measured.y) - STROKE_MARGIN];
  return trim(await render(drawing, [left, top, side(measured.width), side(measured.height)], density));
}

export const toSharp = ({ data, width, height }: Pixels): Sharp =>
  sharp(data, { raw: { width, height, channels: 4 } });
