// When two typed texts are the same answer.

export interface Strictness {
  caseCounts?: boolean;
  /** Spaces, punctuation and symbols must be those of the key. */
  isExact?: boolean;
  accentsOptional?: boolean;
  /** In the key, `*` stands for anything and `\*` for an asterisk, and ` ≠ ` adds an exception. */
  hasWildcards?: boolean;
}

const digitsOf = (scripted: string): string => scripted.normalize('NFKC').replaceAll('−', '-');

type Variant = [RegExp, (found: string) => string];

/** Signs that look alike, in a text or in a number. */
const LOOKALIKES: Variant[] = [
  [/[\u00ad\u200b\u200e\u200f\u2060]/g, () => ''],
  // Full-width forms, ligatures, and a few units' own signs.
  [/[！-～ﬀ-ﬆµ℃℉]/g, (sign) => sign.normalize('NFKC')],
  [/\s+/g, () => ' '],
  [/[’‘´ʼ`′]/g, () => "'"],
  [/[‐‑‒–—−]/g, () => '-'],
  // A Spanish keyboard has º and no degree sign.
  [/º/g, () => '°'],
];

const rewritten = (text: string, variants: Variant[]): string =>
  variants.reduce((so, [variant, usual]) => so.replace(variant, usual), text);

export const inUsualSigns = (typed: string): string => rewritten(typed, LOOKALIKES);

/** What keyboards and word processors write in several ways. */
const VARIANTS: Variant[] = [
  ...LOOKALIKES,
  [/×/g, () => 'x'],
  [/[œŒ]/g, (letter) => (letter === 'œ' ? 'oe' : 'Oe')],
  [/[“”„«»]/g, () => '"'],
  [/…/g, () => '...'],
  [/[ŀĿ]·?/g, (letter) => (letter.startsWith('ŀ') ? 'l·' : 'L·')],
  [/(?<=l)[.•∙⋅‧](?=l)/gi, () => '·'],
  // H2O is H₂O and m2 is m², but 102 is not 10², nor x-1 x⁻¹.
  [/(?<=\d)[₀-₉]+/g, (scripted) => `_${digitsOf(scripted)}`],
  [/[₀-₉]+/g, digitsOf],
  [/[⁰¹²³⁴-⁹⁺⁻]+/g, (scripted) => `^${digitsOf(scripted)}`],
  [/(?<=[\p{L})])\^(?=\d|[+-](?!\d))/gu, () => ''],
  [/^[ ¿¡]+|(?<![ .!?])[ .!?]+$/g, () => ''],
];

/** Spaces that change no meaning. Those of `ls -l`, `cd /` and `1, 5` do. */
const IDLE_SPACES: Variant[] = [
  [/ [-/] |(?<=\d) x (?=\d)| ?[+=<>÷^] ?/g, (sign) => sign.trim()],
  [/ (?=[,;:!?()\]"%°])|(?<=[;:'()["°]|(?<!\d),) |(?<=,) (?!\d)/g, () => ''],
];

// Not the tilde or the cedilla: ñ and ç are letters of their own.
const ACCENTS = /[\u0300-\u0302\u0308]/g;

export function comparable(typed: string, { caseCounts, isExact, accentsOptional }: Strictness): string {
  let text = typed.trim().normalize('NFC');
  if (!isExact) text = rewritten(text, VARIANTS);
  if (accentsOptional) text = text.normalize('NFD').replace(ACCENTS, '').normalize('NFC');
  return caseCounts ? text : text.toLowerCase();
}

/** Knuth, Morris and Pratt's search, which never goes back in the text. Gives where the piece ends, or Infinity. */
function endOf(piece: ArrayLike<string>, text: ArrayLike<string>, from: number): number {
  const borders = [0];
  const extended = (length: number, next: string | undefined): number => {
    while (length > 0 && piece[length] !== next) length = borders[length - 1] ?? 0;
    return piece[length] === next ? length + 1 : 0;
  };
  for (let at = 1; at < piece.length; at++) borders.push(extended(borders[at - 1] ?? 0, piece[at]));
  let at = from;
  for (let matched = 0; matched < piece.length; matched = extended(matched, text[at++]))
    if (at >= text.length) return Infinity;
  return at;
}

/** Whether the text is these pieces, with anything between them. It takes linear time. */
export function fitsPieces(pieces: ArrayLike<string>[], text: ArrayLike<string>): boolean {
  const [first = '', ...middle] = pieces;
  const last = middle.pop();
  const standsAt = (piece: ArrayLike<string>, start: number): boolean =>
    Array.from(piece).every((letter, at) => letter === text[start + at]);
  if (last === undefined) return first.length === text.length && standsAt(first, 0);
  const end = middle.reduce((at, piece) => endOf(piece, text, at), first.length);
  return end + last.length <= text.length && standsAt(first, 0) && standsAt(last, text.length - last.length);
}

/** What lies between a key's wildcards. */
export const piecesOf = (key: string, { hasWildcards }: Strictness): string[] =>
  hasWildcards ? key.split(/(?<!\\)\*/).map((piece) => piece.replaceAll('\\*', '*')) : [key];

const EXCEPT = ' ≠ ';

/** What a key accepts and then its exceptions, as in `*int ≠ unsigned int`. `\≠` is the sign itself. */
export const patternsOf = (key: string, { hasWildcards }: Strictness): string[] =>
  hasWildcards ? key.split(EXCEPT).map((pattern) => pattern.replaceAll('\\≠', '≠')) : [key];

/** The inverse of `patternsOf`. */
export const keyOfPatterns = (patterns: string[]): string =>
  patterns.map((pattern) => pattern.replaceAll('≠', '\\≠')).join(EXCEPT);

function fitsPattern(key: string, typed: string, strictness: Strictness): boolean {
  const own = { ...strictness, isExact: strictness.isExact || /^[\p{P}\s´ʼ`]+$/u.test(key) };
  const fits = (spacing: Variant[]): boolean =>
    fitsPieces(
      piecesOf(rewritten(comparable(key, own), spacing), own).map((piece) => piece.split('')),
      rewritten(comparable(typed, own), spacing),
    );
  // As written too, since a wildcard may stand for the sign between two spaces.
  return fits([]) || (!own.isExact && fits(IDLE_SPACES));
}

/** An exception is taken to the letter, since it may differ from a right answer by only a space or a sign. */
export function isSpelledAs(key: string, typed: string, strictness: Strictness): boolean {
  const [pattern = '', ...exceptions] = patternsOf(key, strictness);
  return (
    fitsPattern(pattern, typed, strictness) &&
    !exceptions.some((exception) => fitsPattern(exception, typed, { ...strictness, isExact: true }))
  );
}
