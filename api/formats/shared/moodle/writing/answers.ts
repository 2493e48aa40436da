// The answers of a question or of a gap, in the terms in which Moodle marks them.
import { formattedForm, plainText } from '../../../../../rules/questions/formatting.ts';
import type { Gap } from '../../../../../rules/questions/kinds/gaps.ts';
import { fractionIn, inLowestTerms, keyValue, parseNumber } from '../../../../../rules/questions/numbers.ts';
import { fixedOrderOf } from '../../../../../rules/questions/option-order.ts';
import { patternsOf } from '../../../../../rules/questions/spelling.ts';
import type { BankQuestion } from '../../reading.ts';
import { BadEntry, type Warn } from '../../reasons.ts';
import { BLANK, type Weighted } from '../answers.ts';
import { spellingsOf } from '../own-marks.ts';
import { fitsMenu, hasMaths, menuItem } from './html.ts';
import {
  ACCENTS_ALL_OR_NONE,
  FORMATTING_LOST,
  FRACTION_AS_DECIMAL,
  FRACTION_AS_TEXT,
  UNFIT_FOR_MENU,
  UNIT_IN_TEXT,
} from './losses.ts';

export type Part = BankQuestion | Gap;

/** In a multiple choice the right options share 100%, and a wrong one loses it all. */
function weightOf(option: string, { kind, rightAnswers }: Part): number {
  if (kind !== 'MULTIPLE_CHOICE') return rightAnswers.includes(option) ? 100 : 0;
  return rightAnswers.includes(option) ? Number((100 / rightAnswers.length).toFixed(5)) : -100;
}

/** Moodle shuffles every option or none, so one such as "all of the above" holds them all still. */
export function choiceOf(part: Part, formatted: boolean): { options: Weighted[]; shuffles: boolean } {
  const byForm = new Map((part.options ?? []).map((option) => [formattedForm(option, formatted), option]));
  const forms = [...byForm.keys()];
  const fixed = part.keepsOrder ? forms : fixedOrderOf(forms);
  const texts = (fixed ?? forms).map((form) => byForm.get(form) ?? form);
  return { options: texts.map((text) => ({ text, weight: weightOf(text, part) })), shuffles: !fixed };
}

/** Moodle's numbers are decimals only, so a pupil who typed 3/4 would be marked wrong. */
export const isFractionAsText = ({ kind, rightAnswers, tolerances, mustBeSimplified }: Part): boolean =>
  kind === 'NUMBER' &&
  rightAnswers.some((key) => fractionIn(key)) &&
  Boolean(mustBeSimplified || !tolerances?.some((margin) => margin > 0));

/** The usual ways to write a number that the game would accept. */
function writingsOf(key: string, mustBeSimplified: boolean): string[] {
  const value = keyValue(key) ?? 0;
  const hasDecimalForm = Number(value.toPrecision(12)) === value;
  const decimals = [String(value), String(value).replace('.', ',')];
  if (!fractionIn(key)) return decimals;
  const below = Number(key.normalize('NFKC').split(/[/⁄∕]/)[1]);
  const improper = inLowestTerms(`${Math.round(value * below)}/${below}`);
  const [top = 0, bottom = 1] = improper.split('/').map(Number);
  const whole = Math.trunc(top / bottom);
  const mixed = whole !== 0 && bottom > 1 ? [`${whole} ${Math.abs(top % bottom)}/${bottom}`] : [];
  const fractions = [
    ...(mustBeSimplified && !fractionIn(key)?.isSimplified ? [] : [key]),
    improper,
    ...mixed,
  ];
  const spaced = fractions.map((fraction) => fraction.replace(/ ?\/ ?/, ' / '));
  return [...fractions, ...spaced, ...(hasDecimalForm && !mustBeSimplified ? decimals : [])];
}

/** For a TEXT, or a NUMBER that `isFractionAsText`. Moodle goes by the first that fits. */
export function shortAnswersOf(part: Part, warn: Warn): Weighted[] {
  const { rightAnswers } = part;
  const hasWildcards = Boolean(part.hasWildcards);
  if (part.kind === 'NUMBER') {
    warn(FRACTION_AS_TEXT);
    const writings = rightAnswers.flatMap((key) => writingsOf(key, Boolean(part.mustBeSimplified)));
    return [...new Set(writings)].map((text) => ({ text, weight: 100 }));
  }
  if (part.accentsOptional) warn(ACCENTS_ALL_OR_NONE);
  // An exception holds for every answer after it, so those with the fewest go first.
  const keys = [...rightAnswers].sort(
    (one, other) => patternsOf(one, { hasWildcards }).length - patternsOf(other, { hasWildcards }).length,
  );
  const refused = new Set<string>();
  return [...keys, ...keys.flatMap((key) => spellingsOf(key, part))].flatMap((key) => {
    const [pattern = '', ...exceptions] = patternsOf(key, { hasWildcards });
    const fresh = exceptions.filter((exception) => !refused.has(exception));
    for (const exception of fresh) refused.add(exception);
    // Moodle takes a bare * for a wildcard.
    const text = hasWildcards ? pattern : pattern.replaceAll('*', '\\*');
    return [...fresh.map((exception) => ({ text: exception, weight: 0 })), { text, weight: 100 }];
  });
}

export function numbersOf(part: Part, warn: Warn): { value: string; tolerance: number }[] {
  if (part.rightAnswers.some((key) => fractionIn(key))) warn(FRACTION_AS_DECIMAL);
  return part.rightAnswers.map((key, index) => ({
    value:
      parseNumber(key) === null
        ? String(keyValue(key))
        : key
            .replace(/^\+|\s/g, '')
            .replace(/[−–]/g, '-')
            .replace(',', '.'),
    tolerance: part.tolerances?.[index] ?? 0,
  }));
}

/** For where a unit has no place of its own. Moodle puts the field at the text's first blank. */
export function withUnitInText(question: BankQuestion, warn: Warn): BankQuestion {
  if (!question.unit) return question;
  warn(UNIT_IN_TEXT);
  const text = question.text.includes(BLANK) ? question.text : `${question.text}\n${BLANK}`;
  const unit = question.formatted ? formattedForm(question.unit, false) : question.unit;
  return { ...question, unit: null, text: text.replace(/_{5,}/, (blank) => `${blank} (${unit})`) };
}

/** A matching question's rows, with its right-hand items as a menu holds them. A spare has no left. */
export function rowsOf(question: BankQuestion, warn: Warn): { left: string; right: string }[] {
  const { pairs = [], spares = [], formatted } = question;
  const rows = [...pairs, ...spares.map((right) => ({ left: '', right }))];
  const items = [...new Set(rows.map(({ right }) => right))];
  const shown = new Set(items.map((item) => plainText(item, formatted).replace(/\s+/g, ' ').trim()));
  if (shown.size < items.length || items.some((item) => hasMaths(item, formatted)))
    throw new BadEntry(UNFIT_FOR_MENU);
  if (!items.every((item) => fitsMenu(item, formatted))) warn(FORMATTING_LOST);
  return rows.map(({ left, right }) => ({ left, right: menuItem(right, formatted) }));
}

export const bankOf = ({ gaps = [], spares = [] }: BankQuestion): string[] => [
  ...new Set([...gaps.flatMap(({ kind, rightAnswers }) => (kind === 'BANK' ? rightAnswers : [])), ...spares]),
];
