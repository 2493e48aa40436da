// What may stand before a question or an option. Whether it does is for its neighbours to tell.

export interface Label {
  /** QUESTION is a `Q:` with no number. */
  family: 'NUMBER' | 'ROMAN' | 'LETTER' | 'BULLET' | 'QUESTION';
  /** From 1, for letters too. */
  value: number;
  /** The same for the labels of one list: `1)`, `(a)`, `A.`. */
  style: string;
  /** False when a text may well begin so, as `5 - 3` and `A dog` do. */
  isSure: boolean;
  /** The bullets, boxes and marks before it, or that it is. */
  signs: string[];
  /** Where the text begins. */
  length: number;
  /** Its other reading, where a bullet comes first: `- A. Machado`. */
  bullet: Label | null;
}

const SIGN =
  /^(?:[[(] ?[xX*✓✔]? ?[\])]|[^\p{L}\p{N}\s([¿¡"“«'‘\ufffc]{1,3}|_{4,20}|[xX](?=\s+\(?[a-jA-J][.)])|o(?=\t| {2}))\s*/u;
const BULLET = /^(?:[•◦▪▫■□●○◯◉⚪🔘‣⁃·§➢➤►▶❑❏☐☑☒✓✔✅❌✗✘o]|[[(].*[\])])$/u;
const DASH = /^[-–—*+]$/;
const MAX_SIGNS = 2;

const NAME =
  'pregunta|preg\\.?|question|q[uü]esti[oó]n?|cuesti[oó]n|exercici|ejercicio|exercise|problema?|[ií]tem';
const NAMED = new RegExp(
  `^(${NAME}|[qp]\\.?|n[.º°o]{1,2}|n[uú]m\\.?) ?(?:n[.º°o]{1,2} ?|#)?(\\d{1,4})(?: (?:of|de) \\d{1,4}(?=[.:]|$))?(?: ?[.):–—-]{1,2}(?!\\d)\\s*|\\s+|$)`,
  'i',
);
const UNNUMBERED = /^(?:q|p|pregunta|question|enunciado|enunciat) ?:\s*/i;
const DOTTED = /^(?:\d{1,2}\.){1,2}(\d{1,2})(?:[.)]-?\s+|\s+(?=[\p{Lu}¿¡]))/u;
const NUMBER = /^([([#]?)(\d{1,5})[ºª°]?( ?\.[-–)]| ?[)\]]\.?(?:-(?=\s))?| ?\.(?!\d)| ?[-–—:/]|(?=\s))(\s*)/;
const ROMAN = /^(?!\([xX]\))(\(?)([IVX]{1,7}|[ivx]{1,7})(\.-|[.)]| ?[-–:])\s+/;
const LETTER =
  /^([([]?)([a-wA-W])( ?\.[-–)]| ?[)\]](?:\.?-?(?=\s))?| ?\.| ?[-–—:/]|(?=\s+[\p{L}\p{N}])|(?=\t))\s*/u;
const ROMAN_DIGITS: Record<string, number> = { i: 1, v: 5, x: 10 };

/** The second column of a matching exercise: `1. dog <tab> b) gat`. */
export const RIGHT_COLUMN = /(?:\t| {2})\(?([a-l])[.)] +(?=\S)/i;

type Bare = Omit<Label, 'signs' | 'bullet'>;

const punctuation = (written: string): string => written.trim().replace(/[–—]/, '-');

function numberAt(text: string): Bare | null {
  const family = 'NUMBER';
  const named = NAMED.exec(text);
  if (named) {
    const [{ length }, name = '', value] = named;
    const isSure = name.length > 2 || /[.):]/.test(named[0]);
    return { family, value: Number(value), style: name.toLowerCase(), isSure, length };
  }
  const dotted = DOTTED.exec(text);
  if (dotted)
    return { family, value: Number(dotted[1]), style: '1.1', isSure: false, length: dotted[0].length };
  const [whole, opening = '', value, closing = '', space = ''] = NUMBER.exec(text) ?? [];
  if (!whole || (/[([]/.test(opening) && !/[)\]]/.test(closing))) return null;
  const isSure = /[.)\]]/.test(closing);
  const rest = text.slice(whole.length);
  if (!closing && !opening && space === ' ' && !/^[\p{Lu}¿¡]/u.test(rest)) return null;
  if (!isSure && !space && /^\d/.test(rest)) return null;
  return {
    family,
    value: Number(value),
    style: `${opening}1${punctuation(closing)}`,
    isSure,
    length: whole.length,
  };
}

export function romanValue(numeral: string): number {
  const digits = [...numeral.toLowerCase()].map((digit) => ROMAN_DIGITS[digit] ?? 0);
  return digits.reduce((sum, digit, at) => sum + (digit < (digits[at + 1] ?? 0) ? -digit : digit), 0);
}

function romanAt(text: string): Bare | null {
  const [whole, opening, numeral = '', closing = ''] = ROMAN.exec(text) ?? [];
  if (!whole) return null;
  const style = `${opening}${numeral < 'a' ? 'I' : 'i'}${punctuation(closing)}`;
  return { family: 'ROMAN', value: romanValue(numeral), style, isSure: false, length: whole.length };
}

export const letterValue = (letter: string): number => parseInt(letter, 36) - 9;
export const letterOf = (value: number): string => (value + 9).toString(36);

function letterAt(text: string): Bare | null {
  const [whole, opening = '', letter = '', closing = ''] = LETTER.exec(text) ?? [];
  if (!whole || (opening && !/[)\]]/.test(closing))) return null;
  const style = `${opening}${letter < 'a' ? 'A' : 'a'}${punctuation(closing)}`;
  return {
    family: 'LETTER',
    value: letterValue(letter),
    style,
    isSure: /[.)\]]/.test(closing),
    length: whole.length,
  };
}

