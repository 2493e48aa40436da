import type Phaser from 'phaser';
import type { MagePose, MonsterPose } from './baked-format.ts';
import type { MageId, MonsterLook } from './cast.ts';
import { type Spot, lerp, offset, within } from './motion.ts';
import { Picture, addLayer } from './picture.ts';
import { Rig } from './rig.ts';

const DIZZY_STARS = 3;

/** Where the stars circle: over the face of a mage in the fall pose. */
const FALLEN_HEAD: Spot = { x: -10, y: -140 };

/** A rig standing on the road, with what lies under its feet. */
abstract class Actor<PoseName extends string> {
  readonly root: Phaser.GameObjects.Container;
  readonly rig: Rig<PoseName>;
  protected readonly floor: Picture;

  constructor(parent: Phaser.GameObjects.Container, id: string, floorFrame: string) {
    this.root = addLayer(parent);
    this.floor = new Picture(this.root, 'scenery', floorFrame);
    this.rig = new Rig(this.root, id);
  }

  stand({ x, y }: Spot, scale: number, facing: 'left' | 'right'): void {
    this.root.setPosition(x, y).setScale(facing === 'left' ? -scale : scale, scale);
  }

  /** Where a point of the drawing is in the window. */
  spot(x: number, y: number): Spot {
    return { x: this.root.x + x * this.root.scaleX, y: this.root.y + y * this.root.scaleY };
  }

  get focus(): Spot {
    return this.spot(...this.rig.data.focus);
  }
}

export class MageActor extends Actor<MagePose> {
  private readonly stars: Picture[];
  private readonly shadow: Picture;
  private clockMs = 0;
  private fallenMs = 0;

  constructor(parent: Phaser.GameObjects.Container, id: MageId) {
    super(parent, id, 'circle');
    this.shadow = new Picture(this.root, 'scenery', 'shadow').put({ x: 80, y: 0 }, 2, 1.5);
    this.root.sendToBack(this.shadow);
    this.stars = Array.from({ length: DIZZY_STARS }, () => new Picture(this.root, 'scenery', 'dizzy-star'));
  }

  update(elapsedMs: number): void {
    this.rig.update(elapsedMs);
    if (this.rig.isLively) this.clockMs += elapsedMs;
    this.fallenMs = this.rig.skeleton.stance === 'fall' ? this.fallenMs + elapsedMs : 0;
    const dazed = within(this.fallenMs, 300, 700);
    this.floor.setAlpha(lerp(0.9 + 0.1 * Math.sin(this.clockMs / 420), 0, dazed));
    this.shadow.setAlpha(dazed);
    this.stars.forEach((star, i) => {
      const turn = this.clockMs / 420 + (i * 2 * Math.PI) / DIZZY_STARS;
      const spot = offset(FALLEN_HEAD, Math.cos(turn) * 48, Math.sin(turn) * 12);
      star.put(spot, (0.46 + 0.1 * Math.sin(turn)) * dazed).setVisible(dazed > 0);
    });
  }
}

export class MonsterActor extends Actor<MonsterPose> {
  constructor(parent: Phaser.GameObjects.Container, look: MonsterLook) {
    super(parent, look, 'shadow');
    const { front, back } = this.rig.data.reach;
    this.floor.put({ x: -8, y: 0 }, (front + back) / 290);
  }

  update(elapsedMs: number): void {
    this.rig.update(elapsedMs);
  }
}
