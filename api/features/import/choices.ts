import { MAX_SUBJECT_NAME_LENGTH } from '../../../rules/content/limits.ts';
import type { Level } from '../../../rules/level.ts';
import type { Written } from '../../../rules/questions/kind.ts';
import type { WrittenQuestion } from '../../../rules/questions/question.ts';
import type { ColumnRole, ReadOptions } from '../../formats/shared/reading.ts';
import { checkedLanguage, checkedText, oneLine } from '../../platform/checks.ts';

const MAX_FILE_NAME_LENGTH = 255;

/** A change to a question as it was read. `index` is its place in the reading. */
export interface Correction
  extends Omit<WrittenQuestion, 'kind' | 'text'>, Written<Pick<WrittenQuestion, 'kind' | 'text'>> {
  index: number;
  leaveOut?: boolean | null;
}

/** What the person importing decides. `subject`, `language` and `level` overrule the file's own. */
export interface Choices {
  fileName: string;
  /** The language of reasons, and of entries whose language nobody names. */
  locale: ReadOptions['reasonsIn'];
  /** Lets the words of those entries overrule `locale`. */
  guessesLanguage?: boolean;
  /** Lets in a phrase that its language's keyboard cannot type, as from an export. */
  keepsEveryPhrase?: boolean;
  subject?: string | null;
  language?: string | null;
  level?: Level | null;
  firstOptionIsRight?: boolean | null;
  columns?: ColumnRole[] | null;
  sheets?: ReadOptions['sheets'] | null;
  readAs?: ReadOptions['readAs'] | null;
  wordList?: ReadOptions['wordList'] | null;
  corrections?: Correction[] | null;
}

export const subjectName = (text: string | null | undefined): string =>
  oneLine(oneLine(text ?? '').slice(0, MAX_SUBJECT_NAME_LENGTH));

export function checkedChoices(choices: Choices): Choices {
  const { fileName, subject, language, wordList } = choices;
  checkedText('fileName', fileName, MAX_FILE_NAME_LENGTH);
  if (subject?.trim()) checkedText('subject', subject, MAX_SUBJECT_NAME_LENGTH);
  const checked = (tag: string | null | undefined): string | null => (tag ? checkedLanguage(tag) : null);
  return {
    ...choices,
    language: checked(language),
    wordList: wordList && { ...wordList, left: checked(wordList.left), right: checked(wordList.right) },
  };
}
