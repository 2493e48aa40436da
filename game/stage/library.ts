import type Phaser from 'phaser';
import type { StageArea } from './cast.ts';
import { perform } from './flourishes.ts';
import { orbSputters, spellLeaves } from './library/acts.ts';
import { addGlyphs } from './library/glyphs.ts';
import { LibraryRoom } from './library/room.ts';
import { type Spot, clamp01 } from './motion.ts';
import { actionSheet } from './sheets.ts';
import { type GameStageOptions, Stage } from './stage.ts';

/** The typing game's stage. Before `ready` it keeps the layout and the charge, and leaves animations out. */
export class Library {
  readonly ready: Promise<void>;
  private readonly stage: Stage;
  private room: LibraryRoom | null = null;
  private area: StageArea | null = null;
  private charge = 0;

  constructor(scene: Phaser.Scene, options: GameStageOptions) {
    const { mage } = options;
    this.stage = new Stage(scene, (elapsedMs) => this.room?.update(elapsedMs, this.area, this.charge));
    this.ready = this.stage.withSheets(['scenery', 'library', mage, actionSheet(mage)], () => {
      this.room = new LibraryRoom(this.stage, options);
    });
    void addGlyphs(scene.textures, () => this.stage.isOpen);
  }

  /** The box that the mage and the orb fit in, feet at its bottom. With no room they hide. */
  layout({ left, top, width, height }: StageArea): void {
    this.area = { left, top, width, height };
  }

  setCharge(fraction: number): void {
    // An empty phrase gives 0 / 0, which would stick in the easing.
    this.charge = clamp01(fraction || 0);
  }

  /** Flies a letter from a point of the window into the orb. */
  letterLands(character: string, from: Spot): void {
    this.stage.senses.play('letter');
    if (this.stage.isOpen && !this.stage.reducedMotion) this.room?.letters.launch(character, from);
  }

  letterMisses(): void {
    void perform(this.room, orbSputters);
  }

  /** Casts the spell, which empties the charge. */
  release(): Promise<void> {
    this.charge = 0;
    return perform(this.room, spellLeaves);
  }
}
