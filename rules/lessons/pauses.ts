/** A pause of a whole class, in milliseconds since the epoch. */
export interface ClassPause {
  from: number;
  until: number;
}

export const LONGEST_PAUSE_MS = 20 * 60_000;

/** How often a pupil's game asks whether the class is paused, where no stream gets through. */
export const PAUSE_POLL_MS = 3_000;

/** A pause ends this long after the teacher says so: every game has heard by then, and all go on together. */
export const RESUME_DELAY_MS = 5_000;

/** The time from `from` to `until` outside every pause. A pupil of two classes may have pauses that overlap. */
export function unpausedMs(pauses: readonly ClassPause[], from: number, until: number): number {
  let counted = 0;
  let reached = from;
  for (const pause of [...pauses].sort((a, b) => a.from - b.from)) {
    counted += Math.max(0, Math.min(pause.from, until) - reached);
    reached = Math.max(reached, pause.until);
  }
  return counted + Math.max(0, until - reached);
}
