import { isWithin, type Range } from '../../rules/battle/ranges.ts';
import { canonicalLanguage, isLanguage } from '../../rules/locale.ts';
import { isStorable, tidy } from '../../rules/questions/faults.ts';
import { Failure, invalid } from './errors.ts';
import { MAX_PAGE } from './limits/prices.ts';

/** One line that the database can hold. */
export const oneLine = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')
    .trim();

export function checkedText(field: string, typed: string, maxLength: number): string {
  const text = tidy(typed);
  if (!text) throw new Failure('TEXT_EMPTY', { field });
  if (text.length > maxLength) throw new Failure('TEXT_TOO_LONG', { field });
  if (!isStorable(text)) throw new Failure('TEXT_UNSTORABLE', { field });
  return text;
}

export function checkedLanguage(tag: string): string {
  const language = canonicalLanguage(tag.trim());
  if (!isLanguage(language)) throw new Failure('BAD_LANGUAGE');
  return language;
}

export function checkedNumber(field: string, value: number | null, range: Range): number {
  if (value !== null && isWithin(value, range)) return value;
  throw new Failure('OUT_OF_RANGE', {
    field,
    message: `Use a whole number from ${range.min} to ${range.max}.`,
  });
}

/** The generated types make these optional, although GraphQL has filled in their defaults. */
export interface Paging {
  first: number;
  offset: number;
}

export function checkPage(first: number, offset: number): void {
  if (first < 1 || first > MAX_PAGE) throw invalid('first', `Ask for 1 to ${MAX_PAGE} at a time.`);
  if (offset < 0) throw invalid('offset', 'The offset cannot be negative.');
}
