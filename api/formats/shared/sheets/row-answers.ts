import { MAX_OPTIONS } from '../../../../rules/questions/faults.ts';
import type { WholeQuestion } from '../../../../rules/questions/question.ts';
import type { Warn } from '../collector.ts';
import type { ReadOptions } from '../reading.ts';
import { folded, TRUE_FALSE, trueFalseIn, truthNamed } from '../words.ts';
import { AnswerKey, declaredForm, type Marked } from './answer-key.ts';
import { kindIn } from './cell-values.ts';
import { isFilled } from './grid.ts';
import { toolOf, wordsOf } from './headers.ts';
import type { RowCells } from './row-cells.ts';
import { columnsWith, type Table } from './table.ts';

export type Answers = Pick<WholeQuestion, 'kind' | 'options' | 'rightAnswers'>;
export type AnswerReader = (cells: RowCells, language: string | null, warn: Warn) => Answers;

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

export function answerReader(table: Table, rows: RowCells[], options: ReadOptions): AnswerReader {
  const marked = markReader(table, rows);
  const takesInitials = usesInitials(rows);
  // Quizizz lists the accepted answers of a blank as its options.
  const listsAccepted = toolOf(table.headers) === 'quizizz';
  return (cells, language, warn) => {
    const named = kindIn(cells.first('KIND'));
    const listed = cells.filled('OPTION');
    const right = cells.filled('RIGHT_ANSWER');
    const wrong = cells.filled('WRONG_ANSWER');
    const choice = (offered: string[], rightAnswers: string[]): Answers => {
      const isMultiple =
        named === 'MULTIPLE_CHOICE' || new Set(rightAnswers.map((each) => each.trim())).size > 1;
      return { kind: isMultiple ? 'MULTIPLE_CHOICE' : 'SINGLE_CHOICE', options: offered, rightAnswers };
    };

    if (wrong.length > 0)
      return choice([...right, ...listed, ...wrong], right.length > 0 ? right : listed.slice(0, 1));
    if (named === 'TEXT' || named === 'NUMBER') {
      if (listed.length === 0) return { kind: named, options: [], rightAnswers: right };
      if (listsAccepted || listed.length === 1) return { kind: named, options: [], rightAnswers: listed };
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
    if (cells.first('TOLERANCE')) return { kind: 'NUMBER', options: [], rightAnswers: right };
    const lostItsOptions = named || (table.roles.includes('OPTION') && /^[a-j1-9]$/i.test(only));
    return lostItsOptions ? choice([], []) : { kind: 'TEXT', options: [], rightAnswers: right };
  };
}
