import { tidied } from '../kind.ts';
import { typedKind } from '../typed.ts';

export interface TextBody {
  /** Any of them is accepted. */
  rightAnswers: string[];
}

// Phones curl an apostrophe unasked, and some keyboards send an accent apart from its letter.
const comparable = (typed: string): string =>
  typed.trim().toLowerCase().normalize('NFC').replaceAll('’', "'");

export const text = typedKind<TextBody>({
  bodyOf: (written) => ({ rightAnswers: [...new Set(tidied(written.rightAnswers))] }),
  identity: ({ body }) => body.rightAnswers.toSorted(),
  accepts: (body, typed) => body.rightAnswers.some((answer) => comparable(answer) === comparable(typed)),
  gist: (_body, typed) => comparable(typed),
});
