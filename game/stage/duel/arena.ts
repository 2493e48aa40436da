import type Phaser from 'phaser';
import { MageActor, MonsterActor } from '../actor.ts';
import { Backdrop } from '../backdrop.ts';
import type { MagePose, MonsterPose } from '../baked-format.ts';
import type { MageId, MonsterLook, StageArea } from '../cast.ts';
import { duskPainter } from '../dusk-painter.ts';
import type { ScriptFor } from '../flourishes.ts';
import { type Spot, chase, lerp, offset } from '../motion.ts';
import { addLayer } from '../picture.ts';
import type { Held } from '../rig.ts';
import { type Stage, usualArea } from '../stage.ts';
import { Aura } from './aura.ts';
import type { March } from './march.ts';
import { type Marks, duelMarks } from './marks.ts';
import { RoadArrows } from './road-arrows.ts';
import { Shield } from './shield.ts';

/** How near the monster is when the mage starts to worry, and when it raises its weapon. */
const WORRY_FROM = 0.78;
const WINDUP_FROM = 0.9;

/** What the clock and the layout say. The duel sets it at any time, even before the arena exists. */
export interface Situation {
  area: StageArea | null;
  shield: number | null;
  isCharged: boolean;
  readonly march: March;
}

export type Script = ScriptFor<Arena>;

/** Everything on a duel's stage. Animations move its few dials, and each frame it places the rest. */
export class Arena {
  readonly mage: MageActor;
  monster: MonsterActor | null = null;
  readonly effects: Phaser.GameObjects.Container;
  readonly effectsSheet = 'effects';
  marks: Marks;

  magePose: Held<MagePose> = null;
  monsterPose: Held<MonsterPose> = null;
  /** How far each is knocked from its place, in drawing units. */
  mageRecoil = 0;
  monsterRecoil = 0;
  /** From 0 to 1: how far the monster is towards its blow, and how far out of the window. */
  lunge = 0;
  offstage = 0;
  /** How high the monster is off the ground, in drawing units. */
  leap = 0;
  /** From 0 to 1: how far a beaten monster has faded away. */
  faded = 0;
  /** Takes the place of the march's steps while the monster runs. */
  runSwing: number | null = null;

  readonly backdrop: Backdrop;
  /** Hidden until the zone is known, so that no other shows first. */
  readonly scenery: Phaser.GameObjects.Container;
  private readonly arrows: RoadArrows;
  private readonly monsterLayer: Phaser.GameObjects.Container;
  private readonly shield: Shield;
  private readonly aura: Aura;
  private shownArea: StageArea | null = null;

  constructor(
    readonly stage: Stage,
    private readonly situation: Situation,
    mage: MageId,
  ) {
    this.scenery = addLayer(stage.root).setVisible(false);
    this.backdrop = new Backdrop(this.scenery, 'scenery', duskPainter(true));
    this.arrows = new RoadArrows(stage.root);
    this.mage = new MageActor(stage.root, mage);
    this.monsterLayer = addLayer(stage.root);
    this.shield = new Shield(stage.root);
    this.aura = new Aura(stage.root);
    this.effects = addLayer(stage.root);
    this.marks = this.marksIn(usualArea(stage.viewport));
  }

  bringOn(look: MonsterLook): void {
    this.monster?.root.destroy();
    this.monster = new MonsterActor(this.monsterLayer, look);
    this.monsterPose = null;
    this.faded = 0;
    this.situation.march.arrive();
    this.update(0);
  }

  /** Where spells are aimed. */
  get target(): Spot {
    return this.monster?.focus ?? { x: this.marks.farX, y: this.marks.groundY - 120 * this.marks.scale };
  }

  /** Where the monster's numbers show. */
  get overMonster(): Spot {
    return offset(this.target, -135 * this.marks.scale, -140 * this.marks.scale);
  }

  /** With reduced motion nobody is thrown about: poses and numbers tell the story. */
  private get travel(): number {
    return this.stage.reducedMotion ? 0 : 1;
  }

