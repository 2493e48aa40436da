import { MAX_UNIT_LENGTH, textFault, tidy } from '../faults.ts';
import { switchesOf, tidied } from '../kind.ts';
import { fractionIn, inLowestTerms, keyValue, readingsOf } from '../numbers.ts';
import { comparable } from '../spelling.ts';
import { typedKind } from '../typed.ts';

export interface NumberBody {
  /** Decimals or fractions. A lone point or comma is decimal. */
  rightAnswers: string[];
  /** One for each right answer. */
  tolerances: number[];
  /** Stands beside the field, and may be typed too. */
  unit?: string | null;
  /** A fraction must be in its lowest terms, and a decimal does not stand for one. */
  mustBeSimplified?: boolean;
}

function isWithin(given: number, right: number, tolerance: number): boolean {
  if (tolerance === 0) return given === right;
  // In binary, 1.1 - 1 is a little more than 0.1. This is the most that rounding can add.
  const rounding = 2 * Number.EPSILON * Math.max(Math.abs(given), Math.abs(right), tolerance);
  return Math.abs(given - right) <= tolerance + rounding;
}

/** The unit may come first, as a currency does in English. */
export function withoutUnit(typed: string, unit: string | null | undefined): string {
  // Only the space in 1 1/2 matters.
  const [whole = '', own] = [typed, unit ?? ''].map((text) =>
    comparable(text, {}).replace(/(?<!\d) | (?!\d)/g, ''),
  );
  if (!own) return typed;
  if (whole.endsWith(own)) return whole.slice(0, -own.length);
  // A temperature is often written without its scale.
  if (own.startsWith('°') && whole.endsWith('°')) return whole.slice(0, -1);
  return whole.replace(/^-/, '').startsWith(own) ? whole.replace(own, '') : typed;
}

export const withUnit = (typed: string, unit: string | null | undefined): string =>
  unit && withoutUnit(typed, unit) === typed ? `${typed} ${unit}` : typed;

/** The value that is right, if any is. Otherwise the first that it could be. */
export function readAs(
  { rightAnswers, tolerances, unit }: NumberBody,
  typed: string,
): { value?: number; key?: string } {
  const readings = readingsOf(withoutUnit(typed, unit));
  for (const value of readings) {
    const key = rightAnswers.find((one, index) =>
      isWithin(value, keyValue(one) ?? NaN, tolerances[index] ?? 0),
    );
    if (key) return { value, key };
  }
  return { value: readings[0] };
}

function accepts(body: NumberBody, typed: string): boolean {
  const { value, key } = readAs(body, typed);
  if (!key || !body.mustBeSimplified) return key !== undefined;
  return (
    fractionIn(withoutUnit(typed, body.unit))?.isSimplified ?? (Number.isInteger(value) || !fractionIn(key))
  );
}

export const number = typedKind<NumberBody>({
  bodyOf(written) {
    const rightAnswers = tidied(written.rightAnswers);
    const unit = tidy(written.unit ?? '');
    return {
      rightAnswers,
      tolerances: rightAnswers.map((_, index) => written.tolerances?.[index] ?? 0),
      ...(unit && { unit }),
      ...switchesOf(written, 'mustBeSimplified'),
    };
  },

  fault: ({ body: { rightAnswers, tolerances, unit } }) =>
    rightAnswers.every((answer) => keyValue(answer) !== null) && tolerances.every((margin) => margin >= 0)
      ? textFault('unit', [unit ?? ''], [MAX_UNIT_LENGTH, 'UNIT_TOO_LONG'])
      : ['NOT_A_NUMBER', 'rightAnswers'],

  identity: ({ body }) => [body.rightAnswers.map(keyValue).sort(), body.unit],

  deal: ({ body: { unit } }) => ({ options: [], ...(unit && { unit }) }),

  whyNotAnAnswer: (typed, { unit }) =>
    readingsOf(withoutUnit(typed, unit)).length > 0 ? null : 'ANSWER_NOT_A_NUMBER',

  accepts,

  slipIn: (body, typed) => (readAs(body, typed).key ? 'NOT_SIMPLIFIED' : null),

  shown: ({ rightAnswers, tolerances, unit, mustBeSimplified }) =>
    rightAnswers.map((key, index) => ({
      text: mustBeSimplified ? inLowestTerms(key) : key,
      measure: { tolerance: tolerances[index] ?? 0, unit },
    })),

  gist: (body, typed) => `${accepts(body, typed)} ${readAs(body, typed).value ?? typed}`,
});
