import type Phaser from 'phaser';
import type { RigData, RigNode } from './baked-format.ts';
import type { Spot } from './motion.ts';
import { Picture, addLayer } from './picture.ts';
import { type Senses, sensesOf } from './senses.ts';
import { Sheets, actionSheet } from './sheets.ts';
import { Skeleton } from './skeleton.ts';

type Container = Phaser.GameObjects.Container;

/** A pose that an animation holds, and how long getting into it takes. */
export type Held<PoseName> = readonly [pose: PoseName, easeMs: number] | null;

interface Joint {
  name: string;
  container: Container;
  /** Its pivot, from its parent's. */
  rest: Spot;
}

/** A character on screen: baked parts in nested containers, one tree per stance, facing right. */
export class Rig<PoseName extends string> {
  readonly root: Container;
  readonly data: RigData<PoseName | 'idle'>;
  readonly skeleton: Skeleton;
  private readonly senses: Senses;
  private readonly trees = new Map<string, { top: Container; joints: Joint[] }>();

  constructor(
    parent: Container,
    private readonly id: string,
  ) {
    this.root = addLayer(parent);
    this.senses = sensesOf(parent.scene);
    this.data = Sheets.of(parent.scene).data(id) as RigData<PoseName | 'idle'>;
    // Any number that differs between characters keeps them from breathing in step.
    this.skeleton = new Skeleton(this.data, this.data.poses.idle, id.length * 370);
  }

  /** With reduced motion it still changes pose, but holds still in between. */
  get isLively(): boolean {
    return !this.senses.prefersStillness();
  }

  pose(name: PoseName | 'idle', easeMs: number): void {
    this.skeleton.moveTo(this.data.poses[name], easeMs);
  }

  update(elapsedMs: number): void {
    this.skeleton.advance(elapsedMs, this.isLively);
    const shown = this.trees.get(this.skeleton.stance) ?? this.buildTree(this.skeleton.stance);
    for (const tree of this.trees.values()) tree.top.setVisible(tree === shown);
    for (const { name, container, rest } of shown.joints) {
      const { degrees, x, y } = this.skeleton.joint(name);
      container.setPosition(rest.x + x, rest.y + y).setAngle(degrees);
    }
  }

  private buildTree(stance: string) {
    const joints: Joint[] = [];
    const build = (nodes: RigNode[], parent: Container, origin: Spot) => {
      for (const node of nodes) {
        if (typeof node === 'string') {
          const sheet = node in this.data.frames ? this.id : actionSheet(this.id);
          new Picture(parent, sheet, node).setPosition(-origin.x, -origin.y);
        } else {
          const [x, y] = node.pivot;
          const container = addLayer(parent);
          joints.push({ name: node.joint, container, rest: { x: x - origin.x, y: y - origin.y } });
          build(node.children, container, { x, y });
        }
      }
    };
    const tree = { top: addLayer(this.root), joints };
    build(this.data.stances[stance] ?? [], tree.top, { x: 0, y: 0 });
    this.trees.set(stance, tree);
    return tree;
  }
}
