// How the items of a list are counted, under the names that HTML gives the ways.

export type Counting = '1' | 'a' | 'A' | 'i' | 'I';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
// prettier-ignore
const NUMERALS = Object.entries({
  m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1,
});
const MAX_ROMAN = 3999;

function roman(count: number): string {
  const [numeral, value] = NUMERALS.find(([, worth]) => worth <= count) ?? [];
  return numeral && value ? numeral + roman(count - value) : '';
}

const letters = (count: number): string =>
  count > 0
    ? letters(Math.floor((count - 1) / ALPHABET.length)) + ALPHABET.charAt((count - 1) % ALPHABET.length)
    : '';

export function ordinal(count: number, counting: Counting): string {
  if (counting === '1' || count < 1 || count > MAX_ROMAN) return String(count);
  const written = counting.toLowerCase() === 'a' ? letters(count) : roman(count);
  return counting === counting.toUpperCase() ? written.toUpperCase() : written;
}
