// What a pupil must type for an answer that has no options: a number, with its unit, or a text.
import type { LocalizedText } from '../../locale.ts';
import {
  authorsKey,
  fractionIn,
  isAmbiguous,
  keyInLanguage,
  keyValue,
  readingsOf,
} from '../../questions/numbers.ts';
import { splitMaths } from '../../questions/maths.ts';
import { pictureMark } from '../../questions/placeholders.ts';
import { readAsDecimal, readAsThousands } from '../../questions/remarks.ts';
import { answerFormsOf } from '../alternatives.ts';

export interface TypedAnswer {
  kind: 'NUMBER' | 'TEXT';
  rightAnswers: string[];
  unit?: string;
}

/** A space stands only in a mixed number, around a slash, or before three digits. `007` is a code. */
const NUMBER =
  /^[-+−–]?(?!0\d)(?:(?:\d{1,15} )?\d{1,15} ?\/ ?\d{1,15}|\d{0,15} ?[¼-¾⅐-⅞]|\d{1,3}(?: \d{3}){1,4}(?:[.,]\d+)?|\d[\d.,'’]{0,14})$/;
const UNIT =
  /^(.*?[\d¼-¾⅐-⅞]) ?(%|[€$£]|[°º] ?[CF]|°|(?<= )(?:[kcdm]?m[²³23]?|[km]?g|[mcd]?[lL]|km\/h|m\/s[²2]?|min|[hsNJWVAK]|k[JW]|Hz|Pa|Ω|euros?)|[kcm]m[²³]?|kg|ml)$/;
/** `8 legs` and `x = 5` are answered by their number too. */
const AROUND_NUMBER =
  /^(?:\p{L} ?= ?([-−]?\d[\d.,/]*)|([-−]?\d[\d.,/]*) (?!(?:mil|m[ií]l+[ií]?[oó]|bil+i?[oó]|thousand|hundred|cent[es]|dozen|docen|dotzen))\p{Ll}{3,})$/u;
const LONGEST_NUMBER = 40;

function typedForm(tex: string): string | null {
  const typed = tex
    .replace(
      /(?:(\d) ?)?\\[dt]?frac ?\{(\d+)\} ?\{(\d+)\}/g,
      (_, whole, above, below) => `${whole ? `${whole} ` : ''}${above}/${below}`,
    )
    .replace(/\\(?:text|mathrm)\{([^{}]*)\}|\{(,)\}|\\(%)/g, '$1$2$3')
    .replace(/\^\{(-?\d+)\}/g, '^$1')
    .replace(/\\[ ,;]/g, ' ');
  return /[\\{}_]/.test(typed) ? null : typed.trim();
}

/** With each formula as a keyboard writes it, where there is just one way to. */
export const withoutTex = (answer: string): string =>
  splitMaths(answer)
    .map((part) => (typeof part === 'string' ? part : (typedForm(part.tex) ?? part.source)))
    .join('');

export const isUntypeable = (answer: string): boolean =>
  splitMaths(answer).length > 1 || pictureMark(answer) !== null;

const isNumber = (text: string): boolean => NUMBER.test(text) && readingsOf(text).length > 0;

function keyOf(written: string, language: string, warn: (reason: LocalizedText) => void): string {
  if (!isAmbiguous(written)) return written;
  const [decimal = 0, thousands = 0] = readingsOf(written);
  const key = authorsKey(written, language);
  warn((keyValue(key) === decimal ? readAsDecimal : readAsThousands)(written, thousands));
  return keyInLanguage(key, language);
}

/** An answer without the unit or the currency that it may have. */
export function measureIn(answer: string): { amount: string; unit?: string } {
  if (answer.length > LONGEST_NUMBER) return { amount: answer };
  const [, currency, price] = /^([€$£]) ?(.+)$/.exec(answer) ?? [];
  const [, amount = answer, unit] = UNIT.exec(answer) ?? [];
  return price ? { amount: price, unit: currency } : { amount, unit };
}

export function typedAnswerOf(
  written: string,
  language: string,
  warn: (reason: LocalizedText) => void,
): TypedAnswer {
  const answer = written.replace(/ [✓✔✅]$/u, '').replace(/(?<=[\p{L}\p{N})%]{2}|\d)\.$/u, '');
  if (answer.length > LONGEST_NUMBER) return { kind: 'TEXT', rightAnswers: answerFormsOf(answer) };
  const { amount, unit } = measureIn(answer);
  const numbers = fractionIn(answer) ? [answer] : amount.split(/ (?:or|o) /);
  if (numbers.every(isNumber)) {
    const rightAnswers = numbers.map((number) => keyOf(number, language, warn));
    return { kind: 'NUMBER', rightAnswers, ...(unit && { unit }) };
  }
  const [, solved, counted] = AROUND_NUMBER.exec(answer) ?? [];
  return { kind: 'TEXT', rightAnswers: [...answerFormsOf(answer), ...[solved ?? counted ?? []].flat()] };
}
