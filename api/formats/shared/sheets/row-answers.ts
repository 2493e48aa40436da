import { MAX_OPTIONS } from '../../../../rules/questions/faults.ts';
import { keyValue } from '../../../../rules/questions/numbers.ts';
import type { QuestionKind } from '../../../../rules/questions/question.ts';
import { type Answers, numberReader, type Switches } from '../answers.ts';
import { isOwnSheet, type ReadOptions } from '../reading.ts';
import { BadEntry, type Warn } from '../reasons.ts';
import { folded, TRUE_FALSE, trueFalseIn, truthNamed } from '../words.ts';
import { AnswerKey, declaredForm, type Marked } from './answer-key.ts';
import { kindIn } from './cell-values.ts';
import { isFilled } from './grid.ts';
import { toolOf, wordsOf } from './headers.ts';
import { gapIn, hasGaps, markedGaps, pairsIn, settingsIn } from './notation.ts';
import { ORDER_WITH_KEY } from './reasons.ts';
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

/** The pair that an answer's word belongs to, unless that is English, in which a spreadsheet stores any truth value. */
const pairWith = (word: string): readonly [string, string] | undefined =>
  [TRUE_FALSE.ca, TRUE_FALSE.es].find((words) => words.map(folded).includes(folded(word)));

function firstNumber(table: Table): number | null {
  if (toolOf(table.headers)) return 1;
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
    const declared = toolOf(table.headers) ? 'NUMBER' : declaredForm(table.headers[at] ?? '');
    return { marks, key: new AnswerKey([...marks.values()], declared, firstNumber(table)) };
  });
  return (cells, warn) =>
    keys.flatMap(({ key, marks }) => {
      const mark = marks.get(cells);
      return mark ? key.positions(mark, warn).map((at) => mark.options[at] ?? '') : [];
    });
}

/** Choices, texts and numbers, which other tools' sheets name loosely and their cells tell apart. */
function simpleReader(table: Table, rows: RowCells[], options: ReadOptions): KindReader {
  const marked = markReader(table, rows);
  const takesInitials = usesInitials(rows);
  // Quizizz lists the accepted answers of a blank as its options.
  const listsAccepted = toolOf(table.headers) === 'quizizz';
  return ({ cells, named, listed, right, wrong, settings, language, keyOf, toleranceOf, warn }) => {
    const choice = (offered: string[], rightAnswers: string[]): Answers => {
      const isMultiple =
        named === 'MULTIPLE_CHOICE' || new Set(rightAnswers.map((each) => each.trim())).size > 1;
      return {
        kind: isMultiple && !settings.anyOneRight ? 'MULTIPLE_CHOICE' : 'SINGLE_CHOICE',
        options: offered,
        rightAnswers,
      };
    };
    const typed = (kind: QuestionKind, keys: string[]): Answers =>
      kind === 'NUMBER'
        ? {
            kind,
            rightAnswers: keys.map(keyOf),
            tolerances: keys.map((_, at) => toleranceOf(at)),
            unit: cells.first('UNIT'),
          }
        : { kind, rightAnswers: keys };

    if (wrong.length > 0)
      return choice([...right, ...listed, ...wrong], right.length > 0 ? right : listed.slice(0, 1));
    if (named === 'TEXT' || named === 'NUMBER') {
      if (listed.length === 0) return typed(named, right);
      if (listsAccepted || listed.length === 1) return typed(named, listed);
    }
    if (listed.length > 0)
      return choice(
        listed,
        right.length > 0 ? marked(cells, warn) : listed.slice(0, options.firstOptionIsRight ? 1 : 0),
      );

    const only = cells.first('RIGHT_ANSWER');
    const truth = right.length === 1 && (named || takesInitials || only.length > 1) ? truthNamed(only) : null;
    if (truth !== null) {
      const pair = pairWith(only) ?? trueFalseIn(language, options);
      return choice([...pair], [pair[truth ? 0 : 1]]);
    }
    if (cells.first('TOLERANCE') || cells.first('UNIT') || settings.mustBeSimplified)
      return typed('NUMBER', right);
    const lostItsOptions = named || (table.roles.includes('OPTION') && /^[a-j1-9]$/i.test(only));
    return lostItsOptions ? choice([], []) : typed('TEXT', right);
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

const readMatch: KindReader = (row) => ({
  kind: 'MATCH',
  rightAnswers: [],
  pairs: pairsIn(partsIn(row, row.cells.filled('PAIR'))),
  spares: row.wrong,
});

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

/** Null when it is left to the options and answers. */
function kindOfRow(cells: RowCells): QuestionKind | null {
  const named = kindIn(cells.first('KIND'));
  if (cells.first('PAIR')) return 'MATCH';
  if (cells.first('GAP')) return 'GAPS';
  const hasAnswers = cells.first('OPTION') || cells.first('RIGHT_ANSWER');
  if (hasGaps(cells.first('TEXT')) && (named === 'GAPS' || !hasAnswers)) return 'GAPS';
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
    const readNumber = numberReader(language, options, warn);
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
