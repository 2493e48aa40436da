import { chase, clamp01 } from '../motion.ts';

const STEP_MS = 850;
const HURRIED_STEP_MS = 240;

/** Further than this behind the clock, the monster hurries. */
const HURRY_GAP = 0.08;

/** A difference too small to see. */
const NEGLIGIBLE = 0.004;

/** Turns the clock's smooth fraction into steps: ground is only gained while a foot is in the air. */
export class March {
  /** From 0, far away, to 1, next to the mage. */
  position = 0;
  /** Whether it is sliding backwards. */
  pushedBack = false;
  walking = false;
  private target = 0;
  private steps = 0;

  /** From -1 to 1: how far into a step, the sign telling which foot is up. */
  get swing(): number {
    const lift = Math.sin((this.steps % 1) * Math.PI) ** 2;
    return this.steps % 2 < 1 ? lift : -lift;
  }

  aim(fraction: number, walking: boolean): void {
    this.target = clamp01(fraction || 0);
    this.walking = walking;
  }

  /** Stands where the clock says, feet on the ground. */
  arrive(): void {
    this.position = this.target;
    this.pushedBack = false;
    this.steps = Math.ceil(this.steps);
  }

  advance(elapsedMs: number): void {
    const gap = this.target - this.position;
    this.pushedBack = gap < -NEGLIGIBLE;
    const stepped = elapsedMs / (gap > HURRY_GAP ? HURRIED_STEP_MS : STEP_MS);
    const goesOn = !this.pushedBack && (this.walking || gap > NEGLIGIBLE);
    this.steps = goesOn ? this.steps + stepped : Math.min(this.steps + stepped, Math.ceil(this.steps));

    if (this.pushedBack) this.position = chase(this.position, this.target, elapsedMs, 110);
    else if (gap > 0)
      this.position += gap * clamp01(Math.abs(this.swing) * stepped * (gap > HURRY_GAP ? 1.5 : 6));
  }
}
