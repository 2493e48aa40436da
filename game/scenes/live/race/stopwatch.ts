/** A clock further ahead of the server's than this has missed a pause. */
const MOST_LEAD_MS = 2_000;

/**
 * A heat's clock as this tab keeps it, in ms from the start. The server's stands still in an outage, through which a
 * pupil types on, so this one never goes back past a key.
 */
export class Stopwatch {
  #readingMs: number;
  /** Null while it is stopped. */
  #readAt: number | null = null;
  #lastKeyMs = -Infinity;

  constructor(
    heatMs: number,
    private readonly time: () => number = () => performance.now(),
  ) {
    this.#readingMs = heatMs;
  }

  get nowMs(): number {
    return this.#readingMs + (this.#readAt === null ? 0 : this.time() - this.#readAt);
  }

  /** What the server says is always a little old, so only a clock that is behind it, or far ahead and idle, is set. */
  hear(heatMs: number, isPaused: boolean): void {
    const { nowMs } = this;
    const leastMs = Math.max(heatMs, this.#lastKeyMs);
    this.#readingMs = nowMs < leastMs || nowMs > leastMs + MOST_LEAD_MS ? leastMs : nowMs;
    this.#readAt = isPaused ? null : this.time();
  }

  /** The time of a key, which is now unless it is one from before a reload. */
  stamp(atMs = Math.floor(this.nowMs)): number {
    if (atMs > this.nowMs) this.#readingMs += atMs - this.nowMs;
    return (this.#lastKeyMs = Math.max(atMs, this.#lastKeyMs));
  }
}
