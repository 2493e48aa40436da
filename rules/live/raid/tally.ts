import { isBlocked } from '../../accounts/blocklist.ts';
import { plainText } from '../../questions/formatting.ts';
import type { Dealt, Response } from '../../questions/kind.ts';
import { type Card, kindOf } from '../../questions/question.ts';
import type { TallyLine } from './state.ts';

const LONGEST_TYPED = 60;

/**
 * How many gave each answer, with options in the order dealt. What was typed goes on the projector only if it is fit to
 * be read there and, if wrong, was typed by more than one: a lone mistake could be traced to its author.
 */
export function tallyOf(
  card: Card,
  dealt: Dealt,
  responses: Response[],
  blockedWords: readonly string[],
): TallyLine[] {
  const options = [...dealt.options, ...(dealt.slots ?? []).flatMap((slot) => slot.options)];
  const lines = kindOf(card)
    .summarise(card, responses)
    .map(({ text, part = null, imageId = null, isRight, givenBy }): TallyLine => {
      const optionId = options.find((option) => option.text === text)?.id ?? null;
      return { optionId, part, text, imageId, isRight: isRight === true, count: givenBy.length };
    })
    .filter(({ optionId, text, isRight, count }) => {
      if (optionId !== null) return true;
      const typed = plainText(text, true);
      return (isRight || count > 1) && typed.length <= LONGEST_TYPED && !isBlocked(typed, blockedWords);
    });
  const placeOf = ({ optionId }: TallyLine): number => options.findIndex(({ id }) => id === optionId);
  return dealt.slots ? lines : lines.sort((a, b) => placeOf(a) - placeOf(b));
}
