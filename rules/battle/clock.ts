import { BANK_CEILING_MS, SAVE_INTERVAL_MS } from './settings.ts';
import { type BattleState, hasScroll, type OpenBattle } from './state.ts';

/** A save may be this late on a slow network before the player counts as gone. */
export const SILENCE_LIMIT_MS = SAVE_INTERVAL_MS + 5_000;

export interface TimeLeft {
  remainingMs: number;
  bankedMs: number;
}

/** The question's time goes first, then the bank. */
export const spendTime = ({ remainingMs, bankedMs }: TimeLeft, ms: number): TimeLeft => ({
  remainingMs: Math.max(0, remainingMs - ms),
  bankedMs: Math.max(0, bankedMs - Math.max(0, ms - remainingMs)),
});

function charge(state: OpenBattle, ms: number, now: number): OpenBattle {
  const { scroll } = state;
  if (scroll.remainingMs === null) {
    const elapsedMs = Math.min(BANK_CEILING_MS, scroll.elapsedMs + ms);
    return { ...state, scroll: { ...scroll, elapsedMs, runningSince: now } };
  }
  const { remainingMs, bankedMs } = spendTime(
    { remainingMs: scroll.remainingMs, bankedMs: state.bankedMs },
    ms,
  );
  const elapsedMs = scroll.elapsedMs + Math.min(ms, scroll.remainingMs + state.bankedMs);
  return { ...state, bankedMs, scroll: { ...scroll, remainingMs, elapsedMs, runningSince: now } };
}

export const stopClock = (state: OpenBattle): OpenBattle => ({
  ...state,
  scroll: { ...state.scroll, runningSince: null, interrupted: !state.settings.untimed },
});

/** The player left some time after their last save, and before the next was due: they pay up to that one. */
export function abandonClock(state: BattleState, now: number): BattleState {
  if (!hasScroll(state) || state.scroll.runningSince === null) return state;
  const silenceMs = Math.max(0, now - state.scroll.runningSince);
  return stopClock(charge(state, Math.min(silenceMs, SAVE_INTERVAL_MS), now));
}

/** Brings the clock up to `now`. */
export function advanceClock(state: BattleState, now: number): BattleState {
  if (!hasScroll(state) || state.scroll.runningSince === null) return state;
  const silenceMs = Math.max(0, now - state.scroll.runningSince);
  // Untimed play sends no saves, so its silence means nothing.
  const isGone = silenceMs > SILENCE_LIMIT_MS && !state.settings.untimed;
  return isGone ? abandonClock(state, now) : charge(state, silenceMs, now);
}

export const isOutOfTime = (state: BattleState): boolean =>
  state.scroll?.remainingMs === 0 && state.bankedMs === 0;

/** What is left of the question's own time, which leaves out any that was bought. */
export const ownTimeLeft = ({ settings, scroll }: OpenBattle): number =>
  settings.untimed ? 0 : Math.max(0, settings.questionMs - scroll.elapsedMs);
