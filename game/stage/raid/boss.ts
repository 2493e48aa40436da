import Phaser from 'phaser';
import { MonsterActor } from '../actor.ts';
import type { Backdrop } from '../backdrop.ts';
import type { MonsterPose, Reach } from '../baked-format.ts';
import type { MonsterLook } from '../cast.ts';
import { Cel } from '../cel.ts';
import { type Spot, between, chase, easeIn, hump, lerp } from '../motion.ts';
import { Picture } from '../picture.ts';
import type { Held } from '../rig.ts';
import { Sheets } from '../sheets.ts';
import { Sprites } from '../sprites.ts';
import type { Stage } from '../stage.ts';
import { type LoomingData, loomingSheet } from './baked.ts';
import type { BossMarks, Stand } from './marks.ts';
import type { RoofPlan } from './painter.ts';

const GLIDE_MS = 90;
const DIZZY_STARS = 3;

/** With no GPU, how often it is drawn again while it changes pose, and while it only breathes. */
const REDRAW_MS = { moving: 28, breathing: 62 };

/** How far it may lunge, and draw back, in the units of its drawing. */
const LUNGE = { most: 22, least: -80 };

/** How far a pose may swing a limb or a weapon beyond its reach. */
const SWING = 170;

/** The raid's monster: a silhouette in the lobby, then towering, then flat on the roof. */
export class Boss {
  readonly actor: MonsterActor;
  pose: Held<MonsterPose> = null;
  /** From 0 to 1: how far it has fallen, and how deep it is still sunk in the clouds. */
  fallen = 0;
  sunk = 0;
  /** How far it leans towards the class, in the units of its drawing. */
  lunge = 0;
  private readonly behind: Sprites;
  private readonly cel: Cel;
  private readonly cover: Phaser.GameObjects.Image;
  private readonly cloud: Picture;
  private readonly inFront: Sprites;
  private stand: Stand | null = null;
  private clockMs = 0;
  /** What the cel shows, and since when. */
  private drawn = { state: '', ageMs: 0 };

  constructor(
    private readonly stage: Stage,
    private readonly look: MonsterLook,
  ) {
    const { root } = stage;
    this.behind = new Sprites(root, loomingSheet(look));
    this.cel = new Cel(root);
    this.actor = new MonsterActor(this.cel, look);
    this.cloud = new Picture(root, 'rooftop', 'near-cloud');
    this.cover = new Phaser.GameObjects.Image(root.scene, 0, 0, '__DEFAULT');
    root.add(this.cover);
    this.inFront = new Sprites(root, 'scenery');
  }

  get reach(): Reach {
    return this.actor.rig.data.reach;
  }

  private get range(): number {
    return this.actor.rig.data.range ?? this.reach.front;
  }

  /** The lunge that lands its blow at `x`. With a long weapon it draws back, or it would strike through the shield. */
  lungeTo(x: number): number {
    const { root } = this.actor;
    return Math.max(LUNGE.least, Math.min(LUNGE.most, (root.x - x) / root.scaleY - this.range));
  }

  /** A point on its chest, under the face. `across` and `down` go from 0 to 1. */
  chest(across = 0.5, down = 0.5): Spot {
    const [x, y] = this.actor.rig.data.focus;
    return this.actor.spot(x + lerp(46, -50, across), y + lerp(-62, 14, down));
  }

  loom(elapsedMs: number, { x, y, scale }: Stand): void {
    this.clockMs += this.stage.ambient(elapsedMs);
    this.stand = null;
    for (const part of [this.cel, this.cloud, this.cover]) part.setVisible(false);
    const breath = Math.sin(this.clockMs / 900);
    const tall = scale * (1 + 0.008 * breath);
    this.behind.draw('body').put({ x, y }, -scale, tall);
    const { eyes, eyeRadius } = Sheets.of(this.stage.root.scene).data(loomingSheet(this.look)) as LoomingData;
    for (const [eyeX, eyeY] of eyes)
      this.behind
        .draw('eye-glow', 'raid')
        .put({ x: x - eyeX * scale, y: y + eyeY * tall }, (scale * eyeRadius) / 15)
        .setAlpha(0.55 + 0.25 * breath);
    this.finish();
  }

