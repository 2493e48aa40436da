import Phaser from 'phaser';
import type { SheetFrame } from '../baked-format.ts';
import type { EaselFrame } from '../easel.ts';
import { Sheets } from '../sheets.ts';
import { cleared, dyed } from './dye.ts';
import { type CrowdPose, crowdSheet, layerName } from './layers.ts';
import type { Outfit } from './outfit.ts';

/**
 * How much of a frame may go on stills: for a mage that is not yet in sight, for a pose that is due, and for one that
 * will be. A slow machine still paints `least` of them, or its crowd would take minutes to gather.
 */
const BUDGETS = {
  first: { ms: 12, least: 16 },
  now: { ms: 6, least: 4 },
  later: { ms: 2.5, least: 1 },
};

export type Urgency = keyof typeof BUDGETS;

const RETRY_MS = 5000;

const workbench = new OffscreenCanvas(1, 1);

/** From a mage's feet. */
type PixelBox = [left: number, top: number, width: number, height: number];

/** One mage in one pose, in its colours and at its size on screen. */
export interface Still extends Pick<SheetFrame, 'corner' | 'density'> {
  texture: Phaser.Textures.Texture;
}

/** Paints stills, a few on each frame, and fetches a mage's sheet when someone first wears it. */
export class Tailor {
  private readonly sheets: Sheets;
  private readonly asked = new Set<string>();
  private spent = { ms: 0, stills: 0 };
  /** Shrinking a layer is the dear part, and serves every colour. */
  private shrunk = { density: 0, layers: new Map<string, ImageBitmap>() };

  constructor(private readonly scene: Phaser.Scene) {
    this.sheets = Sheets.of(scene);
  }

  startFrame(): void {
    this.spent = { ms: 0, stills: 0 };
  }

  /** Null if it has to wait for its sheet or for another frame. `density` is canvas pixels to a drawing unit. */
  paint(outfit: Outfit, pose: CrowdPose, density: number, urgency: Urgency): Still | null {
    const sheet = crowdSheet(outfit.mage);
    const [{ ms, least }, { spent }] = [BUDGETS[urgency], this];
    if (!this.has(sheet) || (spent.ms > ms && spent.stills >= least)) return null;
    const startMs = performance.now();
    const whole = this.sheets.frame(sheet, layerName(pose, null));
    const [left, top] = whole.corner.map((length) => Math.floor(length * density)) as [number, number];
    const pixels = (length: number) => Math.ceil((length / whole.density) * density) + 1;
    const box: PixelBox = [left, top, pixels(whole.cut[2]), pixels(whole.cut[3])];
    const canvas = dyed(box[2], box[3], outfit, (context, dye) =>
      context.drawImage(this.layer(sheet, layerName(pose, dye), density, box), 0, 0),
    );
    const texture = this.textureOf(canvas);
    spent.ms += performance.now() - startMs;
    spent.stills++;
    return texture && { texture, corner: [left / density, top / density], density };
  }

  private layer(sheet: string, name: string, density: number, box: PixelBox): ImageBitmap {
    if (this.shrunk.density !== density) {
      for (const layer of this.shrunk.layers.values()) layer.close();
      this.shrunk = { density, layers: new Map() };
    }
    const key = `${sheet}/${name}`;
    const layer = this.shrunk.layers.get(key) ?? shrink(this.sheets.piece(sheet, name), density, box);
    this.shrunk.layers.set(key, layer);
    return layer;
  }

  private textureOf(canvas: OffscreenCanvas) {
    const { textures, renderer } = this.scene;
    // A bitmap is the quickest for a 2D canvas to draw, but WebGL would take it upside down.
    const image = renderer.type === Phaser.CANVAS ? canvas.transferToImageBitmap() : copyOf(canvas);
    // Phaser draws either like an image, though its types do not say so.
    return textures.addImage(Phaser.Utils.String.UUID(), image as unknown as HTMLImageElement);
  }

  private has(sheet: string): boolean {
    if (this.sheets.has(sheet)) return true;
    if (!this.asked.has(sheet))
      this.sheets.load(sheet).catch(() => setTimeout(() => this.asked.delete(sheet), RETRY_MS));
    this.asked.add(sheet);
    return false;
  }
}

function shrink(frame: EaselFrame, density: number, [left, top, width, height]: PixelBox): ImageBitmap {
  const { image, cut, corner } = frame;
  const scale = density / frame.density;
  const context = cleared(workbench, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    image,
    ...cut,
    corner[0] * density - left,
    corner[1] * density - top,
    cut[2] * scale,
    cut[3] * scale,
  );
  return workbench.transferToImageBitmap();
}

function copyOf(source: OffscreenCanvas): HTMLCanvasElement {
  const { width, height } = source;
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  copy.getContext('2d', { willReadFrequently: true })?.drawImage(source, 0, 0);
  return copy;
}
