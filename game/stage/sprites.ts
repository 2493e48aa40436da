import type Phaser from 'phaser';
import { Picture, addLayer } from './picture.ts';

/** Pictures that last one frame, for things that come by the hundred. Whatever is not drawn again is gone. */
export class Sprites {
  private readonly layer: Phaser.GameObjects.Container;
  private readonly pool: Picture[] = [];
  private used = 0;

  constructor(
    parent: Phaser.GameObjects.Container,
    private readonly sheet: string,
  ) {
    this.layer = addLayer(parent);
  }

  /** An upright, opaque picture in front of those drawn so far, to be `put` somewhere. */
  draw(frame: string, sheet = this.sheet): Picture {
    const picture = (this.pool[this.used++] ??= new Picture(this.layer, sheet, frame));
    return picture.become(sheet, frame).setRotation(0).setAlpha(1).setVisible(true);
  }

  /** Call once a frame, after the last `draw`. */
  finish(): void {
    for (let i = this.used; this.pool[i]?.visible; i++) this.pool[i]?.setVisible(false);
    this.used = 0;
  }
}
