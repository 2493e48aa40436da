// Numbers as people write them. `1.500` and `1,500` have two readings. A pupil gets the one that fits; an author's is
// settled when it is saved, so that in a stored key a lone point or comma is always decimal.
import { inUsualSigns } from './spelling.ts';

/** Reads a decimal comma or point, and nothing else. Null when it is not a number. */
export function parseNumber(typed: string): number | null {
  const text = typed.replace(/\s/g, '').replace(/[−–]/g, '-').replace(',', '.');
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : null;
}

const GROUPED = /^([+-]?[1-9]\d{0,2}([.,'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,'](\d+))?$/;
const FRACTION = /^([+-]?) ?(?:(\d+) )?(\d+) ?\/ ?(\d+)$/;

const simplified = (typed: string): string =>
  inUsualSigns(typed)
    .replace(/[¼-¾⅐-⅞]/g, (vulgar) => ` ${vulgar.normalize('NFKC')}`)
    .replace(/[⁄∕]/g, '/')
    .replace(/\s+/g, ' ')
    .trim()
    // A full stop ends the answer, but 0.3... goes on.
    .replace(/(?<=\d)\.$/, '');

export interface Fraction {
  value: number;
  isSimplified: boolean;
}

const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));

export function fractionIn(typed: string): Fraction | null {
  const [, sign, ...terms] = FRACTION.exec(simplified(typed)) ?? [];
  const [whole = 0, above = 0, below = 0] = terms.map((term = '0') => Number(term));
  const value = ((sign === '-' ? -1 : 1) * (whole * below + above)) / below;
  if (!Number.isFinite(value) || !Number.isFinite(below)) return null;
  return {
    value,
    isSimplified: below > 1 && divisorOf(above, below) === 1 && (whole === 0 || above < below),
  };
}

/** A fraction that is not in its lowest terms, in them. Anything else stays as it is. */
export function inLowestTerms(written: string): string {
  const fraction = fractionIn(written);
  if (!fraction || fraction.isSimplified) return written;
  const below = Number(simplified(written).split('/')[1]);
  const above = Math.round(fraction.value * below);
  const divisor = divisorOf(Math.abs(above), below);
  return below === divisor ? `${above / divisor}` : `${above / divisor}/${below / divisor}`;
}

/** Every value that it can stand for, the decimal reading first. Spain also writes a decimal as 3'5. */
export function readingsOf(typed: string): number[] {
  const fraction = fractionIn(typed);
  if (fraction) return [fraction.value];
  const text = simplified(typed).replaceAll(' ', '');
  const [, whole, , decimals = '0'] = GROUPED.exec(text) ?? [];
  const grouped = whole && parseNumber(`${whole.replace(/[.,']/g, '')}.${decimals}`);
  return [parseNumber(text.replace(/(?<=\d)'(?=\d)/, '.')), grouped].filter(
    (value) => typeof value === 'number',
  );
}

/** The value of a stored key. */
export const keyValue = (key: string): number | null => readingsOf(key)[0] ?? null;

export const isAmbiguous = (written: string): boolean => readingsOf(written).length > 1;

function marksOf(language: string): { group: string; decimal: string } {
  const parts = new Intl.NumberFormat(language || 'en', { numberingSystem: 'latn' }).formatToParts(10_000.5);
  const mark = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
  return { group: mark('group'), decimal: mark('decimal') };
}

/** Whether a reader of the language takes its one mark for that of thousands. */
export const looksLikeThousands = (written: string, language: string): boolean =>
  isAmbiguous(written) && written.includes(marksOf(language).group);

/** The key to store for what an author wrote. */
export const authorsKey = (written: string, language: string): string =>
  looksLikeThousands(written, language) ? written.replace(marksOf(language).group, '') : written;

/** A stored key with the language's decimal mark, which no author's rule would read otherwise. */
export function keyInLanguage(key: string, language: string): string {
  const isDecimal = parseNumber(key) !== null;
  return isDecimal ? key.replace(/[.,]/, marksOf(language).decimal === ',' ? ',' : '.') : key;
}
