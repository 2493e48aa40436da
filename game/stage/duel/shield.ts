import type Phaser from 'phaser';
import { chase, clamp01, lerp } from '../motion.ts';
import { Picture } from '../picture.ts';
import type { Marks } from './marks.ts';

/** The banked time, standing between the two and emptying like a glass. */
export class Shield {
  private readonly charge: Picture;
  private readonly rim: Picture;
  private presence = 0;
  private level = 1;
  private clockMs = 0;

  constructor(parent: Phaser.GameObjects.Container) {
    this.charge = new Picture(parent, 'effects', 'shield-charge');
    this.rim = new Picture(parent, 'effects', 'shield-rim');
  }

  update(
    elapsedMs: number,
    { shieldX, groundY, scale }: Marks,
    fraction: number | null,
    isStill: boolean,
  ): void {
    if (!isStill) this.clockMs += elapsedMs;
    this.presence = chase(this.presence, fraction === null ? 0 : 1, elapsedMs, 90);
    if (fraction !== null) this.level = clamp01(fraction);
    const size = scale * lerp(0.6, 1, this.presence);
    const strain = 1 + 0.04 * Math.sin(this.clockMs / 170);
    for (const picture of [this.charge, this.rim])
      picture
        .put({ x: shieldX, y: groundY - 166 * scale }, size * strain, size)
        .setAlpha(this.presence)
        .setVisible(this.presence > 0.02);
    const { width, height } = this.charge;
    this.charge.setCrop(0, height * (1 - this.level), width, height * this.level);
  }
}