  /** Cuts short whatever is still easing. */
  settle(): void {
    this.update(0);
    this.mage.rig.skeleton.settle();
    this.monster?.rig.skeleton.settle();
  }

  update(elapsedMs: number): void {
    const { march, shield, isCharged } = this.situation;
    const area = this.easedArea(elapsedMs);
    this.marks = this.marksIn(area);
    // While the monster acts, its place is the animation's to decide.
    if (!this.monsterPose) march.advance(elapsedMs);

    const threat = this.monster?.root.visible ? this.monster : null;
    // Painting is dear, so the scenery is painted once for where the floor will be, and slides there.
    const { top, height } = this.situation.area ?? area;
    const floorY = Math.round(top + height);
    this.scenery.setY(Math.round(area.top + area.height) - floorY);
    this.backdrop.update(this.stage.ambient(elapsedMs), this.stage.viewport, { floorY });
    this.placeMage(elapsedMs, threat !== null && march.position > WORRY_FROM);
    if (threat) this.placeMonster(elapsedMs, threat);
    this.arrows.update(
      elapsedMs,
      this.marks,
      threat?.root.x ?? null,
      march.walking && !this.stage.reducedMotion,
    );
    this.shield.update(elapsedMs, this.marks, shield, this.stage.reducedMotion);
    const isAglow = isCharged && threat !== null;
    this.aura.update(elapsedMs, this.target, this.marks.monsterScale, isAglow, this.stage.reducedMotion);
  }

  private marksIn(area: StageArea) {
    const mage = this.mage.rig.data;
    const monster = this.monster?.rig.data ?? mage;
    return duelMarks(area, mage, monster);
  }

  private easedArea(elapsedMs: number): StageArea {
    const { area } = this.situation;
    if (!area) return usualArea(this.stage.viewport);
    const shown = this.shownArea ?? area;
    const ease = (side: keyof StageArea) =>
      this.stage.reducedMotion || Math.abs(shown[side] - area[side]) < 1
        ? area[side]
        : chase(shown[side], area[side], elapsedMs, 70);
    this.shownArea = { left: ease('left'), top: ease('top'), width: ease('width'), height: ease('height') };
    return this.shownArea;
  }

  private placeMage(elapsedMs: number, worried: boolean) {
    const { mageX, groundY, mageScale } = this.marks;
    this.mage.stand({ x: mageX, y: groundY }, mageScale, 'right');
    this.mage.rig.root.x = -this.mageRecoil * this.travel;
    const [pose, easeMs] = this.magePose ?? [worried ? 'worried' : 'idle', 220];
    this.mage.rig.pose(pose, easeMs);
    this.mage.update(elapsedMs);
  }

  private placeMonster(elapsedMs: number, monster: MonsterActor) {
    const { march } = this.situation;
    const { farX, nearX, strikeX, groundY, monsterScale } = this.marks;
    const { rig } = monster;
    const wingsX = this.stage.viewport.width + rig.data.reach.front * monsterScale;
    const { travel } = this;
    const roadX = lerp(lerp(farX, nearX, march.position), strikeX, this.lunge * travel);
    const x = lerp(roadX, wingsX, this.offstage * travel);
    monster.root.setAlpha(1 - Math.max(this.faded, this.offstage * (1 - travel)));
    monster.stand({ x: x + this.monsterRecoil * monsterScale * travel, y: groundY }, monsterScale, 'left');

    const resting: Held<MonsterPose> = march.pushedBack
      ? ['hurt', 120]
      : [march.position > WINDUP_FROM ? 'windup' : 'idle', 320];
    const [pose, easeMs] = this.monsterPose ?? resting;
    rig.pose(pose, easeMs);
    const swing = (this.runSwing ?? (this.monsterPose ? 0 : march.swing)) * travel;
    rig.skeleton.swing = swing;
    rig.root.setY(-7 * Math.abs(swing) - this.leap * travel).setAngle(-1.4 * swing);
    monster.update(elapsedMs);
  }
}
