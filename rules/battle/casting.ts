import { isChoice } from '../questions/question.ts';
import { isAccepted, whyNotAnAnswer } from '../questions/typed-answer.ts';
import type { Random } from '../random.ts';
import { endQuestion } from './ending.ts';
import type { OpenBattle, Scroll } from './state.ts';
import { type Answer, Refusal, type Step } from './step.ts';

interface Marked {
  given: string[];
  isRight: boolean;
}

function markChoice({ spell, options }: Scroll, optionIds: string[]): Marked {
  const { kind, rightAnswers } = spell.card;
  const given = options
    .filter(({ id, removed }) => !removed && optionIds.includes(id))
    .map(({ text }) => text);
  const isTooMany = kind === 'SINGLE_CHOICE' && given.length > 1;
  if (given.length === 0 || given.length < optionIds.length || isTooMany) throw new Refusal('BAD_ANSWER');
  return {
    given,
    isRight: options.every(({ text }) => given.includes(text) === rightAnswers.includes(text)),
  };
}

function markTyped({ spell: { card } }: Scroll, typed: string): Marked {
  const reason = whyNotAnAnswer(card.kind, typed);
  if (reason) throw new Refusal(reason);
  return { given: [typed.trim()], isRight: isAccepted(card, typed) };
}

export function cast(state: OpenBattle, answer: Answer, random: Random): Step {
  const { scroll } = state;
  const { given, isRight } = isChoice(scroll.spell.card.kind)
    ? markChoice(scroll, answer.optionIds ?? [])
    : markTyped(scroll, answer.text ?? '');
  return endQuestion(state, isRight ? 'RIGHT' : 'WRONG', given, random);
}
