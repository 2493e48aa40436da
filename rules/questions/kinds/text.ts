import { switchesOf, tidied } from '../kind.ts';
import { comparable, isSpelledAs, piecesOf, type Strictness } from '../spelling.ts';
import { typedKind } from '../typed.ts';

export interface TextBody extends Strictness {
  /** Any of them is accepted. */
  rightAnswers: string[];
}

const accepts = (body: TextBody, typed: string): boolean =>
  body.rightAnswers.some((answer) => isSpelledAs(answer, typed, body));

export const text = typedKind<TextBody>({
  bodyOf: (written) => ({
    rightAnswers: [...new Set(tidied(written.rightAnswers))],
    ...switchesOf(written, 'caseCounts', 'isExact', 'accentsOptional', 'hasWildcards'),
  }),

  identity: ({ body }) => body.rightAnswers.map((answer) => piecesOf(answer, body)).sort(),

  accepts,

  slipIn(body, typed) {
    if (accepts({ ...body, accentsOptional: true }, typed)) return 'ACCENT';
    return accepts({ ...body, caseCounts: false }, typed) ? 'LETTER_CASE' : null;
  },

  shown: (body) => body.rightAnswers.map((answer) => ({ text: piecesOf(answer, body).join('…') })),

  // A right answer is never counted with a wrong one, as "?" and "!" would be.
  gist: (body, typed) => `${accepts(body, typed)} ${comparable(typed, body) || typed}`,
});
