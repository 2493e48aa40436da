import { type Colors, DYES, type Dye } from './layers.ts';

type Context = OffscreenCanvasRenderingContext2D;

/** Draws the undyed layer, or the one whose opacity is a dye's share of each pixel. */
export type DrawLayer = (context: Context, dye: Dye | null) => void;

const [bench, vat] = [new OffscreenCanvas(1, 1), new OffscreenCanvas(1, 1)];

export function cleared(canvas: OffscreenCanvas, width: number, height: number): Context {
  // Setting a size wipes a canvas. These are small and short-lived, and not worth a trip to the GPU.
  return Object.assign(canvas, { width, height }).getContext('2d', { willReadFrequently: true }) as Context;
}

/** The one place where a mage is given its colours. The canvas that it returns is reused by the next call. */
export function dyed(width: number, height: number, colors: Colors, drawLayer: DrawLayer): OffscreenCanvas {
  const picture = cleared(bench, width, height);
  drawLayer(picture, null);
  picture.globalCompositeOperation = 'lighter';
  for (const dye of DYES) {
    const cloth = cleared(vat, width, height);
    drawLayer(cloth, dye);
    cloth.globalCompositeOperation = 'source-in';
    cloth.fillStyle = colors[dye];
    cloth.fillRect(0, 0, width, height);
    picture.drawImage(vat, 0, 0);
  }
  return bench;
}
