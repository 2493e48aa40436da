import Phaser from 'phaser';
import type { SheetFrame } from './baked-format.ts';
import type { Spot } from './motion.ts';
import { reducedFor } from './reductions.ts';
import { Sheets } from './sheets.ts';

const local = new Phaser.GameObjects.Components.TransformMatrix();
const placed = new Phaser.GameObjects.Components.TransformMatrix();

/** A baked frame, anchored at the origin of its drawing and sized in its drawing's units. */
export class Picture extends Phaser.GameObjects.Image {
  private density = 1;

  constructor(parent: Phaser.GameObjects.Container, sheet: string, frameName: string) {
    super(parent.scene, 0, 0, sheet, frameName);
    this.anchor(Sheets.of(parent.scene).frame(sheet, frameName)).put({ x: 0, y: 0 }, 1);
    parent.add(this);
  }

  /** Turns into another frame, to be `put` again. */
  become(sheet: string, frameName: string): this {
    if (this.texture.key === sheet && this.frame.name === frameName) return this;
    return this.setTexture(sheet, frameName).anchor(Sheets.of(this.scene).frame(sheet, frameName));
  }

  /** Says where the drawing's origin is in its texture. */
  anchor({ corner, density }: Pick<SheetFrame, 'corner' | 'density'>): this {
    this.density = density;
    return this.setDisplayOrigin(-corner[0] * density, -corner[1] * density);
  }

  put({ x, y }: Spot, scale: number, scaleY = scale): this {
    return this.setPosition(x, y).setScale(scale / this.density, scaleY / this.density);
  }

  /** Phaser's Canvas renderer calls this. No stage moves its camera, masks or blends, so it does less than Phaser's own. */
  renderCanvas(
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    _: this,
    camera: Phaser.Cameras.Scene2D.Camera,
    parent: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    // A crop is measured in the pixels of the full frame.
    if (this.isCropped) return renderer.batchSprite(this, this.frame, camera, parent);
    const { x, y, rotation, scaleX, scaleY } = this;
    parent.multiply(local.applyITRS(x, y, rotation, scaleX, scaleY), placed);
    const frame = reducedFor(this.frame, Math.max(placed.scaleX, placed.scaleY));
    const { image, resolution } = frame.source;
    const context = renderer.currentContext;
    context.setTransform(placed.a, placed.b, placed.c, placed.d, placed.e, placed.f);
    context.globalAlpha = this.alpha;
    context.drawImage(
      image as CanvasImageSource,
      -this.displayOriginX,
      -this.displayOriginY,
      frame.width / resolution,
      frame.height / resolution,
    );
  }
}

/** A new, empty container at the front of another. */
export function addLayer(parent: Phaser.GameObjects.Container): Phaser.GameObjects.Container {
  // With no blend mode of its own, it would set the canvas's again for every child.
  const layer = new Phaser.GameObjects.Container(parent.scene).setBlendMode(Phaser.BlendModes.NORMAL);
  parent.add(layer);
  return layer;
}
