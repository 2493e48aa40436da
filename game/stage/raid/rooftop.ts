import Phaser from 'phaser';
import { Backdrop } from '../backdrop.ts';
import type { StageArea } from '../cast.ts';
import { Crowd } from '../crowd/crowd.ts';
import { type ScriptFor, perform } from '../flourishes.ts';
import { Festival } from '../festival.ts';
import { type Spot, chase, clamp01, hump, offset } from '../motion.ts';
import { addLayer } from '../picture.ts';
import { Sheets, actionSheet } from '../sheets.ts';
import { Sprites } from '../sprites.ts';
import { type Stage, usualArea } from '../stage.ts';
import { HOARD_STEPS, loomingSheet } from './baked.ts';
import { Boss } from './boss.ts';
import { Orbs, domeFrame, drawArrivals, drawDome } from './glimmer.ts';
import { type BossMarks, type ClassMarks, type Stand, bossMarks, classMarks, loomingMark } from './marks.ts';
import { PARAPET_HEIGHT, type RoofPlan, dawnPainter, nightPainter } from './painter.ts';
import type { Fight, RaidStageOptions, Situation } from './situation.ts';

const MOON_RADIUS = 132;

export const sheetsFor = ({ boss: { look } }: RaidStageOptions): string[] => [
  'scenery',
  'rooftop',
  'raid',
  look,
  actionSheet(look),
  loomingSheet(look),
];

/** The animations that a change of situation sets off. */
interface Acts {
  bossRises: (script: ScriptFor<Rooftop>) => void;
  bossCrashes: (script: ScriptFor<Rooftop>, startMs: number) => void;
}

/** Everything on the raid's stage. On each frame it catches up with what the stage has been told. */
export class Rooftop {
  readonly boss: Boss;
  readonly crowd: Crowd;
  readonly trails: Phaser.GameObjects.Graphics;
  readonly sprites: Sprites;
  readonly effects: Phaser.GameObjects.Container;
  readonly effectsSheet = 'raid';
  marks: ClassMarks & BossMarks;
  /** The fight as it is shown, which is behind the situation's while a volley tells of the change. */
  readonly shown: Fight;
  isTelling = false;
  /** Gives every mage an orb, whoever has answered. */
  isGathering = false;
  /** Whether a volley wants the shield in sight or out of the way. Null leaves it to the view. */
  isShieldUp: boolean | null = null;
  /** From 0 to 1: how far a blow has pushed the shield in. */
  dent = 0;
  private readonly backdrop: Backdrop<RoofPlan>;
  private readonly props: Sprites;
  private readonly lights: Sprites;
  private readonly orbs: Orbs;
  private readonly festival: Festival;
  private phase: Situation['phase'] | null = null;
  private arranged: unknown[] = [];
  private hadEdge: boolean | null = null;
  private shieldAlpha = 0;
  private hoardAlpha = 0;
  private clockMs = 0;

  constructor(
    readonly stage: Stage,
    readonly situation: Situation,
    private readonly acts: Acts,
  ) {
    const { root } = stage;
    this.backdrop = new Backdrop(addLayer(root), 'rooftop', nightPainter(situation.boss.zone));
    this.boss = new Boss(stage, situation.boss.look);
    this.props = new Sprites(root, 'raid');
    this.crowd = new Crowd(stage);
    this.lights = new Sprites(root, 'raid');
    this.trails = new Phaser.GameObjects.Graphics(root.scene);
    root.add(this.trails);
    this.sprites = new Sprites(root, 'raid');
    this.effects = addLayer(root);
    this.orbs = new Orbs(stage, this.crowd);
    this.festival = new Festival(stage);
    this.shown = { ...situation.fight };
    this.marks = this.marksNow();
  }

  get area(): StageArea {
    return this.situation.area ?? usualArea(this.stage.viewport);
  }

  get isSolo(): boolean {
    return this.situation.view === 'SOLO';
  }

  /** The top of the heap. */
  get treasure(): Spot {
    return offset(this.marks.hoard, 0, -50 * this.marks.hoard.scale);
  }

  update(elapsedMs: number): void {
    const { stage, situation, boss, crowd } = this;
    this.clockMs += stage.ambient(elapsedMs);
    this.arrange();
    this.follow();
    const plan = this.plan();
    this.paint(elapsedMs, plan);
    if (situation.phase === 'LOBBY') boss.loom(elapsedMs, this.looming(plan.zoom));
    else {
      boss.fight(elapsedMs, this.marks, plan.floorY);
      boss.wade(this.backdrop, plan);
    }
    this.drawHoard(elapsedMs);
    const isCheering = situation.ending?.isWon ?? false;
    crowd.mood = isCheering ? 'CHEERING' : situation.phase === 'LOBBY' ? 'WAITING' : 'WATCHFUL';
    crowd.update(elapsedMs);
    this.drawLights(elapsedMs);
    if (situation.ending?.isWon && this.hasDawn)
      this.festival.update(elapsedMs, this.sprites, situation.ending.stars, plan.horizonY * 0.7, plan.floorY);
    for (const sprites of [this.props, this.lights, this.sprites]) sprites.finish();
  }

  private get hasDawn(): boolean {
    return Sheets.of(this.stage.root.scene).has('dawn');
  }

  private marksNow() {
    const { area, situation, boss } = this;
    return {
      ...classMarks(area, situation, situation.mages.length),
      ...bossMarks(area, situation, boss.reach),
    };
  }

