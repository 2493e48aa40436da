import Phaser from 'phaser';

type Frame = Phaser.Textures.Frame;

/** Plain smoothing stays clean down to half size, and skips pixels below that. */
const LEAST_SCALE = 0.5;
const MOST_HALVINGS = 3;

const halves = new WeakMap<Frame, Frame>();
const workbench = new OffscreenCanvas(1, 1);

function halve({ texture, name, source, cutX, cutY, cutWidth, cutHeight }: Frame): Frame {
  const [width, height] = [Math.ceil(cutWidth / 2), Math.ceil(cutHeight / 2)];
  const canvas = Object.assign(workbench, { width, height });
  const image = source.image as CanvasImageSource;
  canvas.getContext('2d')?.drawImage(image, cutX, cutY, width * 2, height * 2, 0, 0, width, height);
  // Phaser draws a bitmap like an image, though its types do not say so.
  const bitmap = canvas.transferToImageBitmap() as unknown as HTMLImageElement;
  const half = new Phaser.Textures.TextureSource(texture, bitmap, width, height);
  half.resolution = source.resolution / 2;
  return new Phaser.Textures.Frame(texture, name, texture.source.push(half) - 1, 0, 0, width, height);
}

/**
 * Mipmaps for the Canvas renderer: the copy of a frame to draw at a scale, made when first needed. The canvas's own
 * (`imageSmoothingQuality`) take several times as long to draw.
 */
export function reducedFor(frame: Frame, scale: number): Frame {
  let reduced = frame;
  for (let halvings = 0; halvings < MOST_HALVINGS && scale * 2 ** halvings < LEAST_SCALE; halvings++) {
    const half = halves.get(reduced) ?? halve(reduced);
    halves.set(reduced, half);
    reduced = half;
  }
  return reduced;
}
