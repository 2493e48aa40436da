import type Phaser from 'phaser';
import { chase } from '../motion.ts';
import { Picture } from '../picture.ts';
import type { Marks } from './marks.ts';

const MOST_ARROWS = 16;
const RED_ARROWS = 2;

/** The lights on the road between the two, which go out as the monster reaches them. */
export class RoadArrows {
  private readonly arrows: Picture[];
  private clockMs = 0;

  constructor(parent: Phaser.GameObjects.Container) {
    this.arrows = Array.from({ length: MOST_ARROWS }, (_, i) =>
      new Picture(parent, 'effects', i < RED_ARROWS ? 'arrow-red' : 'arrow-gold').setAlpha(0),
    );
  }

  /** `monsterX` is null when there is nobody to light the way for. */
  update(elapsedMs: number, marks: Marks, monsterX: number | null, walking: boolean): void {
    if (walking) this.clockMs += elapsedMs;
    const size = Math.max(marks.scale, Math.sqrt(marks.scale) * 0.95);
    const toes = 140 * marks.monsterScale;
    const [firstX, lastX] = [marks.shieldX, marks.farX - toes];
    const spacing = Math.max(52 * marks.scale, 42 * size, (lastX - firstX) / MOST_ARROWS);
    this.arrows.forEach((arrow, i) => {
      const x = firstX + i * spacing;
      const lit = monsterX !== null && x < Math.min(lastX, monsterX - toes);
      const pulse = walking ? Math.max(0, Math.sin(this.clockMs / 260 + i * 0.7)) : 0;
      arrow.put({ x, y: marks.groundY - 7 * marks.scale }, size * (1 + 0.18 * pulse));
      arrow.setAlpha(chase(arrow.alpha, lit ? 1 : 0, elapsedMs, 120)).setVisible(arrow.alpha > 0.02);
    });
  }
}
