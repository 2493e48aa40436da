// Making a key take one more typed answer, and as little else as it can.
import type { Written } from './kind.ts';
import { number, readAs, withoutUnit } from './kinds/number.ts';
import { accepts, text } from './kinds/text.ts';
import { authorsKey } from './numbers.ts';
import type { WholeBody, WrittenQuestion } from './question.ts';
import { keyOfPatterns } from './spelling.ts';

type Field = Written<WholeBody> & { kind: string };

export const isTyped = ({ kind }: { kind: string }): boolean => kind === 'TEXT' || kind === 'NUMBER';

function textAccepting(field: Field, typed: string): Written<WholeBody> {
  const body = text.bodyOf(field);
  if (accepts(body, typed)) return {};
  const literal = body.hasWildcards ? keyOfPatterns([typed.replaceAll('*', '\\*')]) : typed;
  return { rightAnswers: [...body.rightAnswers, literal] };
}

function numberAccepting(field: Field, typed: string, language: string): Written<WholeBody> {
  const body = number.bodyOf(field);
  const rightAnswers = readAs(body, typed).key
    ? body.rightAnswers
    : [...body.rightAnswers, authorsKey(withoutUnit(typed, body.unit), language)];
  const widened = { formatted: false, text: '', body: { ...body, rightAnswers } };
  const [marked] = number.mark(widened, [{ text: typed }]);
  return { rightAnswers, mustBeSimplified: body.mustBeSimplified && marked?.isRight };
}

/** `gap` counts from 1. Null if nothing is typed in that place. */
export function accepting<Question extends WrittenQuestion>(
  question: Question,
  { text: typed, gap }: { text: string; gap?: number | null },
  language: string,
): Question | null {
  const widened = <One extends Field>(field: One): One => ({
    ...field,
    ...(field.kind === 'TEXT' ? textAccepting(field, typed) : numberAccepting(field, typed, language)),
  });
  if (gap == null) return isTyped(question) ? widened(question) : null;
  const place = question.gaps?.[gap - 1];
  if (!place || !isTyped(place)) return null;
  return { ...question, gaps: question.gaps?.map((one) => (one === place ? widened(one) : one)) };
}
