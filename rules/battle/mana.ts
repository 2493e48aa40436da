import type { QuestionKind } from '../questions/question.ts';
import { pick, type Random } from '../random.ts';
import { ADDED_TIME_MS } from './settings.ts';
import type { OpenBattle, Option } from './state.ts';
import { Refusal } from './step.ts';

const FEWEST_OPTIONS = 2;

export const whyCannotPay = (mana: number, cost: number): 'NOT_ENOUGH_MANA' | null =>
  mana < cost ? 'NOT_ENOUGH_MANA' : null;

export function whyCannotRemove(
  { kind, options }: { kind: QuestionKind; options: readonly Pick<Option, 'removed'>[] },
  mana: number,
  cost: number,
): 'SINGLE_CHOICE_ONLY' | 'TOO_FEW_OPTIONS' | 'NOT_ENOUGH_MANA' | null {
  // In a multiple choice, running out of wrong options would tell that all the rest are right.
  if (kind !== 'SINGLE_CHOICE') return 'SINGLE_CHOICE_ONLY';
  const standing = options.filter((option) => !option.removed);
  return standing.length <= FEWEST_OPTIONS ? 'TOO_FEW_OPTIONS' : whyCannotPay(mana, cost);
}

export function removeOption(state: OpenBattle, random: Random): OpenBattle {
  const { scroll, mana, settings } = state;
  const { kind, rightAnswers } = scroll.spell.card;
  const reason = whyCannotRemove({ kind, options: scroll.options }, mana, settings.removeOptionCost);
  if (reason) throw new Refusal(reason);
  const wrong = scroll.options.filter(({ text, removed }) => !removed && !rightAnswers.includes(text));
  const struck = pick(wrong, random);
  const options = scroll.options.map((option) => (option === struck ? { ...option, removed: true } : option));
  return { ...state, mana: mana - settings.removeOptionCost, scroll: { ...scroll, options } };
}

export function addTime(state: OpenBattle): OpenBattle {
  const { scroll, mana, settings } = state;
  if (scroll.remainingMs === null) throw new Refusal('UNTIMED');
  const reason = whyCannotPay(mana, settings.addTimeCost);
  if (reason) throw new Refusal(reason);
  const remainingMs = scroll.remainingMs + ADDED_TIME_MS;
  return { ...state, mana: mana - settings.addTimeCost, scroll: { ...scroll, remainingMs } };
}
