// What the reader of pasted text takes and gives.
import type { LocalizedText } from '../locale.ts';
import type { WrittenQuestion } from '../questions/question.ts';

export interface Style {
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  highlight?: boolean;
  /** Any name for it, and none for the usual one. */
  colour?: string;
  sub?: boolean;
  sup?: boolean;
  code?: boolean;
  /** Stands for something of the caller's, such as a picture. Its run's text is ignored. */
  attachment?: number;
}

export interface Run extends Style {
  /** Plain text, with no line breaks. */
  text: string;
}

/** A line of a document. A table's row is one line, with a tab between cells. */
export interface DocumentLine {
  line: number;
  /** What automatic numbering draws before it: `1.`, `a)` or `•`. */
  label?: string;
  isHeading?: boolean;
  runs: Run[];
}

export type Direction = 'LEFT_TO_RIGHT' | 'RIGHT_TO_LEFT' | 'BOTH';

/** What the person says, in place of what the text suggests. Languages are BCP 47 tags. */
export interface PasteOptions {
  readAs?: 'QUESTIONS' | 'WORD_LIST';
  language?: string;
  /** For a text whose words do not tell its language. */
  usualLanguage: string;
  wordList?: { left?: string | null; right?: string | null; direction?: Direction | null };
}

export interface PastedQuestion {
  line: number;
  lastLine: number;
  /** Number keys are as they are stored: `1.500` has been settled. */
  question: WrittenQuestion;
  /** It has no right answer yet, and is a draft. */
  awaitsKey: boolean;
  /** What stands in its text for a picture that did not come with it, which makes it a draft. */
  missingImage?: string;
  /** The same for a sound, a video or an option's picture. */
  missingMedia?: string;
  /** Null when nothing tells it. */
  language: string | null;
  /** Those found in its text or its passage, and in each of its options. */
  attachments?: { text: number[]; options: number[][] };
}

export interface PasteNote {
  line: number;
  /** SKIPPED is a question or a pair that is lost, and UNUSED a line that is none, such as an instruction. */
  kind: 'SKIPPED' | 'UNUSED' | 'WARNING';
  reason: LocalizedText;
}

export interface WordList {
  left: string | null;
  right: string | null;
  header: [left: string, right: string] | null;
  /** Empty when the pairs came as cells. */
  separator: string;
  /** Unless one is chosen, a list of definitions asks for its terms, and any other goes left to right. */
  direction: Direction;
  hasDefinitions: boolean;
  pairs: number;
}

export interface Paste {
  /** Null for a text that is empty, or prose: a note then says so. */
  readAs: 'QUESTIONS' | 'WORD_LIST' | null;
  title: string | null;
  /** The one chosen, or else the one that a test's words tell. */
  language: string | null;
  questions: PastedQuestion[];
  /** In the order of their lines. */
  notes: PasteNote[];
  wordList: WordList | null;
}

/** A row of a sheet or of a list. */
export interface Pair {
  line: number;
  left: string;
  right: string;
}
