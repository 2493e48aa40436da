import { chase, clamp01, easeInOut, lerp } from '../motion.ts';

const STEP_MS = 520;
const HURRIED_STEP_MS = 240;

/** How much of the road a step covers: about as far as a monster's leg swings. */
const STRIDE = 0.035;

/** Further than this behind the clock, the monster hurries, in longer steps. */
const HURRIED_STRIDE = 0.12;

/** A difference too small to see. */
const NEGLIGIBLE = 0.004;

/** Turns the clock's smooth fraction into whole steps: the monster stands until it is a stride behind, then takes it. */
export class March {
  /** From 0, far away, to 1, next to the mage. */
  position = 0;
  /** Whether it is sliding backwards. */
  pushedBack = false;
  walking = false;
  private target = 0;
  private foot = 1;
  private step: { from: number; durationMs: number; t: number } | null = null;

  /** From -1 to 1: how far into a step, the sign telling which foot is up. */
  get swing(): number {
    return this.step ? this.foot * Math.sin(this.step.t * Math.PI) : 0;
  }

  aim(fraction: number, walking: boolean): void {
    this.target = clamp01(fraction || 0);
    this.walking = walking;
  }

  /** Stands where the clock says, feet on the ground. */
  arrive(): void {
    this.position = this.target;
    this.pushedBack = false;
    this.step = null;
  }

  advance(elapsedMs: number): void {
    const gap = this.target - this.position;
    this.pushedBack = gap < -NEGLIGIBLE;
    if (this.pushedBack) {
      this.step = null;
      this.position = chase(this.position, this.target, elapsedMs, 110);
      return;
    }
    // The last step is a short one, so that it ends at the mage.
    if (gap >= STRIDE || (this.target === 1 && gap > NEGLIGIBLE))
      this.step ??= {
        from: this.position,
        durationMs: gap > HURRIED_STRIDE ? HURRIED_STEP_MS : STEP_MS,
        t: 0,
      };
    const { step } = this;
    if (!step) return;
    step.t = clamp01(step.t + elapsedMs / step.durationMs);
    this.position = lerp(step.from, Math.min(this.target, step.from + HURRIED_STRIDE), easeInOut(step.t));
    if (step.t < 1) return;
    this.step = null;
    this.foot = -this.foot;
  }
}
