// One character that stands for several keys.
const SPELLED_OUT: Record<string, string> = { '…': '...', ŀ: 'l·', Ŀ: 'L·' };

const PLAIN_KEYS: [plain: string, typographic: RegExp][] = [
  ["'", /[’‘ʼ]/],
  ['"', /[“”„«»]/],
  ['-', /[–—‑‐−]/],
  [' ', /\s/],
  ['·', /[∙•‧⋅]/],
  ['º', /°/],
];

const GRAPHEMES = new Intl.Segmenter();

/** Splits a phrase, or what was typed, into the letters that take one keystroke each. */
export function lettersOf(text: string): string[] {
  const spelledOut = text
    .normalize('NFC')
    .replace(/[…ŀĿ]/g, (character) => SPELLED_OUT[character] ?? character);
  return Array.from(GRAPHEMES.segment(spelledOut), ({ segment }) => segment);
}

/** The key that a keyboard has for a letter: the straight quote for a curly one, and so on. */
export const plainKey = (letter: string): string =>
  PLAIN_KEYS.find(([, typographic]) => typographic.test(letter))?.[0] ?? letter.normalize('NFC');

/** Case and accents count; typography does not. */
export const isSameLetter = (expected: string, typed: string): boolean =>
  plainKey(expected) === plainKey(typed);
