import { Collector } from '../collector.ts';
import { noteAt } from '../notes.ts';
import { type ColumnRole, MAX_ENTRIES, type Note, type Reading, type ReadOptions } from '../reading.ts';
import { TOO_MANY_ENTRIES, unreadable, type Reason } from '../reasons.ts';
import { kindIn } from './cell-values.ts';
import { type Grid, type Row, unguardFormula } from './grid.ts';
import { isPhraseHeader, toolOf } from './headers.ts';
import { hasGaps } from './notation.ts';
import { readTable } from './read-table.ts';
import { HEADER_ASSUMED, NO_ANSWER_COLUMN, NO_RIGHT_COLUMN, NO_ROWS, NO_TEXT_COLUMN } from './reasons.ts';
import { describeColumns, entryRows, tableOf, type Table } from './table.ts';

/** The options of an ordering or a matching are its key. */
const needsNoKey = (kind: string): boolean => ['ORDER', 'MATCH'].includes(kindIn(kind) ?? '');

/** Why no row of a table can be read. */
function obstacle(table: Table, { firstOptionIsRight }: ReadOptions): Reason | null {
  const { roles, headers } = table;
  if (table.rows.length === 0) return NO_ROWS;
  if (!roles.includes('TEXT')) return NO_TEXT_COLUMN;
  if (entryRows(table).length === 0) return NO_ROWS;
  if (roles.includes('RIGHT_ANSWER') || (roles.includes('OPTION') && firstOptionIsRight)) return null;
  if (roles.includes('PAIR') || roles.includes('GAP')) return null;
  if (table.rows.some(({ cells }) => hasGaps(cells[roles.indexOf('TEXT')] ?? ''))) return null;
  if (roles.includes('WRONG_ANSWER')) return roles.includes('OPTION') ? null : NO_RIGHT_COLUMN;
  if (roles.includes('OPTION'))
    return table.rows.some(({ cells }) => needsNoKey(cells[roles.indexOf('KIND')] ?? ''))
      ? null
      : NO_RIGHT_COLUMN;
  return headers.some(isPhraseHeader) ? null : NO_ANSWER_COLUMN;
}

const unguarded = (row: Row): Row => ({ ...row, cells: row.cells.map(unguardFormula) });

/** The roles that a person gave. `columns` are made on the table shown, and hold for any other with the same headers. */
function mappingOf(table: Table, shown: Table, { sheets, columns }: ReadOptions): ColumnRole[] | undefined {
  const own = sheets?.find(({ name }) => name === table.name)?.columns;
  const given = own ?? (String(table.headers) === String(shown.headers) ? columns : undefined);
  return given && table.headers.map((_, at) => given[at] ?? 'IGNORE');
}

function readOne(table: Table, isShown: boolean, options: ReadOptions): Reading {
  const collector = new Collector(options);
  const reason = obstacle(table, options);
  if (reason) {
    // Beside a table of questions, a worksheet of instructions is no loss.
    const isLoss = isShown || (table.headerIs === 'KNOWN' && reason !== NO_ROWS);
    collector[isLoss ? 'skip' : 'warn'](table.line, reason);
  } else {
    if (table.headerIs === 'ASSUMED') collector.warn(table.line, HEADER_ASSUMED);
    readTable(table, collector, options);
  }
  return collector.reading(
    toolOf(table.headers) ?? (table.name === null ? 'csv' : 'xlsx'),
    describeColumns(table),
  );
}

/** A worksheet's entries and notes, each of which names it. */
function placedIn(sheet: string, reading: Reading, { reasonsIn }: ReadOptions): Reading {
  for (const entry of [...reading.questions, ...reading.phrases]) entry.sheet = sheet;
  const placed = ({ line, reason }: Note): Note => noteAt({ line, sheet }, reason, reasonsIn);
  return { ...reading, skipped: reading.skipped.map(placed), warnings: reading.warnings.map(placed) };
}

/** Reads the worksheets of a workbook, or the one grid of a delimited file. */
export function readSheet(grids: Grid[], options: ReadOptions): Reading {
  const found = grids.filter(({ rows }) => rows.length > 0).map(tableOf);
  const shown =
    found.find((table) => table.headerIs === 'KNOWN' && entryRows(table).length > 0) ??
    found.toSorted((one, other) => other.rows.length - one.rows.length)[0] ??
    tableOf({ name: '', rows: [] });
  const all = (found.length > 0 ? found : [shown]).map((table) => {
    const mapping = mappingOf(table, shown, options);
    const isOwnCsv = table.name === null && table.roles.includes('FORMATTED');
    return {
      table: {
        ...table,
        roles: mapping ?? table.roles,
        rows: isOwnCsv ? table.rows.map(unguarded) : table.rows,
      },
      isShown: table === shown,
      isLeftOut: found.length > 1 && mapping?.every((role) => role === 'IGNORE'),
    };
  });
  if (all.reduce((sum, { table }) => sum + entryRows(table).length, 0) > MAX_ENTRIES)
    throw unreadable(TOO_MANY_ENTRIES, options);

  const readings = all.map(({ table, isShown, isLeftOut }) => {
    const reading = readOne(table, isShown, options);
    if (isLeftOut) return { ...reading, skipped: [], warnings: [] };
    return all.length > 1 ? placedIn(table.name ?? '', reading, options) : reading;
  });
  return {
    ...(readings.find((_, at) => all[at]?.isShown) as Reading),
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
