import type { NoHelp, Progress } from '../questions/kind.ts';
import { kindOf, type QuestionKind } from '../questions/question.ts';
import type { Random } from '../random.ts';
import { ADDED_TIME_MS } from './settings.ts';
import type { OpenBattle } from './state.ts';
import { Refusal } from './step.ts';

export const whyCannotPay = (mana: number, cost: number): 'NOT_ENOUGH_MANA' | null =>
  mana < cost ? 'NOT_ENOUGH_MANA' : null;

export function whyNoHelp(kind: QuestionKind, progress: Progress): 'SINGLE_CHOICE_ONLY' | NoHelp | null {
  const { help } = kindOf({ kind });
  return help ? help.whyNot(progress) : 'SINGLE_CHOICE_ONLY';
}

export function buyHelp(state: OpenBattle, random: Random): OpenBattle {
  const { scroll, mana, settings } = state;
  const { card } = scroll.spell;
  const reason = whyNoHelp(card.kind, scroll) ?? whyCannotPay(mana, settings.removeOptionCost);
  const helped = !reason && kindOf(card).help?.give(card, scroll, random);
  if (!helped) throw new Refusal(reason ?? 'TOO_FEW_OPTIONS');
  return { ...state, mana: mana - settings.removeOptionCost, scroll: { ...scroll, ...helped } };
}

export function addTime(state: OpenBattle): OpenBattle {
  const { scroll, mana, settings } = state;
  if (scroll.remainingMs === null) throw new Refusal('UNTIMED');
  const reason = whyCannotPay(mana, settings.addTimeCost);
  if (reason) throw new Refusal(reason);
  const remainingMs = scroll.remainingMs + ADDED_TIME_MS;
  return { ...state, mana: mana - settings.addTimeCost, scroll: { ...scroll, remainingMs } };
}
