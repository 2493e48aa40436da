import { measureIn } from '../../../../rules/paste/index.ts';
import { MAX_OPTIONS } from '../../../../rules/questions/faults.ts';
import { keyValue } from '../../../../rules/questions/numbers.ts';
import type { QuestionKind } from '../../../../rules/questions/question.ts';
import { type Answers, numberReader, type Switches } from '../answers.ts';
import { isOwnSheet, type ReadOptions } from '../reading.ts';
import { BadEntry, type Warn } from '../reasons.ts';
import { folded, TRUE_FALSE, trueFalseIn, truthNamed } from '../words.ts';
import { AnswerKey, declaredForm, type Marked } from './answer-key.ts';
import { isTrueFalse, isUnplayable, kindIn, yesOrNo } from './cell-values.ts';
import { isFilled } from './grid.ts';
import { asksToSimplify, isAmount } from './guesses.ts';
import { wordsOf } from './headers.ts';
import { blanksIn, gapIn, hasGaps, markedGaps, pairsIn, settingsIn } from './notation.ts';
import { type MarkedOptions, optionMarkReader } from './option-marks.ts';
import { ORDER_WITH_KEY, unplayableKind } from './reasons.ts';
import type { RowCells } from './row-cells.ts';
import { columnsWith, type Table } from './table.ts';

/** With the text, in which gaps are marked. */
export type AnswerReader = (
  cells: RowCells,
  language: string | null,
  warn: Warn,
) => Answers & { text: string };

/** A row's cells, and what every kind needs of them. */
interface RowAnswers {
  cells: RowCells;
  text: string;
  named: QuestionKind | null;
  listed: string[];
  right: string[];
  wrong: string[];
  settings: Switches;
  language: string | null;
  keyOf: (written: string) => string;
  /** That of the right answer at this place. */
  toleranceOf: (at: number) => number;
  warn: Warn;
}

type KindReader = (row: RowAnswers) => Answers & { text?: string };

/** The pair that a word belongs to, unless that is English, in which a spreadsheet stores any truth value. */
const pairWith = (word: string): readonly [string, string] | undefined =>
  [TRUE_FALSE.ca, TRUE_FALSE.es].find((words) => words.map(folded).includes(folded(word)));

function firstNumber(table: Table): number | null {
  if (table.tool) return 1;
  return columnsWith(table, 'OPTION').some((at) => wordsOf(table.headers[at] ?? '').endsWith(' 0'))
    ? 0
    : null;
}

/** A lone V or F may be a letter or a numeral, but not in a column that holds both and nothing else. */
function usesInitials(rows: RowCells[]): boolean {
  const answers = rows.filter(({ first }) => !first('OPTION')).map(({ first }) => first('RIGHT_ANSWER'));
  const truths = new Set(answers.filter(isFilled).map(truthNamed));
  return truths.size === 2 && !truths.has(null);
}

/** Gives the options that a row's right-answer cells point at. */
function markReader(table: Table, rows: RowCells[]): (cells: RowCells, warn: Warn) => string[] {
  const choices = rows.flatMap((cells) => {
    const options = cells.all('OPTION');
    const { length } = options.filter(isFilled);
    // With room for doubled options. A row with still more is refused for their number.
    return length > 0 && length <= 2 * MAX_OPTIONS ? [{ cells, options }] : [];
  });
  const keys = columnsWith(table, 'RIGHT_ANSWER').map((at) => {
    const marks = new Map<RowCells, Marked>();
    for (const { cells, options } of choices) {
      const cell = cells.row.cells[at];
      if (isFilled(cell)) marks.set(cells, { cell, options });
    }
    const declared = table.tool?.keyForm ?? declaredForm(table.headers[at] ?? '');
    return { marks, key: new AnswerKey([...marks.values()], declared, firstNumber(table)) };
  });
  return (cells, warn) =>
    keys.flatMap(({ key, marks }) => {
      const mark = marks.get(cells);
      return mark ? key.positions(mark, warn).map((at) => mark.options[at] ?? '') : [];
    });
}

/** Gives a true-or-false question for a row whose one answer is a truth value, and null for any other. */
function truthReader(
  table: Table,
  rows: RowCells[],
  options: ReadOptions,
): (row: RowAnswers) => Answers | null {
  const takesInitials = usesInitials(rows);
  return ({ cells, named, right, language }) => {
    const only = cells.first('RIGHT_ANSWER');
    if (right.length !== 1 || !(named || takesInitials || only.length > 1)) return null;
    const truth = truthNamed(only) ?? (isTrueFalse(cells.kind) ? /^c$/i.test(only) || yesOrNo(only) : null);
    if (truth === null) return null;
    const [kindsWord = ''] = wordsOf(table.kind).split(' ');
    const pair = pairWith(only) ?? pairWith(kindsWord) ?? trueFalseIn(language, options);
    return { kind: 'SINGLE_CHOICE', options: [...pair], rightAnswers: [pair[truth ? 0 : 1]] };
  };
}

