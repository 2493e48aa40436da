import type Phaser from 'phaser';
import { type Spot, chase, clamp01, lerp } from '../motion.ts';
import { Picture, addLayer } from '../picture.ts';
import type { Stage } from '../stage.ts';
import { RING } from './marks.ts';

const CENTRE: Spot = { x: 0, y: 0 };
const PIECE_DEGREES = 360 / RING.pieces;

/** The spell being charged, and the ring that shows how full it is. */
export class Orb {
  readonly root: Phaser.GameObjects.Container;
  /** The charge on show, which trails the real one. */
  level = 0;
  /** From 0 to 1: how much of it is there. A cast takes it away for a moment. */
  presence = 1;
  /** From 1 down to 0: the swell after a letter, and the shrinking after a miss. */
  swell = 0;
  sputter = 0;

  private readonly halo: Picture;
  private readonly pieces: Picture[];
  private readonly tip: Picture;
  private readonly core: Picture;
  private readonly swirl: Picture;
  private clockMs = 0;

  constructor(
    parent: Phaser.GameObjects.Container,
    private readonly stage: Stage,
  ) {
    this.root = addLayer(parent);
    const add = (frame: string) => new Picture(this.root, 'library', frame);
    this.halo = add('halo');
    add('ring-track');
    this.pieces = Array.from({ length: RING.pieces }, () => add('ring-piece'));
    this.tip = add('spark-lightning');
    this.core = add('core');
    this.swirl = add('swirl');
  }

  /** The size of the core, against its drawing. */
  get size(): number {
    return lerp(0.36, 1.08, this.level);
  }

  update(elapsedMs: number, at: Spot, scale: number, charge: number): void {
    this.clockMs += elapsedMs;
    this.level = chase(this.level, charge, elapsedMs, 90);
    this.swell = chase(this.swell, 0, elapsedMs, 110);
    this.sputter = chase(this.sputter, 0, elapsedMs, 190);
    this.root.setPosition(at.x, at.y).setScale(scale * this.presence);

    const liveliness = this.stage.reducedMotion ? 0 : 1;
    const throb = liveliness * (0.03 * Math.sin(this.clockMs / 260) + 0.16 * this.swell);
    const size = this.size * (1 + throb) * (1 - 0.5 * this.sputter);
    const spot = { x: liveliness * 9 * this.sputter * Math.sin(this.clockMs / 22), y: 0 };
    this.halo.put(CENTRE, size);
    this.core.put(spot, size);
    this.swirl.put(spot, size).setAngle((liveliness * this.clockMs) / 7);
    this.fillRing();
  }

  private fillRing() {
    const lit = this.level * RING.pieces;
    // The last lit piece slides out from under the one before, so the ring grows smoothly.
    this.pieces.forEach((piece, i) =>
      piece
        .setVisible(lit > i + 0.02)
        .setAngle(Math.max(0, Math.min(i, lit - 1)) * PIECE_DEGREES)
        .setAlpha(clamp01(lit)),
    );
    const turn = this.level * 2 * Math.PI;
    this.tip.put({ x: Math.sin(turn) * RING.radius, y: -Math.cos(turn) * RING.radius }, 0.8 * clamp01(lit));
  }
}
