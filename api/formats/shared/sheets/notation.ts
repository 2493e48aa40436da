// How settings, a pair and a gap are written in one cell, and read from it.
import type { Language } from '../../../../rules/locale.ts';
import { type Gap, GAP_MARK } from '../../../../rules/questions/kinds/gaps.ts';
import { keyValue } from '../../../../rules/questions/numbers.ts';
import type { WholeBody } from '../../../../rules/questions/question.ts';
import { type GapAnswers, type Switch, SWITCH_WORDS, SWITCHES, type Switches } from '../answers.ts';
import { BadEntry, type Warn } from '../reasons.ts';
import { isFilled, MAX_COLUMNS } from './grid.ts';
import { wordsOf } from './headers.ts';
import { settingIgnored, UNCLEAR_PAIRS } from './reasons.ts';

const GAP_WORDS: Record<Gap['kind'], Record<Language, string>> = {
  TEXT: { en: 'text', ca: 'text', es: 'texto' },
  NUMBER: { en: 'number', ca: 'nombre', es: 'número' },
  LIST: { en: 'list', ca: 'llista', es: 'lista' },
  BANK: { en: 'bank', ca: 'banc', es: 'banco' },
};

/** Finds a name by its word in any language. */
function finder<Name extends string>(
  words: Record<Name, Record<Language, string>>,
): (word: string) => Name | undefined {
  const names = Object.keys(words) as Name[];
  const byWord = new Map(
    names.flatMap((name) =>
      [name, ...Object.values(words[name])].map((word) => [wordsOf(word), name] as const),
    ),
  );
  return (word) => byWord.get(wordsOf(word));
}

const switchNamed = finder<Switch>(SWITCH_WORDS);
const gapKindNamed = finder<Gap['kind']>(GAP_WORDS);

const switchesNamed = (words: string[]): Switches =>
  Object.fromEntries(words.flatMap((word) => switchNamed(word) ?? []).map((name) => [name, true]));

export function settingsIn(cells: string[], warn: Warn): Switches {
  const words = cells.flatMap((cell) => cell.split(/[,;|\n]/, 2 * SWITCHES.length)).filter(isFilled);
  const known = (language: Language): string =>
    SWITCHES.map((name) => SWITCH_WORDS[name][language]).join(', ');
  for (const word of words) if (!switchNamed(word)) warn(settingIgnored(word, known));
  return switchesNamed(words);
}

export const settingWords = (
  switches: Partial<Record<Switch, boolean | null>>,
  language: Language,
): string[] => SWITCHES.filter((name) => switches[name]).map((name) => SWITCH_WORDS[name][language]);

/** Where the sign is part of a text, it is written twice. */
const doubled = (text: string, sign: string): string => text.replaceAll(sign, sign + sign);

const splitAt = (cell: string, sign: string): string[] =>
  cell
    .split(new RegExp(`(?<![${sign}])[${sign}](?![${sign}])`), MAX_COLUMNS)
    .map((part) => part.replaceAll(sign + sign, sign).trim());

const ARROW = '→';
const PAIR_SIGNS = [ARROW, '->', '=>', ' = ', '=', ' - ', ' – ', ':'];

/** The sign is the first that every cell has just once. */
export function pairsIn(cells: string[]): WholeBody['pairs'] {
  for (const sign of PAIR_SIGNS) {
    const sides = cells.map((cell) => (sign === ARROW ? splitAt(cell, sign) : cell.split(sign, 3)));
    if (sides.every(({ length }) => length === 2))
      return sides.map(([left = '', right = '']) => ({ left, right }));
  }
  throw new BadEntry(UNCLEAR_PAIRS);
}

/** With the sign that is easy to type, unless an item could be taken for one. */
export function pairCells(pairs: WholeBody['pairs']): string[] {
  const sign = pairs.some(({ left, right }) => /[→=>]/.test(left + right)) ? ARROW : '=';
  return pairs.map(({ left, right }) => `${doubled(left, ARROW)} ${sign} ${doubled(right, ARROW)}`);
}

const INLINE_GAP = /\[\[((?:(?!\[\[|\]\]).){1,1000})\]\]/gs;
const BLANK = /_{3,}/g;
const MARGIN = /±|\+\/?-/;

export const hasGaps = (text: string): boolean => text.search(INLINE_GAP) >= 0;

export const blanksIn = (text: string): number => text.match(BLANK)?.length ?? 0;

