import { plainText } from '../../rules/questions/formatting.ts';
import type { QuestionKind } from '../../rules/questions/question.ts';
import type { Asked, KindView, Length } from './kind.ts';
import { multipleChoice, singleChoice } from './kinds/choice.tsx';
import { gaps } from './kinds/gaps.tsx';
import { match } from './kinds/match.tsx';
import { order } from './kinds/order.tsx';
import { number, text } from './kinds/typed.tsx';

const VIEWS: Record<QuestionKind, KindView> = {
  SINGLE_CHOICE: singleChoice,
  MULTIPLE_CHOICE: multipleChoice,
  TEXT: text,
  NUMBER: number,
  ORDER: order,
  MATCH: match,
  GAPS: gaps,
};

export const viewOf = ({ kind }: { kind: QuestionKind }): KindView => VIEWS[kind];

/** What the small scroll holds in two lines. */
const SHORT_QUESTION = 120;

export function lengthOf(asked: Asked): Length {
  const { length } = plainText(asked.formattedText, true);
  if (
    asked.formattedPassage ||
    asked.transcript ||
    viewOf(asked).isLong(asked) ||
    length > 2 * SHORT_QUESTION
  )
    return 'LONG';
  return asked.imageUrl || asked.soundUrl || length > SHORT_QUESTION ? 'BARELY_LONG' : 'SHORT';
}
