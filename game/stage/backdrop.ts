import Phaser from 'phaser';
import type { StageArea } from './cast.ts';
import { Easel, type Painter, type Plan } from './easel.ts';
import { lerp } from './motion.ts';
import { Picture } from './picture.ts';
import { Sheets } from './sheets.ts';
import type { Viewport } from './stage.ts';

const MOTES = 18;
const FADE_MS = 900;

/** Scenery that fills the window. Its layers are flattened whenever the layout changes, so that a frame costs one copy. */
export class Backdrop<Wanted extends Plan = Plan> {
  private readonly image: Phaser.GameObjects.Image;
  private readonly motes: Picture[];
  private texture: Phaser.Textures.CanvasTexture | null = null;
  /** The scenery before the last change, fading away over the new. */
  private leaving: Phaser.GameObjects.Image | null = null;
  private painted = '';
  private clockMs = 0;

  constructor(
    parent: Phaser.GameObjects.Container,
    private sheet: string,
    private painter: Painter<Wanted>,
  ) {
    this.image = new Phaser.GameObjects.Image(parent.scene, 0, 0, '__DEFAULT').setOrigin(0);
    this.image.once(Phaser.GameObjects.Events.DESTROY, () => this.texture?.destroy());
    parent.add(this.image);
    this.motes = Array.from({ length: MOTES }, () => new Picture(parent, 'scenery', 'mote'));
  }

  /** Turns into other scenery, whose sheet must be loaded. */
  change(sheet: string, painter: Painter<Wanted>, { fade }: { fade: boolean }): void {
    if (sheet === this.sheet) return;
    [this.sheet, this.painter] = [sheet, painter];
    this.repaint({ fade });
  }

  /** Paints it afresh on the next frame. */
  repaint({ fade }: { fade: boolean }): void {
    this.painted = '';
    this.leaving?.destroy();
    this.leaving = null;
    const { texture, image } = this;
    if (!fade || !texture) return;
    this.texture = null;
    this.leaving = new Phaser.GameObjects.Image(image.scene, 0, 0, texture)
      .setOrigin(0)
      .setScale(image.scale);
    this.leaving.once(Phaser.GameObjects.Events.DESTROY, () => texture.destroy());
    image.parentContainer.addAt(this.leaving, image.parentContainer.getIndex(image) + 1);
  }

  update(elapsedMs: number, viewport: Viewport, plan: Wanted): void {
    const wanted = JSON.stringify([viewport, plan]);
    if (wanted !== this.painted) this.paint(viewport, plan);
    this.painted = wanted;
    if (this.leaving?.setAlpha(this.leaving.alpha - elapsedMs / FADE_MS).alpha === 0) {
      this.leaving.destroy();
      this.leaving = null;
    }

    this.clockMs += elapsedMs;
    this.motes.forEach((mote, i) => {
      const drift = this.clockMs / 2600 + i * 1.7;
      // Irrational steps scatter them evenly.
      const x = ((i * 0.618) % 1) * viewport.width + Math.sin(drift * 0.6) * 22;
      const y = lerp(0.42, 0.86, (i * 0.414) % 1) * plan.floorY + Math.cos(drift * 0.8) * 12;
      mote.put({ x, y }, 0.7 + (i % 3) * 0.2).setAlpha(0.55 + 0.45 * Math.sin(drift * 1.9));
    });
  }

  /** Has another image show a part of the scenery, to hide what stands between the two. */
  repeatOn(cover: Phaser.GameObjects.Image, { left, top, width, height }: StageArea): void {
    const { texture, scale } = this.image;
    const pixels = (length: number) => Math.max(0, Math.round(length / scale));
    cover.setTexture(texture.key).setOrigin(0).setScale(scale);
    cover.setCrop(pixels(left), pixels(top), pixels(width), pixels(height));
  }

  private paint({ width, height, pixelRatio }: Viewport, plan: Wanted) {
    const { scene } = this.image;
    const texture = this.textureOfSize(Math.round(width * pixelRatio), Math.round(height * pixelRatio));
    if (!texture) return;
    const frameOf = (name: string) => Sheets.of(scene).piece(this.sheet, name);
    texture.context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    this.painter(new Easel(texture.context, width, height, frameOf), plan);
    texture.refresh();
    this.image.setTexture(texture.key).setScale(1 / pixelRatio);
  }

  private textureOfSize(width: number, height: number) {
    if (this.texture?.width === width && this.texture.height === height) return this.texture;
    this.texture?.destroy();
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    // Claimed before Phaser does, which would ask for a context that is never accelerated.
    canvas.getContext('2d', { alpha: false, willReadFrequently: false });
    this.texture = this.image.scene.textures.addCanvas(Phaser.Utils.String.UUID(), canvas);
    // It is copied pixel for pixel, and smoothing would only make that slow.
    this.texture?.setFilter(Phaser.Textures.FilterMode.NEAREST);
    return this.texture;
  }
}
