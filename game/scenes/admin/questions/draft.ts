import { isQuestionDamage } from '../../../../rules/content/limits.ts';
import { keyInLanguage, looksLikeThousands } from '../../../../rules/questions/numbers.ts';
import {
  type WholeBody,
  withNumberKeys,
  type WrittenQuestion,
} from '../../../../rules/questions/question.ts';
import { ApiError } from '../../../net/client.ts';
import type { QuestionEntryFragment, QuestionFilter, QuestionInput } from '../../../net/generated/admin.ts';
import type { Asking, Writing } from './kinds/editor.ts';
import { EDITORS } from './kinds/editors.ts';

export interface Draft extends Omit<QuestionEntryFragment, 'id' | 'language' | 'body'> {
  /** By name. They are kept apart, so that changing the kind loses nothing and never makes a wrong option right. */
  sheets: Record<string, object>;
  /** The body as it was read, so that a setting that no field shows is saved again. */
  stored: Writing;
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
  ...{ passage: null, sound: null, transcript: null },
  ...{ missingMedia: null, awaitsKey: false, version: '' },
  sheets: {},
  stored: {},
});

export function draftOf({ body, ...question }: QuestionEntryFragment): Draft {
  const editor = EDITORS[question.kind];
  // A field that the query leaves out would be lost by a duplicate.
  const stored = body satisfies Record<keyof WholeBody, unknown>;
  return { ...question, stored, sheets: { [editor.sheetName]: editor.sheetOf({ ...question, ...stored }) } };
}

export const sheetOf = ({ kind, sheets }: Draft): object =>
  sheets[EDITORS[kind].sheetName] ?? EDITORS[kind].sheetOf({});

export const sheetsWith = (draft: Draft, change: object): Draft['sheets'] => ({
  ...draft.sheets,
  [EDITORS[draft.kind].sheetName]: { ...sheetOf(draft), ...change },
});

export const askingOf = ({ text, formatted }: Draft, language: string): Asking => ({
  text,
  formatted,
  language,
});

export function writingOf(draft: Draft, language: string): WrittenQuestion & Writing {
  const { kind, formatted, text, explanation, passage, stored } = draft;
  const own = EDITORS[kind].written(sheetOf(draft), askingOf(draft, language));
  return { ...stored, kind, formatted, text, explanation, passage, ...own };
}

/** GraphQL itself would refuse a fraction, without naming the field. */
export function checkedDamage(damage: number | null): number | null {
  if (!isQuestionDamage(damage)) throw new ApiError('The damage is not valid.', 'BAD_DAMAGE', 'damage');
  return damage;
}

export function inputOf(draft: Draft, language: string, isNew: boolean): QuestionInput {
  const { subjectId, level, damage, image, imageAlt, missingImage, sound, transcript } = draft;
  const written = writingOf(draft, language);
  delete written.optionImageUrls;
  // The server has not seen a duplicate's keys, and would read them as an author's.
  const keepingValue = (key: string): string =>
    isNew && looksLikeThousands(key, language) ? keyInLanguage(key, language) : key;
  return {
    ...withNumberKeys(written, keepingValue),
    ...{ subjectId, level, imageAlt, missingImage, transcript },
    soundId: sound?.id ?? null,
    damage: checkedDamage(damage),
    imageId: image?.id ?? null,
  };
}
