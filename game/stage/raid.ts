import type Phaser from 'phaser';
import type { StageArea } from './cast.ts';
import { crowdSheet } from './crowd/layers.ts';
import { type RoomMage, outfitOf } from './crowd/outfit.ts';
import { perform } from './flourishes.ts';
import type { MageSpot } from './crowd/placement.ts';
import type { Spot } from './motion.ts';
import { BANNER_FONT, bossCrashes, bossRises, volleyPlays } from './raid/acts.ts';
import { classMarks } from './raid/marks.ts';
import { Rooftop, sheetsFor } from './raid/rooftop.ts';
import type { Ending, Fight, RaidStageOptions, Situation, Volley } from './raid/situation.ts';
import { Stage, usualArea } from './stage.ts';

export { MOST_NAMED } from './raid/marks.ts';

/** The class raid's stage. Anything may be called before `ready`. */
export class RaidStage {
  readonly ready: Promise<void>;
  private readonly stage: Stage;
  private readonly situation: Situation;
  private rooftop: Rooftop | null = null;

  constructor(scene: Phaser.Scene, options: RaidStageOptions) {
    this.situation = {
      ...options,
      phase: 'LOBBY',
      area: null,
      mages: [],
      fight: { shieldShare: 1, isBossDown: false, hoardShare: 0 },
      ending: null,
      readyCount: 0,
    };
    this.stage = new Stage(scene, (elapsedMs) => this.rooftop?.update(elapsedMs));
    this.ready = this.load();
    // A canvas does not make the browser fetch a font; if this fails, numbers use the fallback.
    document.fonts.load(`1em "${BANNER_FONT}"`, '0').catch(() => {});
  }

  /** Up to date as soon as `layout`, `setMages` or a change of phase returns. */
  get spots(): MageSpot[] {
    const { situation, stage } = this;
    const { mages, area } = situation;
    const { feet, pitch, height } = classMarks(area ?? usualArea(stage.viewport), situation, mages.length);
    return mages.map(({ number }, i) => ({ number, ...(feet[i] as Spot), width: pitch, height }));
  }

  /**
   * The space for the class and the boss. In the projector's lobby it is the crowd's alone, and the boss looms over it
   * at the right of the window.
   */
  layout({ left, top, width, height }: StageArea): void {
    this.situation.area = { left, top, width, height };
  }

  /** Everyone in the room or, in the solo view, the pupil alone. */
  setMages(mages: readonly RoomMage[]): void {
    this.situation.mages = mages
      .map(({ number, avatar, team }) => ({ number, avatar, team }))
      .sort((a, b) => (a.team ?? 0) - (b.team ?? 0) || a.number - b.number);
  }

  showLobby(): void {
    Object.assign(this.situation, { phase: 'LOBBY', ending: null });
  }

  /** How things stand, with no story. What it is told during a volley shows when the volley gets there. */
  showFight({ shieldShare, isBossDown, hoardShare }: Fight): void {
    const fight = { shieldShare, isBossDown, hoardShare };
    Object.assign(this.situation, { phase: 'FIGHT', ending: null, fight });
  }

  /** How many spells are gathering. Whose hands they gather in is left to chance. */
  setReady(count: number): void {
    this.situation.readyCount = count;
  }

  /** Resolves when it ends, is skipped, or the scene shuts down. Before the scenery is in, that is at once. */
  async playVolley(volley: Volley): Promise<void> {
    this.skip();
    this.setReady(0);
    if (this.rooftop) return perform(this.rooftop, (script) => volleyPlays(script, volley));
    volley.onHit?.();
    volley.onBlow?.();
  }

  /** Jumps whatever is playing to its end. */
  skip(): void {
    this.stage.skip();
  }

  showEnd({ stars, isWon }: Ending): void {
    Object.assign(this.situation, { phase: 'END', ending: { stars, isWon }, readyCount: 0 });
  }

  /** The scenery does not wait for the mages. Those who join later fetch their own sheet. */
  private async load() {
    const { stage, situation } = this;
    await stage.withSheets(sheetsFor(situation), () => {
      this.rooftop = new Rooftop(stage, situation, { bossRises, bossCrashes });
    });
    await stage.withSheets([...new Set(situation.mages.map((mage) => crowdSheet(outfitOf(mage).mage)))]);
  }
}
