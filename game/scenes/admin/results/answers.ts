// What pupils gave, read against the key as it stands.
import { groupBy } from '../../../../rules/lists.ts';
import { isTyped } from '../../../../rules/questions/accepting.ts';
import { plainText } from '../../../../rules/questions/formatting.ts';
import type { MarkedPart } from '../../../../rules/questions/kind.ts';
import { kindOf } from '../../../../rules/questions/question.ts';
import type { TypedAnswerInput } from '../../../net/generated/admin.ts';
import type { Pupil, Question, Try } from './results.ts';

export const partsOf = ({ content }: Question, given: Try['given']): MarkedPart[] =>
  kindOf(content).mark(
    content,
    given.map(({ formattedText, part }) => ({ text: formattedText, part: part ?? undefined })),
  );

type Label = string | null | undefined;

const gapOf = (question: Question, label: Label): Question['body']['gaps'][number] | undefined =>
  question.body.gaps[Number(label) - 1];

function isTypedIn(question: Question, label: Label): boolean {
  const place = question.kind === 'GAPS' ? gapOf(question, label) : question;
  return place !== undefined && isTyped(place);
}

/** The same for typed answers that accepting one of them would make right together. */
function mistakeKey(question: Question, { label, given: [typed] }: MarkedPart): string {
  const { caseCounts } = gapOf(question, label) ?? question.body;
  return `${label} ${caseCounts ? typed?.text : typed?.text.toLowerCase()}`;
}

/** What accepting it would send. Null unless it was typed, and is wrong. */
export function acceptable(
  question: Question,
  { label, given: [typed], isRight }: MarkedPart,
): TypedAnswerInput | null {
  if (isRight || !typed || !isTypedIn(question, label)) return null;
  return { text: plainText(typed.text, true), gap: label ? Number(label) : null };
}

export type Tally = Question['firstAnswers'][number] & { accepts?: TypedAnswerInput | null };

export const firstTriesOf = ({ id }: Question, pupils: Pupil[]): Try[] =>
  pupils.flatMap(({ cells }) => cells.find(({ questionId }) => questionId === id)?.tries[0] ?? []);

/** By part. The server lists only the commonest typed mistakes, and a rare one may be the one to accept. */
export function talliesOf(question: Question, tries: Try[]): [part: string | null, tallies: Tally[]][] {
  const mistakes = tries
    .flatMap(({ given }) => partsOf(question, given))
    .filter((part) => acceptable(question, part));
  const typed = [...groupBy(mistakes, (part) => mistakeKey(question, part)).values()]
    .sort((one, other) => other.length - one.length)
    .flatMap(({ 0: first, length: count }): Tally[] =>
      first
        ? [
            {
              formattedText: first.given[0]?.text ?? '',
              part: first.label ?? null,
              isRight: false,
              count,
              accepts: acceptable(question, first),
            },
          ]
        : [],
    );
  const listed = question.firstAnswers.filter(({ isRight, part }) => isRight || !isTypedIn(question, part));
  return [...groupBy<Tally, string | null>([...listed, ...typed], ({ part }) => part)];
}
