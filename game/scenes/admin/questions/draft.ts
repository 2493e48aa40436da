import { isQuestionDamage } from '../../../../rules/content/limits.ts';
import { escapeText, parseFormatted, plainText } from '../../../../rules/questions/formatting.ts';
import { keyInLanguage, looksLikeThousands } from '../../../../rules/questions/numbers.ts';
import {
  type WholeBody,
  withNumberKeys,
  type WrittenQuestion,
} from '../../../../rules/questions/question.ts';
import { ApiError } from '../../../net/client.ts';
import type { QuestionEntryFragment, QuestionInput } from '../../../net/generated/admin.ts';
import type { Asking, Writing } from './kinds/editor.ts';
import { EDITORS } from './kinds/editors.ts';

export interface NewSubject {
  name: string;
  language: string;
}

/** What one new question hands on to the next. */
export type Placing = Pick<QuestionEntryFragment, 'subjectId' | 'level' | 'kind'>;

/** All that the form holds. Its texts are formatted, and `formatted` says whether they were stored so. */
export interface Draft extends Omit<QuestionEntryFragment, 'id' | 'language' | 'body'> {
  /** By name. They are kept apart, so that changing the kind loses nothing and never makes a wrong option right. */
  sheets: Record<string, object>;
  /** The body as it was read, so that a setting that no field shows is saved again. */
  stored: Writing;
  /** It is made when the question is saved, and takes the place of `subjectId`. */
  newSubject: NewSubject | null;
  /** By the passage that each began as, so that looking at another loses nothing. `passage` is the one picked. */
  passageEdits: [passage: string, edit: { typed: string; detach: boolean }][];
  /** Drawn at the first save. It tells the server one that is sent again, even after a reload. */
  saveKey: string | null;
}

type Texts = Writing & Pick<WrittenQuestion, 'kind' | 'text' | 'explanation'>;

/** With each text that `formatted` applies to rewritten. What pupils type is always plain. */
function withShownTexts<Question extends Texts>(
  question: Question,
  rewrite: (text: string) => string,
): Question {
  const all = (texts?: string[] | null): string[] | undefined => texts?.map(rewrite);
  const isTyped = (kind: string): boolean => kind === 'TEXT' || kind === 'NUMBER';
  const answers = <One extends Pick<Writing, 'options' | 'rightAnswers'> & { kind: string }>(
    one: One,
  ): One =>
    isTyped(one.kind) ? one : { ...one, options: all(one.options), rightAnswers: all(one.rightAnswers) };
  const { kind, text, explanation, pairs, gaps, spares } = question;
  return {
    ...answers(question),
    text: rewrite(text),
    explanation: explanation && rewrite(explanation),
    pairs: pairs?.map(({ left, right }) => ({ left: rewrite(left), right: rewrite(right) })),
    gaps: gaps?.map(answers),
    spares: isTyped(kind) ? spares : all(spares),
  };
}

export function shownTextsOf(question: Texts): string[] {
  const texts: string[] = [];
  withShownTexts(question, (text) => (texts.push(text), text));
  return texts;
}

const UNWRITTEN = {
  newSubject: null,
  passageEdits: [],
  saveKey: null,
};

export const blankDraft = ({ subjectId, level, kind }: Placing): Draft => ({
  ...{ subjectId, level, kind, formatted: false, text: '', explanation: null, damage: null },
  ...{ image: null, imageAlt: null, passage: null, sound: null, transcript: null },
  ...{ missingImage: null, missingMedia: null, awaitsKey: false, version: '' },
  ...{ sheets: {}, stored: {}, ...UNWRITTEN },
});

export function draftOf({ body, ...question }: QuestionEntryFragment): Draft {
  const editor = EDITORS[question.kind];
  // A field that the query leaves out would be lost by a duplicate.
  const stored = body satisfies Record<keyof WholeBody, unknown>;
  const whole = withShownTexts({ ...question, ...stored }, (text) =>
    question.formatted ? text : escapeText(text),
  );
  return {
    ...{ ...question, text: whole.text, explanation: whole.explanation },
    ...{ stored, sheets: { [editor.sheetName]: editor.sheetOf(whole) }, ...UNWRITTEN },
  };
}

/** Whether nothing has been written in it, wherever it is placed. */
export const isBlank = ({
  text,
  explanation,
  image,
  sound,
  passageEdits,
  sheets,
  newSubject,
}: Draft): boolean =>
  !(text || explanation || image || sound || newSubject?.name || passageEdits.length > 0) &&
  Object.values(EDITORS).every(
    (editor) =>
      JSON.stringify(sheets[editor.sheetName] ?? editor.sheetOf({})) === JSON.stringify(editor.sheetOf({})),
  );

export const sheetOf = ({ kind, sheets }: Draft): object =>
  sheets[EDITORS[kind].sheetName] ?? EDITORS[kind].sheetOf({});

export const sheetsWith = (draft: Draft, change: object): Draft['sheets'] => ({
  ...draft.sheets,
  [EDITORS[draft.kind].sheetName]: { ...sheetOf(draft), ...change },
});

export const askingOf = ({ text }: Draft, language: string): Asking => ({ text, language });

export function writingOf(draft: Draft, language: string): WrittenQuestion & Writing {
  const { kind, text, explanation, stored } = draft;
  const own = EDITORS[kind].written(sheetOf(draft), askingOf(draft, language));
  return { ...stored, kind, formatted: true, text, explanation, ...own };
}

/** GraphQL itself would refuse a fraction, without naming the field. */
export function checkedDamage(damage: number | null): number | null {
  if (!isQuestionDamage(damage)) throw new ApiError('The damage is not valid.', 'BAD_DAMAGE', 'damage');
  return damage;
}

const hasTags = (formatted: string): boolean =>
  parseFormatted(formatted).some((node) => typeof node !== 'string');

export function inputOf(draft: Draft, language: string, isNew: boolean): QuestionInput {
  const { subjectId, level, damage, image, imageAlt, sound, transcript } = draft;
  const { missingImage, missingMedia, awaitsKey } = draft;
  const written = writingOf(draft, language);
  delete written.optionImageUrls;
  const formatted = draft.formatted || shownTextsOf(written).some(hasTags);
  // The server has not seen a duplicate's keys, and would read them as an author's.
  const keepingValue = (key: string): string =>
    isNew && looksLikeThousands(key, language) ? keyInLanguage(key, language) : key;
  return {
    ...withNumberKeys(
      formatted ? written : withShownTexts(written, (text) => plainText(text, true)),
      keepingValue,
    ),
    ...{ subjectId, level, formatted, imageAlt, transcript, missingImage, missingMedia, awaitsKey },
    soundId: sound?.id ?? null,
    damage: checkedDamage(damage),
    imageId: image?.id ?? null,
  };
}
