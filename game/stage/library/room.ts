import type Phaser from 'phaser';
import { MageActor } from '../actor.ts';
import { Backdrop } from '../backdrop.ts';
import type { MagePose } from '../baked-format.ts';
import type { StageArea } from '../cast.ts';
import { addLayer } from '../picture.ts';
import type { Held } from '../rig.ts';
import type { RoomPlan } from '../room-painter.ts';
import { type GameStageOptions, type Stage, usualArea } from '../stage.ts';
import { Letters } from './letters.ts';
import { type Marks, libraryMarks } from './marks.ts';
import { Orb } from './orb.ts';
import { libraryPlan, paintLibrary } from './painter.ts';

/** Everything on the library's stage. */
export class LibraryRoom {
  readonly mage: MageActor;
  readonly orb: Orb;
  readonly letters: Letters;
  readonly effects: Phaser.GameObjects.Container;
  readonly effectsSheet = 'library';
  marks: Marks;
  magePose: Held<MagePose> = null;
  /** How long the mage goes on wincing. */
  winceMs = 0;

  private readonly backdrop: Backdrop<RoomPlan>;
  private readonly cast: Phaser.GameObjects.Container;

  constructor(
    readonly stage: Stage,
    { mage }: GameStageOptions,
  ) {
    this.backdrop = new Backdrop(stage.root, 'library', paintLibrary);
    this.cast = addLayer(stage.root).setVisible(false);
    this.mage = new MageActor(this.cast, mage);
    this.orb = new Orb(this.cast, stage);
    this.letters = new Letters(this.cast, () => (this.orb.swell = 1));
    this.effects = addLayer(this.cast);
    this.marks = this.marksIn(null);
  }

  update(elapsedMs: number, area: StageArea | null, charge: number): void {
    this.marks = this.marksIn(area);
    const { visible, feet, orb, scale } = this.marks;
    this.backdrop.update(
      this.stage.ambient(elapsedMs),
      this.stage.viewport,
      libraryPlan(visible ? this.marks : this.marksIn(null)),
    );
    this.cast.setVisible(visible && area !== null);

    this.winceMs -= elapsedMs;
    const [pose, easeMs] = this.magePose ?? (this.winceMs > 0 ? ['wince', 90] : ['charge', 220]);
    this.mage.stand(feet, scale, 'right');
    this.mage.rig.pose(pose, easeMs);
    this.mage.update(elapsedMs);
    this.orb.update(elapsedMs, orb, scale, charge);
    this.letters.update(elapsedMs, this.marks);
  }

  private marksIn(area: StageArea | null) {
    return libraryMarks(area ?? usualArea(this.stage.viewport), this.mage.rig.data.focus);
  }
}
