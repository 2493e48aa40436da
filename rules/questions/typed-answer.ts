import {
  isStorable,
  MAX_TEXT_LENGTH,
  parseNumber,
  type QuestionContent,
  type QuestionKind,
} from './question.ts';

export function whyNotAnAnswer(
  kind: QuestionKind,
  typed: string,
): 'ANSWER_NOT_TYPED' | 'ANSWER_NOT_A_NUMBER' | null {
  if (typed.trim() === '' || typed.length > MAX_TEXT_LENGTH || !isStorable(typed)) return 'ANSWER_NOT_TYPED';
  return kind === 'NUMBER' && parseNumber(typed) === null ? 'ANSWER_NOT_A_NUMBER' : null;
}

// Phones curl an apostrophe unasked, and some keyboards send an accent apart from its letter.
export const comparable = (text: string): string =>
  text.trim().toLowerCase().normalize('NFC').replaceAll('’', "'");

function isWithin(given: number, right: number, tolerance: number): boolean {
  if (tolerance === 0) return given === right;
  // In binary, 1.1 - 1 is a little more than 0.1. This is the most that rounding can add.
  const rounding = 2 * Number.EPSILON * Math.max(Math.abs(given), Math.abs(right), tolerance);
  return Math.abs(given - right) <= tolerance + rounding;
}

export function isAccepted({ kind, rightAnswers, tolerances }: QuestionContent, typed: string): boolean {
  return rightAnswers.some((answer, index) =>
    kind === 'NUMBER'
      ? isWithin(parseNumber(typed) ?? NaN, parseNumber(answer) ?? NaN, tolerances[index] ?? 0)
      : comparable(typed) === comparable(answer),
  );
}
