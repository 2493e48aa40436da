import { type Allowance, countedMs } from '../lessons/pace.ts';
import type { Random } from '../random.ts';
import { BANK_CEILING_MS } from './settings.ts';
import type { BattleState, OpenBattle } from './state.ts';

/**
 * Gives a battle, new or under way, `factor` times the school's time for each question and for the bank.
 * With Infinity it has no clock.
 */
export function withTimeFactor(state: BattleState, factor: number): BattleState {
  const { settings: before, scroll } = state;
  const untimed = factor === Infinity;
  const timeFactor = untimed ? 1 : factor;
  const change = timeFactor / (before.timeFactor ?? 1);
  if (change === 1 && untimed === before.untimed) return state;
  const questionMs = Math.round(before.questionMs * change);
  const maxBankedMs = before.maxBankedMs && Math.round(before.maxBankedMs * change);
  const leftMs = (scroll?.remainingMs ?? before.questionMs) + questionMs - before.questionMs;
  return {
    ...state,
    settings: { ...before, untimed, timeFactor, questionMs, maxBankedMs },
    bankedMs: untimed ? 0 : Math.min(state.bankedMs, maxBankedMs ?? BANK_CEILING_MS),
    scroll: scroll && { ...scroll, remainingMs: untimed ? null : Math.max(0, leftMs) },
  };
}

/** The open question keeps its full points, whatever the player does about the change: they may reload, or ask. */
export function withNewTimeFactor(before: BattleState, factor: number): BattleState {
  const state = withTimeFactor(before, factor);
  if (state === before || !state.scroll) return state;
  return { ...state, scroll: { ...state.scroll, interrupted: false, isExcused: true } };
}

/** Less time waits until the battle is next opened, so that no clock jumps forward under the player's eyes. */
export const withMoreTime = (state: BattleState, factor: number): BattleState =>
  state.settings.untimed || factor <= (state.settings.timeFactor ?? 1)
    ? state
    : withNewTimeFactor(state, factor);

export const withPace = (state: BattleState, { isUnhurried }: Allowance): BattleState =>
  isUnhurried === (state.settings.isUnhurried ?? false)
    ? state
    : { ...state, settings: { ...state.settings, isUnhurried } };

const SLOWEST_ORDINARY_ANSWER = { ms: 30_000, shareOfTime: 0.75 };

/** From 0 to 1. Practice has none: it is untimed by its kind, and so has never been given a time factor. */
export function answerSpeed({ settings, scroll }: OpenBattle, random: Random): number {
  const { untimed, timeFactor = 1, isUnhurried = false } = settings;
  if (untimed && settings.timeFactor === undefined) return 0;
  const standardMs = settings.questionMs / timeFactor;
  const slowestMs = Math.min(SLOWEST_ORDINARY_ANSWER.ms, SLOWEST_ORDINARY_ANSWER.shareOfTime * standardMs);
  const allowance = { timeFactor: untimed ? Infinity : timeFactor, isUnhurried };
  return Math.max(0, standardMs - countedMs(scroll.elapsedMs, allowance, slowestMs, random)) / standardMs;
}
