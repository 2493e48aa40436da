import { plainText } from './formatting.ts';

export const QUESTION_KINDS = ['SINGLE_CHOICE', 'MULTIPLE_CHOICE', 'TEXT', 'NUMBER'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export const MAX_OPTIONS = 10;
export const MAX_TEXT_LENGTH = 4_000;

/** What is asked and what is right, wherever the question comes from. */
export interface QuestionContent {
  kind: QuestionKind;
  /** Whether the text, the explanation and a choice's options and right answers are formatted text. */
  formatted: boolean;
  text: string;
  /** In the author's order; empty for TEXT and NUMBER. */
  options: string[];
  /** Some of the options, or the accepted answers. */
  rightAnswers: string[];
  /** One for each right answer of a NUMBER; otherwise empty. */
  tolerances: number[];
  explanation: string | null;
}

export const isChoice = (kind: QuestionKind): boolean =>
  kind === 'SINGLE_CHOICE' || kind === 'MULTIPLE_CHOICE';

/** Reads a decimal comma or point. Null when it is not a number. */
export function parseNumber(typed: string): number | null {
  const text = typed.replace(/\s/g, '').replaceAll('−', '-').replace(',', '.');
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : null;
}

export const QUESTION_FAULTS = {
  TEXT_EMPTY: 'The question has no text.',
  TEXT_TOO_LONG: `A text is longer than ${MAX_TEXT_LENGTH} characters.`,
  TEXT_UNSTORABLE: 'A text has control characters.',
  OPTION_COUNT: `A choice has 2 to ${MAX_OPTIONS} options.`,
  OPTION_EMPTY: 'An option or an answer is empty.',
  OPTION_REPEATED: 'Two options are the same.',
  NO_RIGHT_ANSWER: 'No answer is marked as right.',
  RIGHT_ANSWER_UNKNOWN: 'A right answer is not one of the options.',
  SEVERAL_RIGHT_ANSWERS: 'A single choice has exactly one right answer.',
  NOT_A_NUMBER: 'An answer or its tolerance is not a number.',
} as const;
export type QuestionFault = keyof typeof QUESTION_FAULTS;

export const isStorable = (text: string): boolean => !/[^\P{Cc}\t\n]|\p{Cs}/u.test(text);

/** The first reason why a question cannot be played. Every way into the bank goes through this. */
export function questionFault(question: QuestionContent): QuestionFault | null {
  const { kind, formatted, text, options, rightAnswers, tolerances, explanation } = question;
  const isBlankAnswer = (answer: string): boolean =>
    plainText(answer, formatted && isChoice(kind)).trim() === '';
  const texts = [text, explanation ?? '', ...options, ...rightAnswers];
  if (texts.some(({ length }) => length > MAX_TEXT_LENGTH)) return 'TEXT_TOO_LONG';
  if (plainText(text, formatted).trim() === '') return 'TEXT_EMPTY';
  if (!texts.every(isStorable)) return 'TEXT_UNSTORABLE';
  if (isChoice(kind) ? options.length < 2 || options.length > MAX_OPTIONS : options.length > 0)
    return 'OPTION_COUNT';
  if ([...options, ...rightAnswers].some(isBlankAnswer)) return 'OPTION_EMPTY';
  if (new Set(options).size < options.length) return 'OPTION_REPEATED';
  if (rightAnswers.length === 0) return 'NO_RIGHT_ANSWER';
  if (isChoice(kind) && !rightAnswers.every((answer) => options.includes(answer)))
    return 'RIGHT_ANSWER_UNKNOWN';
  if (kind === 'SINGLE_CHOICE' && rightAnswers.length > 1) return 'SEVERAL_RIGHT_ANSWERS';
  const isNumeric = (answer: string, index: number): boolean =>
    parseNumber(answer) !== null && (tolerances[index] ?? -1) >= 0;
  return kind === 'NUMBER' && !rightAnswers.every(isNumeric) ? 'NOT_A_NUMBER' : null;
}
