import type Phaser from 'phaser';
import type { GemColor } from '../cast.ts';
import { type Spot, easeOut, lerp, overshoot, within } from '../motion.ts';
import { Picture, addLayer } from '../picture.ts';
import type { Stage } from '../stage.ts';
import { FLOOR_Y, SOCKETS } from './marks.ts';

const LEAF_RADIUS = 218;
const BOLT_TRAVEL = 34;

/** The leaf opens only so far, and away from the mage, which keeps the gems readable. */
const AJAR_WIDTH = 0.76;

/** The parts of the door that move. Animations turn its dials, and each frame it places the parts. */
export class Door {
  wheelDegrees = 0;
  /** From 0 to 1: the sockets turning over one by one, the bolts drawing back, the leaf swinging, the gold. */
  revealed = 0;
  unbolted = 0;
  opened = 0;
  spilled = 0;

  private readonly root: Phaser.GameObjects.Container;
  private readonly light: Picture;
  private readonly edge: Picture;
  private readonly leaf: Phaser.GameObjects.Container;
  private readonly bolts: Picture[];
  private readonly wheel: Picture;
  private readonly sockets: { spot: Spot; mystery: Picture; gem: Picture | null }[];
  private readonly hoard: Picture;
  private clockMs = 0;

  constructor(
    parent: Phaser.GameObjects.Container,
    private readonly stage: Stage,
  ) {
    this.root = addLayer(parent);
    this.light = new Picture(this.root, 'vault', 'light');
    this.edge = new Picture(this.root, 'vault', 'edge');
    this.leaf = addLayer(this.root);
    this.hoard = new Picture(this.root, 'vault', 'hoard');
    const add = (frame: string) => new Picture(this.leaf, 'vault', frame);
    add('leaf');
    this.bolts = [0, 90, 180, 270].map((degrees) => add('bolt').setAngle(degrees));
    for (const { angle } of this.bolts) add('bolt-guide').setAngle(angle);
    this.wheel = add('wheel');
    this.sockets = SOCKETS.map((spot) => ({ spot, mystery: add('mystery'), gem: null }));
  }

  /** Locks the door, with these gems behind its question marks. */
  lock(secret: readonly GemColor[]): void {
    this.wheelDegrees = this.revealed = this.unbolted = this.opened = this.spilled = 0;
    this.sockets.forEach((socket, i) => {
      const color = secret[i];
      socket.gem?.destroy();
      socket.gem = color ? new Picture(this.leaf, 'vault', `gem-${color}`) : null;
    });
  }

  update(elapsedMs: number, { x, y }: Spot, scale: number): void {
    if (!this.stage.reducedMotion) this.clockMs += elapsedMs;
    const { opened, spilled } = this;
    this.root.setPosition(x, y).setScale(scale);
    this.wheel.setAngle(this.wheelDegrees);
    const drawn = this.unbolted * BOLT_TRAVEL;
    for (const bolt of this.bolts)
      bolt.setPosition(-Math.sin(bolt.rotation) * drawn, Math.cos(bolt.rotation) * drawn);

    this.sockets.forEach(({ spot, mystery, gem }, i) => {
      const turned = within(this.revealed, i * 0.2, i * 0.2 + 0.4);
      mystery
        .put(spot, (1 + 0.05 * Math.sin(this.clockMs / 500 + i * 1.6)) * (1 - easeOut(turned)))
        .setVisible(turned < 1);
      gem?.put(spot, overshoot(turned)).setVisible(turned > 0);
    });

    const width = lerp(1, AJAR_WIDTH, opened);
    this.leaf.setX(LEAF_RADIUS * (1 - width)).setScale(width, 1);
    this.edge.put({ x: this.leaf.x - 22 * opened, y: 0 }, width, 1).setVisible(opened > 0);
    this.light
      .put({ x: 0, y: 0 }, lerp(0.6, 1.25, opened))
      .setAngle(this.clockMs / 160)
      .setAlpha(opened)
      .setVisible(opened > 0);
    this.hoard.put({ x: -76, y: FLOOR_Y + 22 }, lerp(0.5, 1, spilled), 1.5 * spilled).setVisible(spilled > 0);
  }
}
