// A sheet of two columns with no headers of a test: a word list, or questions and their answers.
import { readPairs } from '../../../../rules/paste/index.ts';
import { plainText } from '../../../../rules/questions/formatting.ts';
import { pasteOptionsOf, readingOfPaste } from '../pasted.ts';
import type { Reading, ReadOptions } from '../reading.ts';
import { fromTyped } from '../rich-text.ts';
import { holdsForMost, isFilled, type Row } from './grid.ts';
import { isPhraseHeader, isQuestionHeader, wordsOf } from './headers.ts';
import { CELLS_PAST_PAIR, partialDate } from './reasons.ts';
import { type Table, withRoles } from './table.ts';

const SAMPLE_ROWS = 5;
const COVER_ROWS = 6;
const ASKS = /[?=]\s*$|¿|_{3}/;
const NOT_WORDS =
  /instruc|help|ayuda|ajuda|read ?me|leeme|llegeix|config|setting|ajust|info|^(dat(a|os)|dades|l?list(s|as|es)|not(es|as))$/;

/** Without a column that numbers the rows, or that only a few of them fill. */
function mainColumns({ headers, grid }: Table): number[] {
  const filled = headers.map(() => 0);
  for (const { cells } of grid)
    for (const [at, cell] of cells.entries()) if (isFilled(cell)) filled[at] = (filled[at] ?? 0) + 1;
  const columns = filled.flatMap((count, at) => (3 * count > grid.length ? at : []));
  const [first = 0] = columns;
  const isNumbering =
    columns.length > 2 && holdsForMost(grid, ({ cells }) => /^\d+[.)]?$/.test(cells[first] ?? ''));
  return columns.slice(isNumbering ? 1 : 0);
}

const headless = (table: Table): Table => ({
  ...table,
  headers: table.headers.map(() => ''),
  headerIs: 'ABSENT',
  rows: table.grid,
});

/** As "English" and "Català" do, whatever other columns follow. */
function headsWordList({ grid }: Table, [left, right]: [number, number], options: ReadOptions): boolean {
  const pairs = grid
    .slice(0, SAMPLE_ROWS)
    .map(({ line, cells }) => ({ line, left: cells[left] ?? '', right: cells[right] ?? '' }));
  return Boolean(readPairs(pairs, pasteOptionsOf(options)).wordList?.header);
}

/** Gives roles to the columns of a table whose headers gave none, if its shape or the person tells what it is. */
export function byItsShape(table: Table, all: Table[], options: ReadOptions): Table {
  const { readAs } = options;
  const { headerIs, roles } = table;
  if (headerIs === 'KNOWN')
    return readAs === 'WORD_LIST' ? { ...table, isWordList: true, grid: table.rows } : table;
  const columns = mainColumns(table);
  const [left = 0, right = 1] = columns;
  if (readAs === 'PHRASES') {
    const phrases = { ...withRoles(table, { [left]: 'TEXT' }), kind: 'PHRASE' };
    return isPhraseHeader(table.headers[left] ?? '') ? phrases : headless(phrases);
  }
  if (columns.length < 2) return table;
  if (all.length > 1 && NOT_WORDS.test(wordsOf(table.name ?? ''))) return table;
  const paired = withRoles(table, { [left]: 'TEXT', [right]: 'RIGHT_ANSWER' });
  if (readAs === 'WORD_LIST') return { ...paired, isWordList: true };

  if (columns.length > 2)
    return !readAs && headsWordList(table, [left, right], options) ? { ...paired, isWordList: true } : table;
  // With both, it is the pair "question, pregunta".
  if (table.headers.filter(isQuestionHeader).length === 1)
    return roles[left] === 'TEXT' && roles[right] === 'IGNORE' ? paired : table;
  // Two columns of a test, such as its key and its tolerance.
  if (new Set([roles[left], roles[right], 'IGNORE']).size === 3) return table;
  // A question on both sides is a translation.
  const asks = holdsForMost(
    table.rows,
    ({ cells }) => ASKS.test(cells[left] ?? '') && !cells[right]?.includes('?'),
  );
  if (asks) return paired;
  const isHeaded = headsWordList(table, [left, right], options);
  if (readAs) return isHeaded ? paired : headless(paired);
  // Beside a test, a few pairs are more likely its cover: author, date, course.
  const isCover =
    !isHeaded && table.grid.length <= COVER_ROWS && all.some((other) => other.headerIs === 'KNOWN');
  return isCover ? table : { ...paired, isWordList: true };
}

/** Whether its roles, which a person may have changed, still make pairs. */
export const holdsPairs = ({ isWordList, roles }: Table): boolean =>
  isWordList && String(roles.filter((role) => role !== 'IGNORE').sort()) === 'RIGHT_ANSWER,TEXT';

export function readWordList(table: Table, format: string, options: ReadOptions): Promise<Reading> {
  const [left, right] = [table.roles.indexOf('TEXT'), table.roles.indexOf('RIGHT_ANSWER')];
  const last = Math.max(...mainColumns(table));
  // In delimited text, a separator inside a word has cut it short.
  const isCut = ({ cells }: Row): boolean => table.name === null && cells.slice(last + 1).some(isFilled);
  const word = (cell = ''): string => plainText(fromTyped(cell).markup, true).trim();
  const rows = table.grid.filter(({ cells }) => isFilled(cells[left]) || isFilled(cells[right]));
  const paste = readPairs(
    rows
      .filter((row) => !isCut(row))
      .map(({ line, cells }) => ({ line, left: word(cells[left]), right: word(cells[right]) })),
    pasteOptionsOf(options),
  );
  for (const row of rows) {
    const { line, cells, partialDates = [] } = row;
    if (isCut(row)) paste.notes.push({ line, kind: 'SKIPPED', reason: CELLS_PAST_PAIR });
    for (const at of partialDates)
      paste.notes.push({ line, kind: 'WARNING', reason: partialDate(cells[at] ?? '') });
  }
  return readingOfPaste(format, paste, options);
}
