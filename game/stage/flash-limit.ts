const MOST_A_SECOND = 3;

/** The effects that are large, bright and sudden. */
export const isFlash = (frame: string): boolean => /^(impact|bolt|slash)/.test(frame);

/** Keeps to WCAG's three flashes in any one second, however fast the player sets animations off. */
export class FlashLimit {
  private recentMs: number[] = [];

  /** Whether a flash may show now. If so, it is counted. */
  admits(nowMs: number): boolean {
    this.recentMs = this.recentMs.filter((ms) => nowMs - ms <= 1000);
    if (this.recentMs.length >= MOST_A_SECOND) return false;
    this.recentMs.push(nowMs);
    return true;
  }
}
