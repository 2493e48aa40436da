import { Collector } from '../entries/collector.ts';
import { TOO_MANY_ENTRIES, unreadable, type Reason } from '../entries/reasons.ts';
import type { Reading, ReadOptions } from '../reading.ts';
import { readDelimited } from './delimited.ts';
import { unguardFormula } from './formula-guard.ts';
import { MAX_ROWS, type Grid, type Row } from './grid.ts';
import { isPhraseHeader, toolOf } from './headers.ts';
import { TableReader } from './read-table.ts';
import {
  HEADER_ASSUMED,
  inWorksheet,
  NO_ANSWER_COLUMN,
  NO_RIGHT_COLUMN,
  NO_ROWS,
  NO_TEXT_COLUMN,
} from './reasons.ts';
import { describeColumns, entryRows, tableOf, type Table } from './table.ts';
import { readWorkbook } from './xlsx/workbook.ts';

/** Why no row of a table can be read. */
function obstacle(table: Table, { firstOptionIsRight }: ReadOptions): Reason | null {
  const { roles, headers } = table;
  if (table.rows.length === 0) return NO_ROWS;
  if (!roles.includes('TEXT')) return NO_TEXT_COLUMN;
  if (entryRows(table).length === 0) return NO_ROWS;
  if (roles.includes('RIGHT_ANSWER') || (roles.includes('OPTION') && firstOptionIsRight)) return null;
  if (roles.includes('WRONG_ANSWER')) return roles.includes('OPTION') ? null : NO_RIGHT_COLUMN;
  if (roles.includes('OPTION')) return NO_RIGHT_COLUMN;
  return headers.some(isPhraseHeader) ? null : NO_ANSWER_COLUMN;
}

function delimitedGrids(text: string, options: ReadOptions): Grid[] | null {
  const rows = readDelimited(text);
  if (rows && rows.length > MAX_ROWS) throw unreadable(TOO_MANY_ENTRIES, options);
  return rows && [{ name: '', rows }];
}

const unguarded = (row: Row): Row => ({ ...row, cells: row.cells.map(unguardFormula) });

/** Takes the bytes of an XLSX file or decoded delimited text. Null when the input is not a sheet. */
export async function readSheet(input: Buffer | string, options: ReadOptions): Promise<Reading | null> {
  const isDelimited = typeof input === 'string';
  const grids = isDelimited ? delimitedGrids(input, options) : await readWorkbook(input, options);
  if (!grids) return null;
  const found = grids.filter(({ rows }) => rows.length > 0).map(tableOf);
  const [largest = tableOf({ name: '', rows: [] })] = found.toSorted(
    (one, other) => other.rows.length - one.rows.length,
  );
  const shown = found.find((table) => table.headerIs === 'KNOWN' && entryRows(table).length > 0) ?? largest;
  const prepared = (table: Table): Table => {
    const isMapped = options.columns && String(table.headers) === String(shown.headers);
    const roles = isMapped ? table.headers.map((_, at) => options.columns?.[at] ?? 'IGNORE') : table.roles;
    const isOwnCsv = isDelimited && table.roles.includes('FORMATTED');
    return { ...table, roles, rows: isOwnCsv ? table.rows.map(unguarded) : table.rows };
  };

  const collector = new Collector(options);
  for (const original of found.length > 0 ? found : [shown]) {
    const table = prepared(original);
    const located = (reason: Reason): Reason => (found.length > 1 ? inWorksheet(table.name, reason) : reason);
    const reason = obstacle(table, options);
    if (reason) {
      // Beside a table of questions, a worksheet of instructions is no loss.
      const isLoss = original === shown || (table.headerIs === 'KNOWN' && reason !== NO_ROWS);
      collector[isLoss ? 'skip' : 'warn'](table.line, located(reason));
      continue;
    }
    if (table.headerIs === 'ASSUMED') collector.warn(table.line, located(HEADER_ASSUMED));
    new TableReader(table, options, isDelimited).readInto(collector, located);
  }
  const format = toolOf(shown.headers) ?? (isDelimited ? 'csv' : 'xlsx');
  return collector.reading(format, describeColumns(prepared(shown)));
}
