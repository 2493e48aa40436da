import type Phaser from 'phaser';
import type { GemColor, StageArea } from './cast.ts';
import { perform } from './flourishes.ts';
import { actionSheet } from './sheets.ts';
import { type GameStageOptions, Stage } from './stage.ts';
import { type Outcome, codeShows, wheelJams } from './vault/acts.ts';
import { VaultRoom } from './vault/room.ts';

/** MasterMind's stage. Before `ready` it keeps the layout and the outcome, and leaves animations out. */
export class Vault {
  readonly ready: Promise<void>;
  private readonly stage: Stage;
  private room: VaultRoom | null = null;
  private area: StageArea | null = null;
  private outcome: Outcome | null = null;

  constructor(scene: Phaser.Scene, options: GameStageOptions) {
    const { mage } = options;
    this.stage = new Stage(scene, (elapsedMs) => this.room?.update(elapsedMs, this.area));
    this.ready = this.stage.withSheets(['scenery', 'vault', mage, actionSheet(mage)], () => {
      this.room = new VaultRoom(this.stage, options);
      if (this.outcome) void this.reveal(this.outcome.secret, this.outcome.won);
    });
  }

  /** The box that the door and the mage fit in, feet at its bottom. With no room they hide. */
  layout({ left, top, width, height }: StageArea): void {
    this.area = { left, top, width, height };
  }

  /** After a wrong guess: the wheel turns a little and jams. */
  tryKey(): void {
    if (this.outcome) return;
    this.stage.skip();
    void perform(this.room, wheelJams);
  }

  /** Shows the code in the sockets, in reading order, and opens the door if it was found. */
  reveal(secret: readonly GemColor[], won: boolean): Promise<void> {
    const outcome = { secret: [...secret], won };
    this.outcome = outcome;
    this.stage.skip();
    return perform(this.room, (script) => codeShows(script, outcome));
  }

  /** Back to the locked door. */
  reset(): void {
    this.outcome = null;
    this.stage.skip();
    void perform(this.room, ({ arena }) => {
      arena.door.lock([]);
      arena.magePose = null;
    });
  }
}
