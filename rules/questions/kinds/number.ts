import { tidied } from '../kind.ts';
import { parseNumber } from '../numbers.ts';
import { typedKind } from '../typed.ts';

export interface NumberBody {
  rightAnswers: string[];
  /** One for each right answer. */
  tolerances: number[];
}

function isWithin(given: number, right: number, tolerance: number): boolean {
  if (tolerance === 0) return given === right;
  // In binary, 1.1 - 1 is a little more than 0.1. This is the most that rounding can add.
  const rounding = 2 * Number.EPSILON * Math.max(Math.abs(given), Math.abs(right), tolerance);
  return Math.abs(given - right) <= tolerance + rounding;
}

export const number = typedKind<NumberBody>({
  bodyOf(written) {
    const rightAnswers = tidied(written.rightAnswers);
    return { rightAnswers, tolerances: rightAnswers.map((_, index) => written.tolerances?.[index] ?? 0) };
  },

  fault: ({ body: { rightAnswers, tolerances } }) =>
    rightAnswers.every((answer) => parseNumber(answer) !== null) && tolerances.every((margin) => margin >= 0)
      ? null
      : ['NOT_A_NUMBER', 'rightAnswers'],

  identity: ({ body }) => body.rightAnswers.map((answer) => answer.replace(',', '.')).sort(),

  whyNotAnAnswer: (typed) => (parseNumber(typed) === null ? 'ANSWER_NOT_A_NUMBER' : null),

  accepts: ({ rightAnswers, tolerances }, typed) =>
    rightAnswers.some((answer, index) =>
      isWithin(parseNumber(typed) ?? NaN, parseNumber(answer) ?? NaN, tolerances[index] ?? 0),
    ),

  gist: (_body, typed) => parseNumber(typed) ?? typed,
});