/** The text with numbered marks, and each gap's cell. Without `cells`, the gaps may be written inside their marks. */
export function markedGaps(text: string, cells: string[]): { text: string; cells: string[] } {
  let count = 0;
  const mark = (): string => `[[${++count}]]`;
  if (cells.length > 0) return { text: text.search(GAP_MARK) >= 0 ? text : text.replace(BLANK, mark), cells };
  const inline = [...text.matchAll(INLINE_GAP)].map(([, cell = '']) => cell);
  // These are marks whose cells are missing, and not the answers 1, 2 and 3.
  const areMarks = inline.every((cell) => /^[1-9]\d?$/.test(cell) && Number(cell) <= inline.length);
  return { text: text.replace(INLINE_GAP, mark), cells: areMarks ? [] : inline };
}

/** What a gap takes from its row. */
export interface GapDefaults extends Switches {
  unit: string;
  tolerance: number;
  hasBank: boolean;
  keyOf: (written: string) => string;
}

/** A star marks a right option, and two are a star. */
function listIn(items: string[]): Pick<GapAnswers, 'options' | 'rightAnswers' | 'anyOneRight'> {
  const all = items.map((item) => {
    const stars = item.search(/[^*]|$/);
    return { text: '*'.repeat(stars >> 1) + item.slice(stars), isRight: stars % 2 === 1 };
  });
  const rightAnswers = all.filter(({ isRight }) => isRight).map(({ text }) => text);
  return {
    options: all.map(({ text }) => text),
    rightAnswers,
    ...(rightAnswers.length > 1 && { anyOneRight: true }),
  };
}

function numbersIn(
  body: string,
  { unit, tolerance, keyOf }: GapDefaults,
): Pick<GapAnswers, 'rightAnswers' | 'tolerances' | 'unit'> {
  const unitAt = body.endsWith(')') ? body.indexOf('(') : -1;
  const items = splitAt(unitAt < 0 ? body : body.slice(0, unitAt), '|').map((item) => item.split(MARGIN, 2));
  return {
    rightAnswers: items.map(([key = '']) => keyOf(key)),
    tolerances: items.map(([, margin]) =>
      margin === undefined ? tolerance : (keyValue(keyOf(margin)) ?? -1),
    ),
    unit: unitAt < 0 ? unit : body.slice(unitAt + 1, -1),
  };
}

/** `007` is a code. */
const isNumber = (item: string): boolean =>
  !/^0\d/.test(item) && keyValue(item.split(MARGIN, 1)[0] ?? '') !== null;

function impliedKind(items: string[], { hasWildcards, hasBank }: GapDefaults): Gap['kind'] {
  if (hasWildcards) return 'TEXT';
  if (items.length > 1 && items.some((item) => item.startsWith('*'))) return 'LIST';
  if (hasBank && items.length === 1) return 'BANK';
  return items.every(isNumber) ? 'NUMBER' : 'TEXT';
}

/** `cat | kitten`, `*is | are`, `bank: cat`, `number: 9.8 ± 0.2 (m/s²)` or `text, case counts: Co`. */
export function gapIn(cell: string, defaults: GapDefaults): GapAnswers {
  const [head = '', named = ''] = /^([\p{L}\p{M}\s,]{1,200}):/u.exec(cell) ?? [];
  const hasHead = named.split(',').every((word) => gapKindNamed(word) ?? switchNamed(word));
  const [words, body] = hasHead ? [named.split(','), cell.slice(head.length).trim()] : [[], cell.trim()];
  const own = { ...defaults, ...switchesNamed(words) };
  const items = splitAt(body, '|');
  const kind = words.map(gapKindNamed).find(Boolean) ?? impliedKind(items, own);
  const switches: Switches = Object.fromEntries(SWITCHES.map((name) => [name, own[name]]));
  switch (kind) {
    case 'LIST':
      return { kind, ...switches, ...listIn(items) };
    case 'NUMBER':
      return { kind, ...switches, ...numbersIn(body, own) };
    case 'TEXT':
    case 'BANK':
      return { kind, ...switches, rightAnswers: items };
  }
}

function itemsOf(
  { kind, options, rightAnswers, tolerances }: Gap,
  numberOf: (key: string) => string,
): string[] {
  switch (kind) {
    case 'LIST':
      return (options ?? []).map(
        (option) => (rightAnswers.includes(option) ? '*' : '') + option.replace(/^\*+/, '$&$&'),
      );
    case 'NUMBER':
      return rightAnswers.map(
        (key, at) => numberOf(key) + (tolerances?.[at] ? ` ± ${numberOf(String(tolerances[at]))}` : ''),
      );
    case 'TEXT':
    case 'BANK':
      return rightAnswers;
  }
}

export function gapCell(gap: Gap, language: Language, numberOf: (key: string) => string): string {
  const head = [GAP_WORDS[gap.kind][language], ...settingWords(gap, language)].join(', ');
  const items = itemsOf(gap, numberOf).map((item) => doubled(item, '|'));
  return `${head}: ${items.join(' | ')}${gap.unit ? ` (${gap.unit})` : ''}`;
}
