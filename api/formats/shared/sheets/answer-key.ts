import { decodeHTMLStrict } from 'entities';
import { MAX_OPTIONS } from '../../../../rules/questions/faults.ts';
import { parseNumber } from '../../../../rules/questions/numbers.ts';
import { BadEntry, type Warn } from '../reasons.ts';
import { folded, truthNamed } from '../words.ts';
import { indexOfLetter, isFilled } from './grid.ts';
import { wordsOf } from './headers.ts';
import {
  ambiguousAnswer,
  COUNTS_FROM_ZERO,
  notAmongOptions,
  takenAsPosition,
  unknownAnswer,
} from './reasons.ts';

const FORMS = ['TEXT', 'LETTER', 'NUMBER'] as const;
type Form = (typeof FORMS)[number];
/** The options that a cell points at, in each form in which it can be read. */
type Meanings = Partial<Record<Form, number[]>>;

export interface Marked {
  cell: string;
  /** By column, with the empty ones. */
  options: string[];
}

const MAX_LIST_LENGTH = 120;
const OPTION_WORD = /\b(options?|choices?|answers?|opcio(nes|ns|n)?|respuestas?|respost(a|es))[ _]?/g;

const spelt = (text: string): string => decodeHTMLStrict(text).normalize('NFC').trim();
const SAMENESS: ((text: string) => unknown)[] = [
  spelt,
  (text) => spelt(text).toLowerCase().replace(/\s+/g, ' '),
  (text) => (text.length < MAX_LIST_LENGTH ? parseNumber(text) : null),
];

function optionSaying(text: string, options: string[]): number | undefined {
  const isTrueFalse = options.every((option) => !isFilled(option) || truthNamed(option) !== null);
  for (const key of isTrueFalse ? [...SAMENESS, truthNamed] : SAMENESS) {
    const wanted = key(text);
    const same = options.filter((option) => wanted !== null && isFilled(option) && key(option) === wanted);
    if (new Set(same.map(spelt)).size === 1) return options.indexOf(same[0] ?? '');
  }
  return undefined;
}

function allOf(found: (number | undefined)[], options: string[]): number[] | undefined {
  const real = found.filter((at): at is number => at !== undefined && isFilled(options[at]));
  return real.length > 0 && real.length === found.length ? real : undefined;
}

function byText({ cell, options }: Marked): number[] | undefined {
  const unlabelled = (option: string): string => option.replace(/^\s*[a-j]\)/i, '');
  const whole = optionSaying(cell, options) ?? optionSaying(cell, options.map(unlabelled));
  if (whole !== undefined) return [whole];
  const [, letter = '', rest] = /^\s*([a-j])[).:-]\s*(\S.*)/i.exec(cell) ?? [];
  const labelled = rest ? optionSaying(rest, options) : undefined;
  if (labelled !== undefined && labelled === indexOfLetter(letter)) return [labelled];
  // A comma between digits may be a decimal one.
  for (const separator of [/[|;\n]/, /,(?!\d)/]) {
    const parts = cell.split(separator, options.length + 1).filter(isFilled);
    const found =
      parts.length > 1 &&
      allOf(
        parts.map((part) => optionSaying(part, options)),
        options,
      );
    if (found) return found;
  }
  return undefined;
}