  fight(elapsedMs: number, { standing, fallen }: BossMarks, floorY: number): void {
    const { actor, stage } = this;
    this.clockMs += stage.ambient(elapsedMs);
    const travel = stage.reducedMotion ? 0 : 1;
    const from = this.stand ?? standing;
    const glide = (key: keyof Stand) =>
      travel && Math.abs(from[key] - standing[key]) > standing[key] / 1000
        ? chase(from[key], standing[key], elapsedMs, GLIDE_MS)
        : standing[key];
    const stand = (this.stand = { x: glide('x'), y: glide('y'), scale: glide('scale') });

    const down = travel ? this.fallen : Math.ceil(this.fallen);
    const scale = lerp(stand.scale, fallen.scale, down);
    const { x, y } = between(stand, fallen, easeIn(down));
    const drop = (this.sunk - 0.42 * hump(down)) * this.reach.height * scale;
    actor.stand({ x, y: y + drop * travel }, scale, 'left');
    this.cel.setX(-this.lunge * scale * travel).setVisible(true);
    actor.rig.pose(...(this.pose ?? [this.fallen > 0 ? 'death' : 'idle', this.fallen === 1 ? 0 : 280]));
    actor.update(elapsedMs);
    this.redraw(elapsedMs, floorY);
    if (this.fallen === 1) this.seeStars(scale);
    this.finish();
  }

  /** Hides its legs, while it stands in the clouds. */
  wade(backdrop: Backdrop<RoofPlan>, { edge, floorY, zoom }: RoofPlan): void {
    for (const part of [this.cloud, this.cover]) part.setVisible(edge !== null);
    if (!edge) return;
    const { width } = this.stage.viewport;
    const left = lerp(...edge, 0.7);
    this.cloud.put({ x: left, y: floorY + 1 }, (width - left) / 636, zoom);
    const depth = this.actor.root.y + 40 * this.actor.root.scaleY - floorY;
    backdrop.repeatOn(this.cover, { left: width * 0.3, top: floorY, width: width * 0.7, height: depth });
  }

  private redraw(elapsedMs: number, floorY: number) {
    const { root, rig } = this.actor;
    const { viewport, reducedMotion } = this.stage;
    const { stance, isEasing } = rig.skeleton;
    const state = JSON.stringify([root.x, root.y, root.scaleY, stance, isEasing, floorY, viewport]);
    const isMoving = isEasing || state !== this.drawn.state;
    // It holds its breath while it acts, which is when the frame has most else to draw.
    const isBreathing = !this.pose && !reducedMotion;
    const waitMs = isMoving ? REDRAW_MS.moving : isBreathing ? REDRAW_MS.breathing : Infinity;
    this.drawn.ageMs += elapsedMs;
    if (this.drawn.ageMs < waitMs) return;
    this.drawn = { state, ageMs: 0 };
    const { back, height } = this.reach;
    const scale = root.scaleY;
    const left = Math.max(0, root.x - (this.range + SWING) * scale);
    const top = Math.max(0, root.y - (height + SWING) * scale);
    const right = Math.min(viewport.width + LUNGE.most * scale, root.x + (back + SWING) * scale);
    this.cel.redraw({ left, top, width: right - left, height: floorY - top });
  }

  private seeStars(scale: number) {
    const { front, height } = this.reach;
    const head = this.actor.spot(front * 0.4, -height * 0.74);
    for (let i = 0; i < DIZZY_STARS; i++) {
      const turn = this.clockMs / 520 + (i * 2 * Math.PI) / DIZZY_STARS;
      const spot = { x: head.x + Math.cos(turn) * 74 * scale, y: head.y + Math.sin(turn) * 18 * scale };
      this.inFront.draw('dizzy-star').put(spot, scale * (0.56 + 0.12 * Math.sin(turn)));
    }
  }

  private finish() {
    this.behind.finish();
    this.inFront.finish();
  }
}
