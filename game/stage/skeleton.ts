import type { Acting, Pose } from './baked-format.ts';
import { clamp01, easeOut, lerp } from './motion.ts';

const BREATH_MS = 1600;

/** How much of a stride a leg takes while the other one is in the air. */
const PLANTED_SHARE = 0.35;

/** Where a joint is, against its drawing. */
interface JointState {
  degrees: number;
  x: number;
  y: number;
}

/** Works out every joint of a character from its pose, its breathing and its stride. */
export class Skeleton {
  /** From -1 to 1: how far into a step, the sign telling which foot is up. */
  swing = 0;
  private from: Pose;
  private progress = 1;
  private easeMs = 1;
  private frozenMs = 0;

  constructor(
    private readonly acting: Pick<Acting, 'sway' | 'stride'>,
    private pose: Pose,
    private clockMs = 0,
  ) {
    this.from = pose;
  }

  get stance(): string {
    return this.pose.stance;
  }

  get isEasing(): boolean {
    return this.progress < 1;
  }

  /** Eases to a pose from wherever the joints are now. */
  moveTo(pose: Pose, easeMs: number): void {
    if (pose === this.pose) return;
    const joints = [this.from, this.pose].flatMap(({ turn, shift }) => Object.keys({ ...turn, ...shift }));
    const now = joints.map((joint) => ({ joint, ...this.posed(joint) }));
    this.from = {
      stance: this.stance,
      turn: Object.fromEntries(now.map(({ joint, degrees }) => [joint, degrees])),
      shift: Object.fromEntries(now.map(({ joint, x, y }) => [joint, [x, y]])),
    };
    this.pose = pose;
    this.easeMs = easeMs;
    this.progress = easeMs > 0 ? 0 : 1;
  }

  /** Jumps to the pose it was easing to, and holds it dead still for a while: the hit-stop. */
  settle(frozenMs = 0): void {
    this.progress = 1;
    this.frozenMs = frozenMs;
  }

  advance(elapsedMs: number, breathes = true): void {
    this.frozenMs -= elapsedMs;
    if (this.frozenMs > 0) return;
    if (breathes) this.clockMs += elapsedMs;
    if (this.progress < 1) this.progress = clamp01(this.progress + elapsedMs / this.easeMs);
  }

  joint(name: string): JointState {
    const state = this.posed(name);
    const { degrees = 0, rise = 0, lagMs = 0 } = this.acting.sway[name] ?? {};
    const breath = Math.sin(((this.clockMs - lagMs) / BREATH_MS) * 2 * Math.PI);
    state.degrees += degrees * breath;
    state.y -= rise * breath;

    const stride = this.acting.stride[name];
    if (stride) {
      const lifted = (stride.lift ?? 0) * this.swing;
      state.degrees += stride.degrees * this.swing * (lifted < 0 ? PLANTED_SHARE : 1);
      state.y -= Math.max(0, lifted);
    }
    return state;
  }

  private posed(name: string): JointState {
    const t = easeOut(this.progress);
    const blend = (read: (pose: Pose) => number | undefined) =>
      lerp(read(this.from) ?? 0, read(this.pose) ?? 0, t);
    return {
      degrees: blend(({ turn }) => turn[name]),
      x: blend(({ shift }) => shift?.[name]?.[0]),
      y: blend(({ shift }) => shift?.[name]?.[1]),
    };
  }
}