/** A point parts them too: where decimals take a comma, a spreadsheet stores a typed 1,3 as 1.3. */
function marksIn(cell: string): string[] {
  if (cell.length > MAX_LIST_LENGTH) return [];
  const list = folded(cell)
    .replace(OPTION_WORD, '')
    .replace(/^(\d+)\.0+$/, '$1');
  return list.split(/\s(?:and|y|i)\s|[\s,;.|&+()#]/).filter(Boolean);
}

function meaningsOf(marked: Marked): Meanings {
  const marks = marksIn(marked.cell);
  const positions = (pattern: RegExp, position: (mark: string) => number): number[] | undefined =>
    allOf(
      marks.map((mark) => (pattern.test(mark) ? position(mark) : undefined)),
      marked.options,
    );
  return {
    TEXT: byText(marked),
    LETTER: positions(/^[a-z]$/, indexOfLetter),
    NUMBER: positions(/^\d+$/, (mark) => Number(mark) - 1),
  };
}

const DECLARED_FORMS: [Form, RegExp][] = [
  ['LETTER', /\b(letters?|letras?|lletr(a|es))\b/],
  ['NUMBER', /\b(numbers?|numero|num|position|posicion?)\b|#/],
  ['TEXT', /\btexto?\b/],
];

/** The form that a header asks for, if it asks for just one. */
export function declaredForm(header: string): Form | null {
  const [first, second] = DECLARED_FORMS.filter(([, words]) => words.test(wordsOf(header)));
  return first && !second ? first[0] : null;
}

/** Reads one column of right answers. What a cell leaves open, the header or the column's other cells settle. */
export class AnswerKey {
  private readonly declared: Form | null;
  private readonly first: number | null;
  private readonly meanings: Map<Marked, Meanings>;
  /** The forms of the cells that can be read in one way only. */
  private readonly evident = new Set<Form>();
  /** The cells that say 0, which suggest counting from 0 unless another names the last option. */
  private readonly zeros: number;
  /** Whether most cells are words that no option says, as when the options are only the wrong ones. */
  private readonly isAstray: boolean;

  private readonly hasStrays: boolean;

  /** `first` is the number of the first option, where the template or the headers tell it. */
  constructor(column: Marked[], declared: Form | null, first: number | null) {
    this.declared = declared;
    this.first = first;
    this.meanings = new Map(column.map((marked) => [marked, meaningsOf(marked)]));
    const zeros = column.filter((marked) => marked.cell.trim() === '0' && !this.meanings.get(marked)?.TEXT);
    let namesLast = false;
    for (const [{ options }, meanings] of this.meanings) {
      const [form, other] = FORMS.filter((each) => meanings[each]);
      if (form && !other) this.evident.add(form);
      if (!meanings.TEXT && meanings.NUMBER?.includes(options.findLastIndex(isFilled))) namesLast = true;
    }
    this.zeros = namesLast ? 0 : zeros.length;
    const strays = [...this.meanings].filter(
      ([{ cell }, meanings]) =>
        (cell.trim().length > 2 || Number(cell) > MAX_OPTIONS) && FORMS.every((form) => !meanings[form]),
    );
    this.hasStrays = strays.length > 0;
    this.isAstray = strays.length > column.length / 2;
  }

  positions(marked: Marked, warn: Warn): number[] {
    const { cell, options } = marked;
    const meanings = this.meanings.get(marked) ?? {};
    const possible = FORMS.filter((form) => meanings[form]);
    const [first] = possible;
    if (this.isAstray && !meanings.TEXT && !this.declared) throw new BadEntry(notAmongOptions(cell));
    if (!first) throw new BadEntry(unknownAnswer(cell));
    const agree = possible.every((form) => String(meanings[form]) === String(meanings[first]));
    const attested = possible.filter((form) => this.evident.has(form));
    const settled = agree
      ? first
      : attested.length === 1 && this.evident.size === 1
        ? attested[0]
        : undefined;
    const form = possible.find((each) => each === this.declared) ?? settled;
    const named = (each: Form | undefined): string =>
      (each && meanings[each])?.map((at) => options[at]).join(', ') ?? '';
    if (!form) throw new BadEntry(ambiguousAnswer(cell, named(possible[1])));
    if (form === 'NUMBER' && this.first !== 1) {
      // A lone 0 may be a slip, which must not cost the other rows.
      if (this.zeros > 1 || this.first === 0) throw new BadEntry(COUNTS_FROM_ZERO);
      if (this.zeros === 1) warn(COUNTS_FROM_ZERO);
      const mayBeText = !this.declared && (this.evident.has('TEXT') || this.hasStrays);
      if (mayBeText && options.some((option) => parseNumber(option) !== null))
        warn(takenAsPosition(cell, named(form)));
    }
    return meanings[form] ?? [];
  }
}
