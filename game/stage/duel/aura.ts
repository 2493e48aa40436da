import type Phaser from 'phaser';
import { type Spot, chase, offset } from '../motion.ts';
import { Picture } from '../picture.ts';

const SPARKS = 9;

/** The sparks that circle a monster for as long as its blow is charged. */
export class Aura {
  private readonly sparks: Picture[];
  private presence = 0;
  private clockMs = 0;

  constructor(parent: Phaser.GameObjects.Container) {
    this.sparks = Array.from({ length: SPARKS }, () => new Picture(parent, 'effects', 'spark-lightning'));
  }

  update(elapsedMs: number, centre: Spot, scale: number, isOn: boolean, isStill: boolean): void {
    if (!isStill) this.clockMs += elapsedMs;
    this.presence = chase(this.presence, isOn ? 1 : 0, elapsedMs, 120);
    this.sparks.forEach((spark, i) => {
      const turn = this.clockMs / 520 + (i * 2 * Math.PI) / SPARKS;
      const spot = offset(centre, Math.cos(turn) * 170 * scale, Math.sin(turn + 0.5) * 80 * scale);
      spark.put(spot, scale * this.presence * (1.3 + 0.5 * Math.sin(turn))).setVisible(this.presence > 0.02);
    });
  }
}
