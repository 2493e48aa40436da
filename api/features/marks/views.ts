// A question and an answer to it, as any grid of results shows them.
import { meanOf } from '../../../rules/lessons/marks.ts';
import { type Card, kindOf, linesOf } from '../../../rules/questions/question.ts';
import type * as Api from '../../generated/schema.ts';
import { contentView, imageUrl } from '../content/index.ts';
import type { SheetTry } from '../papers/index.ts';

export type ShownTry = Omit<SheetTry, 'assignmentId' | 'questionId' | 'isFirstTry'>;

export function tryView(card: Card, one: ShownTry): Api.ResultTry {
  const { verdict, toldVerdict, share, tookMs, afterPause, response } = one;
  return {
    ...{ verdict, toldVerdict, share, tookMs, afterPause },
    formattedGiven: linesOf(card, response),
    given: response.map(({ text, part = null }) => ({ formattedText: text, part })),
    answeredAt: new Date(one.answeredAt),
  };
}

export function questionView(card: Card, firsts: ShownTry[], isLeftOut: boolean): Api.SetQuestion {
  const { questionId, language, image } = card;
  const tallied = kindOf(card).summarise(
    card,
    firsts.map(({ response }) => response),
  );
  return {
    ...contentView(card),
    ...{
      id: questionId,
      language,
      isLeftOut,
      imageUrl: image && imageUrl(image.id),
      imageAlt: image && image.alt,
    },
    tried: firsts.length,
    meanShare: meanOf(firsts.map(({ share }) => share)),
    firstAnswers: tallied.map(({ text, part = null, isRight, givenBy }) => ({
      ...{ formattedText: text, part, isRight },
      count: givenBy.length,
    })),
  };
}
