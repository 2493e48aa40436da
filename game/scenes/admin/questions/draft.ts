import { isQuestionDamage } from '../../../../rules/content/limits.ts';
import type { WholeQuestion } from '../../../../rules/questions/question.ts';
import { ApiError } from '../../../net/client.ts';
import type { QuestionEntryFragment, QuestionFilter, QuestionInput } from '../../../net/generated/admin.ts';
import { EDITORS } from './kinds/editors.ts';

export interface Draft extends Omit<
  QuestionEntryFragment,
  'id' | 'language' | 'options' | 'rightAnswers' | 'tolerances'
> {
  /** By name. They are kept apart, so that changing the kind loses nothing and never makes a wrong option right. */
  sheets: Record<string, object>;
}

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
  sheets: {},
});

export function draftOf(question: QuestionEntryFragment): Draft {
  const editor = EDITORS[question.kind];
  return { ...question, sheets: { [editor.sheetName]: editor.sheetOf(question) } };
}

export const sheetOf = ({ kind, sheets }: Draft): object =>
  sheets[EDITORS[kind].sheetName] ?? EDITORS[kind].sheetOf({});

export const sheetsWith = (draft: Draft, change: object): Draft['sheets'] => ({
  ...draft.sheets,
  [EDITORS[draft.kind].sheetName]: { ...sheetOf(draft), ...change },
});

export function contentOf(draft: Draft): WholeQuestion {
  const { kind, formatted, text, explanation } = draft;
  const { options, rightAnswers, tolerances } = EDITORS[kind].written(sheetOf(draft));
  return {
    ...{ kind, formatted, text, explanation },
    ...{ options: options ?? [], rightAnswers: rightAnswers ?? [], tolerances: tolerances ?? [] },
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
