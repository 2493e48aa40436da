import type Phaser from 'phaser';
import { MageActor } from '../actor.ts';
import { Backdrop } from '../backdrop.ts';
import type { MagePose } from '../baked-format.ts';
import type { StageArea } from '../cast.ts';
import { type Spot, offset } from '../motion.ts';
import { addLayer } from '../picture.ts';
import type { Held } from '../rig.ts';
import type { GameStageOptions, Stage } from '../stage.ts';
import { Door } from './door.ts';
import { type Marks, vaultMarks } from './marks.ts';
import { type VaultPlan, paintVault, vaultPlan } from './painter.ts';

const NO_ROOM: StageArea = { left: 0, top: 0, width: 0, height: 0 };

/** Everything on the vault's stage. */
export class VaultRoom {
  readonly door: Door;
  readonly mage: MageActor;
  readonly effects: Phaser.GameObjects.Container;
  readonly effectsSheet = 'vault';
  marks: Marks = vaultMarks(NO_ROOM);
  magePose: Held<MagePose> = null;

  private readonly backdrop: Backdrop<VaultPlan>;
  private readonly cast: Phaser.GameObjects.Container;

  constructor(
    readonly stage: Stage,
    { mage }: GameStageOptions,
  ) {
    this.backdrop = new Backdrop(stage.root, 'vault', paintVault);
    this.cast = addLayer(stage.root).setVisible(false);
    this.door = new Door(this.cast, stage);
    this.mage = new MageActor(this.cast, mage);
    this.effects = addLayer(this.cast);
  }

  /** Where a point of the door's drawing is in the window. */
  onDoor(x: number, y: number): Spot {
    const { door, scale } = this.marks;
    return offset(door, x * scale, y * scale);
  }

  update(elapsedMs: number, area: StageArea | null): void {
    const { viewport } = this.stage;
    this.marks = vaultMarks(area ?? NO_ROOM);
    const { visible, door, scale, feet, mageScale } = this.marks;
    this.backdrop.update(this.stage.ambient(elapsedMs), viewport, vaultPlan(this.marks, viewport));
    this.cast.setVisible(visible);
    this.door.update(elapsedMs, door, scale);

    const [pose, easeMs] = this.magePose ?? ['idle', 260];
    this.mage.stand(feet, mageScale, 'right');
    this.mage.rig.pose(pose, easeMs);
    this.mage.update(elapsedMs);
  }
}
