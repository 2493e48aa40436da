import Phaser from 'phaser';
import type { SheetFrame } from '../baked-format.ts';
import { Sheets } from '../sheets.ts';
import { dyed } from './dye.ts';
import { type CrowdPose, crowdSheet, layerName } from './layers.ts';
import type { Outfit } from './outfit.ts';

/** How long a frame may spend on stills that are wanted at once, and on those that will be wanted later. */
const BUDGET_MS = { now: 9, later: 2.5 };

const RETRY_MS = 5000;

/** One mage in one pose, in its colours and at its size on screen. */
export interface Still extends Pick<SheetFrame, 'corner' | 'density'> {
  texture: Phaser.Textures.Texture;
}

/** Paints stills, a few on each frame, and fetches a mage's sheet when someone first wears it. */
export class Tailor {
  private readonly sheets: Sheets;
  private readonly asked = new Set<string>();
  private spentMs = 0;

  constructor(private readonly scene: Phaser.Scene) {
    this.sheets = Sheets.of(scene);
  }

  startFrame(): void {
    this.spentMs = 0;
  }

  /** Null if it has to wait for its sheet or for another frame. `density` is canvas pixels to a drawing unit. */
  paint(outfit: Outfit, pose: CrowdPose, density: number, wanted: keyof typeof BUDGET_MS): Still | null {
    const sheet = crowdSheet(outfit.mage);
    if (this.spentMs > BUDGET_MS[wanted] || !this.has(sheet)) return null;
    const startMs = performance.now();
    const whole = this.sheets.frame(sheet, layerName(pose, null));
    const [left, top] = whole.corner.map((length) => Math.floor(length * density)) as [number, number];
    const pixels = (length: number) => Math.ceil((length / whole.density) * density) + 1;
    const canvas = dyed(pixels(whole.cut[2]), pixels(whole.cut[3]), outfit, (context, dye) => {
      const { image, cut, corner } = this.sheets.piece(sheet, layerName(pose, dye));
      const scale = density / whole.density;
      const [x, y] = [corner[0] * density - left, corner[1] * density - top];
      context.drawImage(image, ...cut, x, y, cut[2] * scale, cut[3] * scale);
    });
    const texture = this.textureOf(canvas);
    this.spentMs += performance.now() - startMs;
    return texture && { texture, corner: [left / density, top / density], density };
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

function copyOf(source: OffscreenCanvas): HTMLCanvasElement {
  const { width, height } = source;
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  copy.getContext('2d', { willReadFrequently: true })?.drawImage(source, 0, 0);
  return copy;
}