function unnumberedAt(text: string): Bare | null {
  const [whole] = UNNUMBERED.exec(text) ?? [];
  return whole ? { family: 'QUESTION', value: 0, style: 'Q:', isSure: true, length: whole.length } : null;
}

/** `-3` is a number and `-ing` an ending, so a dash that touches its text is a bullet only before a capital. */
function isBullet(written: string, rest: string): boolean {
  const sign = written.trim();
  if (!DASH.test(sign)) return BULLET.test(sign) && (sign !== written || !sign.startsWith('('));
  return sign !== written || (!/[*+]/.test(sign) && /^[\p{Lu}¿]/u.test(rest));
}

/** After a bullet, `1492.` and `A dog` are the option itself. */
const standsAfterSign = ({ family, style, isSure, length }: Bare, text: string): boolean =>
  family === 'LETTER'
    ? isSure || /[-:]$/.test(style)
    : (isSure || family === 'ROMAN') && length < text.length;

/** `afterH` tells the letter i from the roman one. */
export function labelOf(text: string, afterH = false): Label | null {
  const signs: string[] = [];
  let bullet: Label | null = null;
  for (let from = 0; ;) {
    const rest = text.slice(from);
    const bare = numberAt(rest) ?? unnumberedAt(rest) ?? (afterH ? null : romanAt(rest)) ?? letterAt(rest);
    if (bare && (from === 0 || standsAfterSign(bare, rest))) {
      const { family, value, style, isSure, length } = bare;
      return { family, value, style, isSure, signs, bullet, length: from + length };
    }
    const [written] = (signs.length < MAX_SIGNS && SIGN.exec(rest)) || [];
    if (!written || written.length === rest.length) return bullet;
    signs.push(written.replace(/\s/g, '').toLowerCase());
    from += written.length;
    // Of two signs only a box belongs to the bullet: the other may begin the text.
    if (isBullet(written, text.slice(from)) && (signs.length === 1 || (bullet && !DASH.test(written.trim()))))
      bullet = {
        family: 'BULLET',
        value: 0,
        style: '•',
        isSure: true,
        signs: [...signs],
        bullet: null,
        length: from,
      };
  }
}