function choiceOf({ named, settings }: RowAnswers, { options, right, anyOneRight }: MarkedOptions): Answers {
  const areSeveral = new Set(right.map((each) => each.trim())).size > 1;
  const takesAny = settings.anyOneRight || (areSeveral && anyOneRight && named !== 'MULTIPLE_CHOICE');
  return {
    kind: (named === 'MULTIPLE_CHOICE' || areSeveral) && !takesAny ? 'MULTIPLE_CHOICE' : 'SINGLE_CHOICE',
    options,
    rightAnswers: right,
    ...(takesAny && { anyOneRight: true }),
  };
}

const typedOf = ({ cells, keyOf, toleranceOf }: RowAnswers, kind: QuestionKind, keys: string[]): Answers =>
  kind === 'NUMBER'
    ? {
        kind,
        rightAnswers: keys.map(keyOf),
        tolerances: keys.map((_, at) => toleranceOf(at)),
        unit: cells.first('UNIT'),
      }
    : { kind, rightAnswers: keys };

/** A row with answers, and with neither options nor a kind. */
function textOrNumber(row: RowAnswers): Answers {
  const { cells, text, right, settings } = row;
  if (cells.first('TOLERANCE') || cells.first('UNIT') || settings.mustBeSimplified)
    return typedOf(row, 'NUMBER', right);
  const isText = settings.isExact || settings.caseCounts || settings.hasWildcards || right.length === 0;
  const measures = right.map((answer) => measureIn(answer.trim()));
  const [unit = '', otherUnit] = new Set(measures.flatMap((measure) => measure.unit ?? []));
  const amounts = measures.map(({ amount }) => amount);
  if (isText || otherUnit || !amounts.every((amount) => isAmount(amount, text)))
    return typedOf(row, 'TEXT', right);
  return { ...typedOf(row, 'NUMBER', amounts), unit, mustBeSimplified: asksToSimplify(text, amounts) };
}

const keyFormOf = (cell: string): string | null =>
  /^[a-j]$/i.test(cell) ? 'LETTER' : /^[1-9]$/.test(cell) ? 'NUMBER' : null;

/** Choices, texts and numbers, which other tools' sheets name loosely and their cells tell apart. */
function simpleReader(table: Table, rows: RowCells[], options: ReadOptions): KindReader {
  const [marked, trueOrFalse] = [markReader(table, rows), truthReader(table, rows, options)];
  const ownMarks = options.firstOptionIsRight ? null : optionMarkReader(table, rows);
  const keyForms = new Set(
    rows.flatMap(({ first }) => (first('OPTION') ? keyFormOf(first('RIGHT_ANSWER')) : [])),
  );
  const hasKeys = table.roles.includes('RIGHT_ANSWER');

  function offered({ cells, listed, right, warn }: RowAnswers): MarkedOptions {
    if (right.length > 0)
      return { options: listed, right: marked(cells, warn), anyOneRight: table.tool?.anyOneRight };
    return (
      ownMarks?.(cells) ?? { options: listed, right: listed.slice(0, options.firstOptionIsRight ? 1 : 0) }
    );
  }

  /** Templates list what a typed question accepts in the columns of options. Null if they are options after all. */
  function accepted(row: RowAnswers): string[] | null {
    const { cells, listed, right } = row;
    if (listed.length === 0) return right;
    if (table.tool || listed.length === 1) return listed;
    if (right.length > 0) return null;
    return ownMarks?.(cells).right ?? (hasKeys || cells.kind === table.kind ? listed : null);
  }

  return (row) => {
    const { cells, named, listed, right, wrong } = row;
    if (named === 'TEXT' && listed.length === 0 && (isOwnSheet(table.roles) || cells.first('TRANSLATION')))
      return { kind: named, rightAnswers: right, spares: wrong };
    if (wrong.length > 0)
      return choiceOf(row, {
        options: [...right, ...listed, ...wrong],
        right: right.length > 0 ? right : listed.slice(0, 1),
      });
    const keys = named === 'TEXT' || named === 'NUMBER' ? accepted(row) : null;
    if (named && keys) return typedOf(row, named, keys);
    if (listed.length > 0) return choiceOf(row, offered(row));

    // A lone letter or position, among rows whose keys are such, belongs to options that are missing.
    const form = table.roles.includes('OPTION') ? keyFormOf(cells.first('RIGHT_ANSWER')) : null;
    const lostItsOptions = named || (form && (keyForms.size === 0 || keyForms.has(form)));
    return (
      trueOrFalse(row) ?? (lostItsOptions ? choiceOf(row, { options: [], right: [] }) : textOrNumber(row))
    );
  };
}

/** A kind that is named may have its parts in the columns of options or answers. */
const partsIn = ({ listed, right }: RowAnswers, own: string[] = []): string[] =>
  [own, listed, right].find(({ length }) => length > 0) ?? [];

