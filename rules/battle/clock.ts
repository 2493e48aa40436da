import { type ClassPause, unpausedMs } from '../lessons/pauses.ts';
import { BANK_CEILING_MS, SAVE_INTERVAL_MS } from './settings.ts';
import { type BattleState, hasScroll, type OpenBattle } from './state.ts';

/** A save may be this late on a slow network before the player counts as gone. */
const SILENCE_LIMIT_MS = SAVE_INTERVAL_MS + 5_000;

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

const stopped = (state: OpenBattle, isFree: boolean): OpenBattle => ({
  ...state,
  scroll: {
    ...state.scroll,
    runningSince: null,
    interrupted: state.scroll.interrupted || !(isFree || state.settings.untimed || state.scroll.isExcused),
  },
});

/** A stoppage of the server is a pause for everyone. Call it before anything that moves the clock. */
export function withStoppages(state: BattleState, stoppages: readonly ClassPause[]): BattleState {
  const since = state.scroll?.runningSince;
  if (since == null || !stoppages.some(({ until }) => until > since)) return state;
  const classPauses = [...state.classPauses, ...stoppages]
    .filter(({ until }) => until > since)
    .sort((a, b) => a.from - b.from || b.until - a.until)
    .filter(({ from }, index, sorted) => from !== sorted[index - 1]?.from);
  return { ...state, classPauses };
}

/** Free while the class is paused: pupils are told to close their laptops then. */
export const stopClock = (state: OpenBattle, now: number): OpenBattle =>
  stopped(
    state,
    state.classPauses.some(({ from, until }) => from <= now && now < until),
  );

/**
 * The player left some time after their last save, and before the next was due: they pay up to that one. If a
 * pause of the class began before they were missed, they are taken to have left during it.
 */
export function abandonClock(state: BattleState, now: number): BattleState {
  if (!hasScroll(state) || state.scroll.runningSince === null) return state;
  const since = state.scroll.runningSince;
  const missedAt = Math.min(now, since + SILENCE_LIMIT_MS);
  const pause = state.classPauses.find(({ from, until }) => from <= missedAt && since < until);
  const silenceMs = unpausedMs(state.classPauses, since, pause?.from ?? now);
  return stopped(charge(state, Math.min(silenceMs, SAVE_INTERVAL_MS), now), pause !== undefined);
}

/** Brings the clock up to `now`. */
export function advanceClock(state: BattleState, now: number): BattleState {
  if (!hasScroll(state) || state.scroll.runningSince === null) return state;
  const silenceMs = unpausedMs(state.classPauses, state.scroll.runningSince, now);
  // Untimed play sends no saves, so its silence means nothing.
  const isGone = silenceMs > SILENCE_LIMIT_MS && !state.settings.untimed;
  return isGone ? abandonClock(state, now) : charge(state, silenceMs, now);
}

/** How long ago a running clock reached zero, however silent the player has been. Negative until then. */
export function msPastTime({ scroll, bankedMs, classPauses }: OpenBattle, now: number): number {
  const runningMs = unpausedMs(classPauses, scroll.runningSince ?? now, now);
  return runningMs - (scroll.remainingMs ?? Infinity) - bankedMs;
}

export const isOutOfTime = (state: BattleState): boolean =>
  state.scroll?.remainingMs === 0 && state.bankedMs === 0;

/** What is left of the question's own time, which leaves out any that was bought. */
export const ownTimeLeft = ({ settings, scroll }: OpenBattle): number =>
  settings.untimed ? 0 : Math.max(0, settings.questionMs - scroll.elapsedMs);
