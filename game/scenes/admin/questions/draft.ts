import { isQuestionDamage } from '../../../../rules/content/limits.ts';
import { parseNumber } from '../../../../rules/questions/numbers.ts';
import { isChoice, type WholeQuestion } from '../../../../rules/questions/question.ts';
import { ApiError } from '../../../net/client.ts';
import type { QuestionEntryFragment, QuestionFilter, QuestionInput } from '../../../net/generated/admin.ts';

/** Options and typed answers are kept apart, so that changing the kind never makes a wrong option right. */
export interface Draft extends Omit<
  QuestionEntryFragment,
  'id' | 'language' | 'options' | 'rightAnswers' | 'tolerances'
> {
  options: { text: string; isRight: boolean }[];
  accepted: { text: string; margin: string }[];
}

export const BLANK_OPTION = { text: '', isRight: false };
export const BLANK_ANSWER = { text: '', margin: '' };
const BLANK_ROWS = { options: Array.from({ length: 4 }, () => BLANK_OPTION), accepted: [BLANK_ANSWER] };

/** A new question starts out like the ones that are listed. */
export const blankDraft = ({ subjectId, level, kind }: QuestionFilter): Draft => ({
  ...{
    subjectId: subjectId ?? '',
    level: level ?? 'EASY',
    kind: kind ?? 'SINGLE_CHOICE',
    formatted: false,
    text: '',
  },
  ...{ explanation: null, damage: null, image: null, imageAlt: null, missingImage: null },
  ...BLANK_ROWS,
});

export function draftOf(question: QuestionEntryFragment): Draft {
  const { kind, options, rightAnswers, tolerances } = question;
  const rows = isChoice(kind)
    ? { options: options.map((text) => ({ text, isRight: rightAnswers.includes(text) })) }
    : { accepted: rightAnswers.map((text, index) => ({ text, margin: String(tolerances[index] || '') })) };
  return { ...question, ...BLANK_ROWS, ...rows };
}

// The server refuses a negative margin, which is the right answer to one that is no number.
const toleranceOf = (margin: string): number => (margin.trim() ? (parseNumber(margin) ?? -1) : 0);

/** Rows left blank do not count. */
export function contentOf(draft: Draft): WholeQuestion {
  const { kind, formatted, text, explanation } = draft;
  const options = isChoice(kind) ? draft.options.filter((row) => row.text.trim()) : [];
  const accepted = draft.accepted.filter((row) => row.text.trim());
  return {
    ...{ kind, formatted, text, explanation },
    options: options.map((row) => row.text),
    rightAnswers: (isChoice(kind) ? options.filter((row) => row.isRight) : accepted).map((row) => row.text),
    tolerances: kind === 'NUMBER' ? accepted.map((row) => toleranceOf(row.margin)) : [],
  };
}

/** GraphQL itself would refuse a fraction, without naming the field. */
export function checkedDamage(damage: number | null): number | null {
  if (!isQuestionDamage(damage)) throw new ApiError('The damage is not valid.', 'BAD_DAMAGE', 'damage');
  return damage;
}

export function inputOf(draft: Draft): QuestionInput {
  const { subjectId, level, damage, image, imageAlt, missingImage } = draft;
  return {
    ...contentOf(draft),
    subjectId,
    level,
    imageAlt,
    missingImage,
    damage: checkedDamage(damage),
    imageId: image?.id ?? null,
  };
}