const readOrder: KindReader = (row) => {
  // With a key beside them, the items would not be in order.
  if (row.wrong.length > 0 || (row.listed.length > 0 && row.right.length > 0))
    throw new BadEntry(ORDER_WITH_KEY);
  return { kind: 'ORDER', rightAnswers: partsIn(row) };
};

const readMatch: KindReader = (row) => {
  const [lefts, rights] = [row.cells.all('MATCH_LEFT'), row.cells.all('MATCH_RIGHT')];
  const apart = lefts.flatMap((left, at) => (isFilled(left) ? { left, right: rights[at] ?? '' } : []));
  return {
    kind: 'MATCH',
    rightAnswers: [],
    pairs: apart.length > 0 ? apart : pairsIn(partsIn(row, row.cells.filled('PAIR'))),
    spares: [...rights.filter((right, at) => isFilled(right) && !isFilled(lefts[at])), ...row.wrong],
  };
};

const readGaps: KindReader = (row) => {
  const { settings, wrong: spares, keyOf, toleranceOf } = row;
  const own = row.cells.all('GAP');
  const { text, cells } = markedGaps(row.text, partsIn(row, own.slice(0, own.findLastIndex(isFilled) + 1)));
  const defaults = {
    ...settings,
    unit: row.cells.first('UNIT'),
    tolerance: toleranceOf(0),
    hasBank: spares.length > 0,
    keyOf,
  };
  return { kind: 'GAPS', text, rightAnswers: [], gaps: cells.map((cell) => gapIn(cell, defaults)), spares };
};

function namedKind({ kind, first }: RowCells): ReturnType<typeof kindIn> {
  if (!isUnplayable(kind)) return kindIn(kind);
  // Socrative's open question is a short answer, if it lists what it accepts.
  if (wordsOf(kind) === 'open ended' && first('OPTION')) return 'TEXT';
  throw new BadEntry(unplayableKind(kind));
}

/** Null when it is left to the options and answers. */
function kindOfRow(cells: RowCells): QuestionKind | null {
  const named = namedKind(cells);
  if (cells.first('PAIR') || cells.first('MATCH_LEFT')) return 'MATCH';
  if (cells.first('GAP')) return 'GAPS';
  const hasAnswers = cells.first('OPTION') || cells.first('RIGHT_ANSWER');
  if (hasGaps(cells.first('TEXT')) && (named === 'GAPS' || !hasAnswers)) return 'GAPS';
  const [blanks, options, keys] = [
    blanksIn(cells.first('TEXT')),
    cells.filled('OPTION'),
    cells.filled('RIGHT_ANSWER'),
  ];
  const fillsEach =
    [options, keys].some(({ length }) => length === blanks) && options.length + keys.length === blanks;
  if (named === 'GAPS' && blanks > 1 && fillsEach) return 'GAPS';
  // Other tools give that name to a choice or a text with a blank in it.
  return named === 'GAPS' || named === 'PHRASE' ? null : named;
}

export function answerReader(table: Table, rows: RowCells[], options: ReadOptions): AnswerReader {
  const simple = simpleReader(table, rows, options);
  const readers: Record<QuestionKind, KindReader> = {
    SINGLE_CHOICE: simple,
    MULTIPLE_CHOICE: simple,
    TEXT: simple,
    NUMBER: simple,
    ORDER: readOrder,
    MATCH: readMatch,
    GAPS: readGaps,
  };
  // The sheets that 0.1.0 exported have no Settings, and wrote each key as it was stored.
  const isOldExport = isOwnSheet(table.roles) && !table.roles.includes('SETTINGS');
  return (cells, language, warn) => {
    const { row, all, filled, first } = cells;
    const readNumber = numberReader({ language, text: cells.first('TEXT') }, options, warn);
    const notation = isOldExport && first('FORMATTED') ? 'DECIMAL' : 'LANGUAGE';
    const keyOf = (written: string): string =>
      readNumber(written, row.numbers?.some((at) => row.cells[at] === written) ? 'CERTAIN' : notation);
    const toleranceOf = (at: number): number => {
      const margins = all('TOLERANCE');
      const margin = margins[margins.length > 1 ? at : 0];
      return isFilled(margin) ? (keyValue(keyOf(margin.replace('±', ''))) ?? -1) : 0;
    };
    const [text, named, settings] = [
      filled('TEXT').join('\n'),
      kindOfRow(cells),
      settingsIn(filled('SETTINGS'), warn),
    ];
    const [listed, right, wrong] = [filled('OPTION'), filled('RIGHT_ANSWER'), filled('WRONG_ANSWER')];
    const given = { cells, text, named, listed, right, wrong, settings, language, keyOf, toleranceOf, warn };
    return { text, ...settings, ...(named ? readers[named] : simple)(given) };
  };
}
