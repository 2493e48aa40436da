import { Collector } from '../collector.ts';
import { noteAt } from '../notes.ts';
import { type ColumnRole, MAX_ENTRIES, type Note, type Reading, type ReadOptions } from '../reading.ts';
import { TOO_MANY_ENTRIES, unreadable, type Reason } from '../reasons.ts';
import { isUnplayable } from './cell-values.ts';
import { type Grid, isFilled, type Row, unguardFormula } from './grid.ts';
import { ANSWER_ROLES, isPhraseHeader } from './headers.ts';
import { hasGaps } from './notation.ts';
import { readTable } from './read-table.ts';
import {
  HEADER_ASSUMED,
  NO_ANSWER_COLUMN,
  NO_KEY_COLUMN,
  NO_RIGHT_COLUMN,
  NO_ROWS,
  NO_TEXT_COLUMN,
} from './reasons.ts';
import { describeColumns, entryRows, hasKeyColumn, tableOf, type Table, withRoles } from './table.ts';
import { byItsShape, holdsPairs, readWordList } from './two-columns.ts';

/** Why no row of a table can be read. */
function obstacle(table: Table): Reason | null {
  const { roles, headers, rows } = table;
  if (rows.length === 0) return NO_ROWS;
  if (!roles.includes('TEXT')) return NO_TEXT_COLUMN;
  if (entryRows(table).length === 0) return NO_ROWS;
  if (roles.some((role) => role !== 'WRONG_ANSWER' && ANSWER_ROLES.includes(role))) return null;
  if (rows.some(({ cells }) => hasGaps(cells[roles.indexOf('TEXT')] ?? ''))) return null;
  if (roles.includes('WRONG_ANSWER')) return NO_RIGHT_COLUMN;
  if (table.kind === 'PHRASE' || isUnplayable(table.kind) || headers.some(isPhraseHeader)) return null;
  const mayHoldAnswers = rows.some(({ cells }) =>
    cells.some((cell, at) => roles[at] === 'IGNORE' && isFilled(cell)),
  );
  return mayHoldAnswers ? NO_ANSWER_COLUMN : null;
}

const unguarded = (row: Row): Row => ({ ...row, cells: row.cells.map(unguardFormula) });

/** The roles that a person gave. `columns` are made on the table shown, and hold for any other with the same headers. */
function mappingOf(table: Table, shown: Table, { sheets, columns }: ReadOptions): ColumnRole[] | undefined {
  const own = sheets?.find(({ name }) => name === table.name)?.columns;
  return own ?? (String(table.headers) === String(shown.headers) ? columns : undefined);
}

function readQuestions(table: Table, format: string, isShown: boolean, options: ReadOptions): Reading {
  const collector = new Collector(options);
  const reason = obstacle(table);
  if (reason) {
    // Beside a table of questions, a worksheet of instructions is no loss.
    const isLoss = isShown || (table.headerIs === 'KNOWN' && reason !== NO_ROWS);
    collector[isLoss ? 'skip' : 'warn'](table.line, reason);
  } else {
    if (table.headerIs === 'ASSUMED') collector.warn(table.line, HEADER_ASSUMED);
    readTable(table, collector, options);
  }
  const reading = collector.reading(format);
  if (
    !hasKeyColumn(table) &&
    reading.questions.some(({ awaitsKey, options }) => awaitsKey && options.length > 0)
  )
    reading.warnings.unshift({ line: table.line, reason: NO_KEY_COLUMN[options.reasonsIn] });
  return reading;
}

async function readOne(table: Table, isShown: boolean, options: ReadOptions): Promise<Reading> {
  const format = table.tool?.id ?? (table.name === null ? 'csv' : 'xlsx');
  const reading = holdsPairs(table)
    ? await readWordList(table, format, options)
    : readQuestions(table, format, isShown, options);
  return { ...reading, columns: describeColumns(table) };
}

/** A worksheet's entries and notes, each of which names it. */
function placedIn(sheet: string, reading: Reading, { reasonsIn }: ReadOptions): Reading {
  for (const entry of [...reading.questions, ...reading.phrases]) entry.sheet = sheet;
  const placed = ({ line, reason }: Note): Note => noteAt({ line, sheet }, reason, reasonsIn);
  return { ...reading, skipped: reading.skipped.map(placed), warnings: reading.warnings.map(placed) };
}

/** Reads the worksheets of a workbook, or the one grid of a delimited file. */
export async function readSheet(grids: Grid[], options: ReadOptions): Promise<Reading> {
  const headed = grids.filter(({ rows }) => rows.length > 0).map(tableOf);
  const found = headed.map((table) => byItsShape(table, headed, options));
  const shown =
    found.find((table) => table.headerIs === 'KNOWN' && entryRows(table).length > 0) ??
    found.find(({ isWordList }) => isWordList) ??
    found.toSorted((one, other) => other.rows.length - one.rows.length)[0] ??
    tableOf({ name: '', rows: [] });
  const all = (found.length > 0 ? found : [shown]).map((table) => {
    const mapping = mappingOf(table, shown, options);
    const isOwnCsv = table.name === null && table.roles.includes('FORMATTED');
    return {
      table: {
        ...(mapping ? withRoles(table, mapping) : table),
        rows: isOwnCsv ? table.rows.map(unguarded) : table.rows,
      },
      isShown: table === shown,
      isLeftOut: found.length > 1 && mapping?.every((role) => role === 'IGNORE'),
    };
  });
  if (all.reduce((sum, { table }) => sum + entryRows(table).length, 0) > MAX_ENTRIES)
    throw unreadable(TOO_MANY_ENTRIES, options);

  const readings = await Promise.all(
    all.map(async ({ table, isShown, isLeftOut }) => {
      const reading = await readOne(table, isShown, options);
      if (isLeftOut) return { ...reading, skipped: [], warnings: [] };
      return all.length > 1 ? placedIn(table.name ?? '', reading, options) : reading;
    }),
  );
  return {
    ...(readings.find((_, at) => all[at]?.isShown) as Reading),
    wordList: readings.find(({ wordList }) => wordList)?.wordList,
    questions: readings.flatMap(({ questions }) => questions),
    phrases: readings.flatMap(({ phrases }) => phrases),
    skipped: readings.flatMap(({ skipped }) => skipped),
    warnings: readings.flatMap(({ warnings }) => warnings),
    sheets: readings.flatMap(({ columns, questions, phrases }, at) => {
      const name = found[at]?.name ?? null;
      return name === null
        ? []
        : { name, columns: columns ?? [], entries: questions.length + phrases.length };
    }),
  };
}
