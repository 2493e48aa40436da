import type Phaser from 'phaser';
import type { Zone } from '../../rules/battle/zones.ts';
import type { MonsterLook, PotionKind, SpellElement, StageArea } from './cast.ts';
import { mageCelebrates } from './celebration.ts';
import { Arena, type Script, type Situation } from './duel/arena.ts';
import { bossCharges, bossEnters, bossHeals, bossShifts } from './duel/boss-acts.ts';
import {
  type Hit,
  lootFlies,
  mageCollapses,
  mageDrinks,
  mageGetsUp,
  spellFizzles,
  spellHits,
} from './duel/mage-acts.ts';
import { March } from './duel/march.ts';
import { monsterAttacks, monsterDies, monsterEnters, monsterLeaves } from './duel/monster-acts.ts';
import { perform } from './flourishes.ts';
import type { Spot } from './motion.ts';
import { actionSheet } from './sheets.ts';
import { type GameStageOptions, Stage } from './stage.ts';
import { ZONE_SCENERY } from './zone-painter.ts';

/** The battle's stage. Each animation's promise resolves when it ends, is skipped, or the scene shuts down. */
export class Duel {
  readonly ready: Promise<void>;
  private readonly stage: Stage;
  private readonly situation: Situation = { area: null, shield: null, isCharged: false, march: new March() };
  private arena: Arena | null = null;
  private wantedLook: MonsterLook | null = null;
  private wantedZone: Zone | null = null;
  /** Lets an animation that had to wait for its sheets know that it was skipped meanwhile. */
  private skips = 0;

  constructor(scene: Phaser.Scene, { mage }: GameStageOptions) {
    this.stage = new Stage(scene, (elapsedMs) => this.arena?.update(elapsedMs));
    this.ready = this.stage.withSheets(['scenery', 'effects', mage, actionSheet(mage)], () => {
      this.arena = new Arena(this.stage, this.situation, mage);
    });
    // A canvas does not make the browser fetch a font; if this fails, numbers use the fallback.
    document.fonts.load('600 1em Lexend', '0').catch(() => {});
  }

  /** The space the characters fit in; its bottom is the road's end. Every change but the first is eased. */
  layout(area: StageArea): void {
    const { left, top, width, height } = area;
    this.situation.area = { left, top, width, height };
  }

  /** From 0, far away, to 1, next to the mage. A smaller fraction pushes the monster back. */
  setApproach(fraction: number, walking: boolean): void {
    this.situation.march.aim(fraction, walking);
  }

  /** How full the shield is, or null for none. */
  setShield(fraction: number | null): void {
    this.situation.shield = fraction;
  }

  setCharged(isCharged: boolean): void {
    this.situation.isCharged = isCharged;
  }

  preloadZone(zone: Zone): void {
    // showZone() tries again, and reports the failure if it lasts.
    this.stage.withSheets([ZONE_SCENERY[zone].sheet]).catch(() => {});
  }

  /** The first zone shows at once. Later ones fade in, unless motion is reduced. */
  async showZone(zone: Zone): Promise<void> {
    if (zone === this.wantedZone) return;
    const isFirst = this.wantedZone === null;
    this.wantedZone = zone;
    const { sheet, painter } = ZONE_SCENERY[zone];
    try {
      await Promise.all([this.ready, this.stage.withSheets([sheet])]);
      if (this.stage.isOpen && this.wantedZone === zone)
        this.arena?.backdrop.change(sheet, painter, { fade: !isFirst && !this.stage.reducedMotion });
    } finally {
      // If the sheet never comes, the wrong scenery is better than none.
      if (this.stage.isOpen) this.arena?.scenery.setVisible(true);
    }
  }

  preloadMonster(look: MonsterLook): void {
    // showMonster() tries again, and reports the failure if it lasts.
    this.stage.withSheets([look, actionSheet(look)]).catch(() => {});
  }

  async showMonster(
    look: MonsterLook,
    { entrance, isBoss }: { entrance: boolean; isBoss?: boolean },
  ): Promise<void> {
    this.wantedLook = look;
    const loaded = Promise.all([this.ready, this.stage.withSheets([look, actionSheet(look)])]);
    await this.play((script) => {
      if (this.wantedLook !== look) return;
      script.arena.bringOn(look);
      if (entrance) (isBoss ? bossEnters : monsterEnters)(script);
    }, loaded);
  }

  castSpell(hit: Hit, onImpact: () => void): Promise<void> {
    return this.play((script) => spellHits(script, hit, onImpact));
  }

  fizzle(element: SpellElement): Promise<void> {
    return this.play((script) => spellFizzles(script, element));
  }

  monsterStrikes(damage: number, onImpact: () => void): Promise<void> {
    return this.play((script) => monsterAttacks(script, damage, onImpact));
  }

  monsterHeals(amount: number, onHealed: () => void): Promise<void> {
    return this.play((script) => bossHeals(script, amount, onHealed));
  }

  monsterCharges(onCharged: () => void): Promise<void> {
    return this.play((script) => bossCharges(script, onCharged));
  }

  weaknessShifts(weakness: SpellElement, onShifted: () => void): Promise<void> {
    return this.play((script) => bossShifts(script, weakness, onShifted));
  }

  monsterDies(): Promise<void> {
    return this.play(monsterDies);
  }

  /** Flies a potion from the monster to a point of the window. */
  dropLoot(kind: PotionKind, to: Spot): Promise<void> {
    return this.play((script) => lootFlies(script, kind, to));
  }

  drink(kind: PotionKind, amount: number): Promise<void> {
    return this.play((script) => mageDrinks(script, kind, amount));
  }

  mageWins(): Promise<void> {
    return this.play(mageCelebrates);
  }

  mageFalls(): Promise<void> {
    return this.play(mageCollapses);
  }

  mageRevives(health: number, onRisen: () => void): Promise<void> {
    return this.play((script) => mageGetsUp(script, health, onRisen));
  }

  /** A monster of marked work whose questions are over, with health left. */
  monsterLeaves(): Promise<void> {
    return this.play(monsterLeaves);
  }

  /** Jumps whatever is playing to its end. */
  skip(): void {
    this.skips++;
    this.stage.skip();
    if (this.stage.isOpen) this.arena?.settle();
  }

  private async play(write: (script: Script) => void, loaded?: Promise<unknown>) {
    const { skips } = this;
    if (loaded || !this.arena) await (loaded ?? this.ready);
    await perform(this.arena, write, skips !== this.skips);
  }
}
