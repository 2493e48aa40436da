import { Collector } from '../collector.ts';
import { MAX_ENTRIES, type Note, type Reading, type ReadOptions } from '../reading.ts';
import { TOO_MANY_ENTRIES, unreadable, type Reason } from '../reasons.ts';
import { kindIn } from './cell-values.ts';
import { type Grid, type Row, unguardFormula } from './grid.ts';
import { isPhraseHeader, toolOf } from './headers.ts';
import { hasGaps } from './notation.ts';
import { readTable } from './read-table.ts';
import {
  HEADER_ASSUMED,
  inWorksheet,
  NO_ANSWER_COLUMN,
  NO_RIGHT_COLUMN,
  NO_ROWS,
  NO_TEXT_COLUMN,
} from './reasons.ts';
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

/** A person's mapping is made on the table shown, and holds for any other with the same headers. */
function prepared(table: Table, shown: Table, { columns }: ReadOptions): Table {
  const isMapped = columns && String(table.headers) === String(shown.headers);
  const isOwnCsv = table.name === null && table.roles.includes('FORMATTED');
  return {
    ...table,
    roles: isMapped ? table.headers.map((_, at) => columns[at] ?? 'IGNORE') : table.roles,
    rows: isOwnCsv ? table.rows.map(unguarded) : table.rows,
  };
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

/** Reads the worksheets of a workbook, or the one grid of a delimited file. */
export function readSheet(grids: Grid[], options: ReadOptions): Reading {
  const found = grids.filter(({ rows }) => rows.length > 0).map(tableOf);
  const shown =
    found.find((table) => table.headerIs === 'KNOWN' && entryRows(table).length > 0) ??
    found.toSorted((one, other) => other.rows.length - one.rows.length)[0] ??
    tableOf({ name: '', rows: [] });
  const ready = (table: Table): Table => prepared(table, shown, options);
  if (found.reduce((sum, table) => sum + entryRows(ready(table)).length, 0) > MAX_ENTRIES)
    throw unreadable(TOO_MANY_ENTRIES, options);

  const main = readOne(ready(shown), true, options);
  if (found.length < 2) return main;
  const readings = found.map((table) => (table === shown ? main : readOne(ready(table), false, options)));
  const notes = (list: 'skipped' | 'warnings'): Note[] =>
    readings.flatMap((reading, at) =>
      reading[list].map(({ line, reason }) => ({
        line,
        reason: inWorksheet(found[at]?.name ?? '', reason)[options.reasonsIn],
      })),
    );
  return {
    ...main,
    questions: readings.flatMap(({ questions }) => questions),
    phrases: readings.flatMap(({ phrases }) => phrases),
    skipped: notes('skipped'),
    warnings: notes('warnings'),
  };
}
