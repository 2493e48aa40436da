import { clamp01 } from './motion.ts';

/** How long both fighters freeze when a hit lands. */
export const HIT_STOP_MS = 70;

interface Span {
  startMs: number;
  durationMs: number;
  update: (t: number) => void;
}

/** An animation written out in advance, so that playing it and skipping it end in the same state. */
export class Timeline {
  private spans: Span[] = [];
  private nowMs = 0;

  get isOver(): boolean {
    return this.spans.length === 0;
  }

  get isSkipped(): boolean {
    return this.nowMs === Infinity;
  }

  /** When what has been written so far ends. */
  get endMs(): number {
    const last = this.spans.at(-1);
    return last ? last.startMs + last.durationMs : 0;
  }

  /** Calls `update` on every frame of a stretch with how far it has come, and exactly once with 1. */
  during(startMs: number, durationMs: number, update: (t: number) => void): void {
    this.spans.push({ startMs, durationMs, update });
    // In order of ending: when several end in one frame, the last word goes to the one that ends last.
    this.spans.sort((a, b) => a.startMs + a.durationMs - (b.startMs + b.durationMs));
  }

  at(timeMs: number, run: () => void): void {
    this.during(timeMs, 0, run);
  }

  /** Infinity skips to the end. */
  advance(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    for (const span of this.spans) {
      // A callback may have skipped this timeline from inside the loop.
      if (span.startMs > this.nowMs || !this.spans.includes(span)) continue;
      const t = span.durationMs > 0 ? clamp01((this.nowMs - span.startMs) / span.durationMs) : 1;
      if (t === 1) this.spans = this.spans.filter((other) => other !== span);
      span.update(t);
    }
  }
}
