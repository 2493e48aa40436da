import Phaser from 'phaser';
import type { Spot } from './motion.ts';
import { reducedFor } from './reductions.ts';
import { Sheets } from './sheets.ts';

/** A baked frame, anchored at the origin of its drawing and sized in its drawing's units. */
export class Picture extends Phaser.GameObjects.Image {
  private readonly density: number;

  constructor(parent: Phaser.GameObjects.Container, sheet: string, frameName: string) {
    super(parent.scene, 0, 0, sheet, frameName);
    const { corner, density } = Sheets.of(parent.scene).frame(sheet, frameName);
    this.density = density;
    this.setDisplayOrigin(-corner[0] * density, -corner[1] * density);
    this.put({ x: 0, y: 0 }, 1);
    parent.add(this);
  }

  put({ x, y }: Spot, scale: number, scaleY = scale): this {
    return this.setPosition(x, y).setScale(scale / this.density, scaleY / this.density);
  }

  /** Phaser calls this to draw with the Canvas renderer. */
  renderCanvas(
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    _: this,
    camera: Phaser.Cameras.Scene2D.Camera,
    parent: Phaser.GameObjects.Components.TransformMatrix,
  ): void {
    const scale = Math.max(Math.abs(this.scaleX) * parent.scaleX, Math.abs(this.scaleY) * parent.scaleY);
    // A crop is measured in the pixels of the full frame.
    renderer.batchSprite(this, this.isCropped ? this.frame : reducedFor(this.frame, scale), camera, parent);
  }
}

/** A new, empty container at the front of another. */
export function addLayer(parent: Phaser.GameObjects.Container): Phaser.GameObjects.Container {
  const layer = new Phaser.GameObjects.Container(parent.scene);
  parent.add(layer);
  return layer;
}
