import type Phaser from 'phaser';
import { Figure } from '../crowd/figure.ts';
import type { CrowdPose } from '../crowd/layers.ts';
import type { Outfit } from '../crowd/outfit.ts';
import type { Tailor } from '../crowd/tailor.ts';
import { type Spot, chase, clamp01 } from '../motion.ts';
import { Picture } from '../picture.ts';
import type { Stage } from '../stage.ts';

/** A quill is drawn for a mage this tall. */
const DRAWN_HEIGHT = 100;
const FADE_MS = 450;
const BOB_MS = 1700;

/** Where a rider is wanted, and how. */
export interface Berth extends Spot {
  height: number;
  pose: CrowdPose;
  /** How far it trails behind a move. */
  lagMs: number;
}

/**
 * Follows a value that moves in steps. It chases what chases the value, so that its speed has no steps either.
 */
export class Glide {
  private lead: number;

  constructor(public value: number) {
    this.lead = value;
  }

  follow(target: number, elapsedMs: number, lagMs: number): number {
    this.lead = lagMs > 0 ? chase(this.lead, target, elapsedMs, lagMs) : target;
    return (this.value = lagMs > 0 ? chase(this.value, this.lead, elapsedMs, lagMs) : target);
  }
}

/** A mage on a quill, who flies to wherever it is wanted. */
export class Rider {
  /** Its feet, as last drawn. */
  readonly spot: Spot;
  height: number;
  alpha = 0;
  /** From 0 to 1: how fast it is moving forward. */
  vigour = 0;
  /** From 0 to 1, by chance. It sets this rider's own timing. */
  readonly quirk = Math.random();
  private readonly quill: Picture;
  private readonly figure: Figure;
  private readonly glides: Record<'x' | 'y' | 'height', Glide>;
  private berth: Berth;

  constructor(
    private readonly stage: Stage,
    layer: Phaser.GameObjects.Container,
    tailor: Tailor,
    readonly outfit: Outfit,
    from: Berth,
  ) {
    this.quill = new Picture(layer, 'race', `quill-${outfit.robe}`).setAlpha(0);
    this.figure = new Figure(layer, tailor, outfit);
    this.glides = { x: new Glide(from.x), y: new Glide(from.y), height: new Glide(from.height) };
    this.spot = { x: from.x, y: from.y };
    this.height = from.height;
    this.berth = from;
  }

  fly(elapsedMs: number, clockMs: number, berth: Berth): void {
    this.berth = berth;
    this.figure.fit(Math.round(berth.height * this.stage.viewport.pixelRatio));
    // The quill does not wait for its mage's sheet, or a slow network would leave the lane empty.
    this.draw(elapsedMs, clockMs, berth, 1);
  }

  /** It shrinks into the distance where it is. True once it is gone. */
  leave(elapsedMs: number, clockMs: number): boolean {
    const { berth } = this;
    const far = { ...berth, y: berth.y - berth.height * 0.3, height: berth.height * 0.4, lagMs: 160 };
    this.draw(elapsedMs, clockMs, this.stage.reducedMotion ? berth : far, -1);
    if (this.alpha > 0) return false;
    this.quill.destroy();
    this.figure.picture.destroy();
    return true;
  }

  private draw(elapsedMs: number, clockMs: number, berth: Berth, fading: number) {
    const { stage, glides, spot, quill, figure } = this;
    const { pixelRatio } = stage.viewport;
    const lagMs = stage.reducedMotion ? 0 : berth.lagMs;
    const before = glides.x.value;
    const [x, y] = [glides.x.follow(berth.x, elapsedMs, lagMs), glides.y.follow(berth.y, elapsedMs, lagMs)];
    const height = glides.height.follow(berth.height, elapsedMs, lagMs * 0.6);
    this.height = Math.abs(height - berth.height) < 0.5 ? berth.height : height;
    const heightsASecond = stage.reducedMotion ? 0 : ((x - before) / height / Math.max(1, elapsedMs)) * 1000;
    this.vigour = chase(this.vigour, clamp01(heightsASecond * 4), elapsedMs, 300);
    this.alpha = clamp01(this.alpha + (fading * elapsedMs) / FADE_MS);

    const swing = (clockMs / BOB_MS + this.quirk) * 2 * Math.PI;
    const onPixel = (length: number) => Math.round(length * pixelRatio) / pixelRatio;
    [spot.x, spot.y] = [onPixel(x), onPixel(y + Math.sin(swing) * height * 0.03)];
    quill.put(spot, this.height / DRAWN_HEIGHT).setRotation(0.03 * Math.cos(swing) - 0.04 * this.vigour);
    figure.show(berth.pose, spot, this.height);
    for (const picture of [quill, figure.picture]) {
      picture.setAlpha(this.alpha);
      if (picture.depth !== Math.round(berth.y)) picture.setDepth(Math.round(berth.y));
    }
  }
}
