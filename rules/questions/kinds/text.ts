import { isLanguage } from '../../locale.ts';
import { MAX_SPARES } from '../faults.ts';
import { answersFault, switchesOf, tidied } from '../kind.ts';
import { comparable, isSpelledAs, patternsOf, piecesOf, type Strictness } from '../spelling.ts';
import { typedKind } from '../typed.ts';

/** The languages of a word and of its answer, as BCP 47 tags. */
export interface Translation {
  from: string;
  to: string;
}

export interface TextBody extends Strictness {
  /** Any of them is accepted. */
  rightAnswers: string[];
  /** Wrong answers. With them it is asked as a choice until the player has it right. */
  spares?: string[];
  translation?: Translation | null;
}

export const accepts = (body: TextBody, typed: string): boolean =>
  body.rightAnswers.some((answer) => isSpelledAs(answer, typed, body));

export const text = typedKind<TextBody>({
  bodyOf: ({ spares, translation, ...written }) => ({
    rightAnswers: [...new Set(tidied(written.rightAnswers))],
    ...switchesOf(written, 'caseCounts', 'isExact', 'accentsOptional', 'hasWildcards'),
    ...(spares?.length && { spares: [...new Set(tidied(spares))] }),
    ...(translation && { translation: { from: translation.from.trim(), to: translation.to.trim() } }),
  }),

  fault({ body: { spares = [], translation } }) {
    if (spares.length > MAX_SPARES) return ['SPARE_COUNT', 'spares'];
    if (translation && ![translation.from, translation.to].every(isLanguage))
      return ['BAD_TRANSLATION', 'translation'];
    return answersFault('spares', spares, false);
  },

  identity: ({ body }) => body.rightAnswers.map((answer) => piecesOf(answer, body)).sort(),

  accepts,

  slipIn(body, typed) {
    if (accepts({ ...body, accentsOptional: true }, typed)) return 'ACCENT';
    return accepts({ ...body, caseCounts: false }, typed) ? 'LETTER_CASE' : null;
  },

  shown: (body) =>
    body.rightAnswers.map((answer) => ({
      text: piecesOf(patternsOf(answer, body)[0] ?? '', body).join('…'),
    })),

  // A right answer is never counted with a wrong one, as "?" and "!" would be.
  gist: (body, typed) => `${accepts(body, typed)} ${comparable(typed, body) || typed}`,
});