  private arrange() {
    const { situation, crowd, area } = this;
    const wanted = [situation.mages, situation.phase, area.left, area.top, area.width, area.height];
    if (wanted.every((value, i) => value === this.arranged[i])) return;
    const before = this.arranged.length > 0 ? crowd.members.length : Infinity;
    this.arranged = wanted;
    this.marks = this.marksNow();
    crowd.arrange(situation.mages, this.marks);
    if (crowd.members.length > before) this.stage.senses.play('arrive');
  }

  /** A change that happens in front of the class is acted out. One that is found, after a reload, just shows. */
  private follow() {
    const { situation, shown, boss, stage } = this;
    const { phase, ending, fight } = situation;
    const before = this.phase;
    this.phase = phase;
    const isBossDown = ending?.isWon ?? fight.isBossDown;
    if (phase !== before) {
      // It is asked for again at the end. If it never comes, the class celebrates by night.
      if (phase !== 'LOBBY') stage.withSheets(['dawn']).catch(() => {});
      if (before === 'LOBBY' && phase === 'FIGHT' && !isBossDown) void perform(this, this.acts.bossRises);
      if (before === 'FIGHT' && ending) stage.senses.play(ending.isWon ? 'triumph' : 'standoff');
    }
    if (this.isTelling) return;
    if (isBossDown && !shown.isBossDown && before === 'FIGHT')
      void perform(this, (script) => this.acts.bossCrashes(script, 0));
    else if (!isBossDown || !shown.isBossDown || before !== phase) boss.fallen = Number(isBossDown);
    Object.assign(shown, fight, { isBossDown });
  }

  private looming(zoom: number): Stand {
    const parapetY = this.marks.horizonY - PARAPET_HEIGHT * zoom;
    return loomingMark(this.area, this.situation, this.stage.viewport, this.boss.reach, parapetY);
  }

  private plan(): RoofPlan {
    const { area, marks, situation, boss } = this;
    const { phase } = situation;
    const isOpenFloor = phase === 'LOBBY' && !this.isSolo;
    const zoom = Math.max(
      0.4,
      this.isSolo ? area.height / 380 : phase === 'FIGHT' ? marks.scale * 0.8 : marks.scale * 1.1,
    );
    const { x, y, scale } = phase === 'LOBBY' ? this.looming(zoom) : marks.standing;
    const tall = boss.reach.height * scale;
    const radius = tall * (phase === 'LOBBY' ? 0.5 : 0.42);
    return {
      floorY: Math.round(isOpenFloor ? this.stage.viewport.height : area.top + area.height),
      horizonY: Math.round(marks.horizonY),
      zoom,
      light: situation.ending?.isWon
        ? { x: area.left + area.width * 0.56, y: y - tall, scale: radius / MOON_RADIUS }
        : { x: x + tall * 0.02, y: y - tall * 0.68, scale: radius / MOON_RADIUS },
      edge: phase === 'LOBBY' || this.isSolo || boss.fallen > 0.3 ? null : marks.edge,
    };
  }

  private paint(elapsedMs: number, plan: RoofPlan) {
    const { backdrop, stage, situation } = this;
    const fade = !stage.reducedMotion;
    const hasEdge = plan.edge !== null;
    if (situation.ending?.isWon && this.hasDawn) backdrop.change('dawn', dawnPainter, { fade });
    else backdrop.change('rooftop', nightPainter(situation.boss.zone), { fade });
    if (hasEdge !== this.hadEdge) backdrop.repaint({ fade });
    this.hadEdge = hasEdge;
    backdrop.update(stage.ambient(elapsedMs), stage.viewport, plan);
  }

  private drawHoard(elapsedMs: number) {
    const { hoard } = this.marks;
    const isInSight = this.phase !== 'LOBBY' && this.boss.fallen === 1;
    this.hoardAlpha = chase(this.hoardAlpha, Number(isInSight), elapsedMs, 90);
    if (!isInSight) return;
    const left = Math.ceil((1 - clamp01(this.shown.hoardShare)) * HOARD_STEPS);
    this.props.draw(`hoard-${left}`).put(hoard, hoard.scale).setAlpha(this.hoardAlpha);
    for (let i = 0; i < left; i++) {
      const glint = hump(clamp01(((this.clockMs / 2100 + i * 0.37) % 1) * 3));
      const spot = offset(hoard, ((i % 2 ? 30 : -34) - i * 14) * hoard.scale, -(14 + i * 15) * hoard.scale);
      this.props.draw('spark-gold').put(spot, hoard.scale * glint);
    }
  }

  private drawLights(elapsedMs: number) {
    const { stage, situation, crowd, orbs, lights, shown } = this;
    drawArrivals(this.props, crowd, !stage.reducedMotion);
    const own = this.isSolo ? crowd.members[0] : null;
    if (own) this.props.draw('circle', 'scenery').put(own.feet, crowd.height / 380);

    // Before a boss that still stands, the class ends with every light raised.
    const isAllLit = this.isGathering || situation.ending?.isWon === false;
    const before = orbs.count;
    orbs.update(
      elapsedMs,
      lights,
      isAllLit ? Infinity : situation.phase === 'FIGHT' ? situation.readyCount : 0,
    );
    if (orbs.count > before && !isAllLit && !this.isSolo) stage.senses.play('orb');

    const isNeeded = situation.phase !== 'LOBBY' && !shown.isBossDown && shown.shieldShare > 0;
    const isUp = isNeeded && (this.isShieldUp ?? !this.isSolo);
    this.shieldAlpha = shown.shieldShare > 0 ? chase(this.shieldAlpha, Number(isUp), elapsedMs, 110) : 0;
    const shimmer = 0.92 + 0.08 * Math.sin(this.clockMs / 520);
    drawDome(lights, this.marks, domeFrame(shown.shieldShare), this.shieldAlpha * shimmer, this.dent);
  }
}
