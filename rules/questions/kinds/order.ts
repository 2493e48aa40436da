import { type Random, shuffle } from '../../random.ts';
import { MAX_OPTIONS } from '../faults.ts';
import { formattedForm, sameness } from '../formatting.ts';
import { answersFault, type Asked, tidied } from '../kind.ts';
import { bankPart, inParts } from '../parts.ts';

export interface OrderBody {
  /** The items, in order. Two may be the same, as words of a sentence can. */
  rightAnswers: string[];
}

const SHUFFLES = 12;

const itemsOf = ({ formatted, body }: Asked<OrderBody>): string[] =>
  body.rightAnswers.map((item) => formattedForm(item, formatted));

/** Two items come either way round: always reversed, they would be the key. */
function outOfOrder(items: string[], random: Random): string[] {
  for (let count = 0; count < SHUFFLES; count++) {
    const dealt = shuffle(items, random);
    if (items.length === 2 || dealt.some((item, place) => item !== items[place])) return dealt;
  }
  return [...items.slice(1), ...items.slice(0, 1)];
}

export const order = inParts<OrderBody>({
  bodyOf: (written) => ({ rightAnswers: tidied(written.rightAnswers) }),

  fault: ({ formatted, body: { rightAnswers: items } }) =>
    new Set(items).size < 2 || items.length > MAX_OPTIONS
      ? ['ITEM_COUNT', 'rightAnswers']
      : answersFault('rightAnswers', items, formatted),

  identity: (question) => itemsOf(question).map(sameness),

  partsOf: ({ formatted, body: { rightAnswers: items } }) =>
    items.map((item, place) => bankPart(String(place + 1), item, items, formatted)),

  bank: (question, random) => ({ texts: outOfOrder(itemsOf(question), random) }),

  leastOpen: 2,
});
