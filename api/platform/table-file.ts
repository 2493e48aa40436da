import type { Cell } from '../formats/write-table.ts';
import type { ReportFile, ReportFormat } from '../generated/schema.ts';
import { apart, SMALL_LIST_ENTRIES } from './jobs/apart.ts';

const COLUMN_WIDTH = { least: 10, most: 60 };

interface Table {
  /** The first is the header. */
  rows: Cell[][];
  format: ReportFormat;
  /** For a CSV. */
  decimalComma: boolean;
}

const widthsOf = (rows: Cell[][]): number[] =>
  (rows[0] ?? []).map((_, column) =>
    Math.min(
      COLUMN_WIDTH.most,
      rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length + 2), COLUMN_WIDTH.least),
    ),
  );

export async function tableJob({
  rows,
  format,
  decimalComma,
}: Table): Promise<{ bytes: Buffer; mimeType: string }> {
  const { csvOf, XLSX_TYPE, xlsxOf } = await import('../formats/write-table.ts');
  return format === 'XLSX'
    ? { bytes: await xlsxOf(rows, widthsOf(rows)), mimeType: XLSX_TYPE }
    : { bytes: Buffer.from(csvOf(rows, { decimalComma })), mimeType: 'text/csv' };
}

/** `name` is without its extension. */
export async function tableFile(name: string, table: Table): Promise<Omit<ReportFile, '__typename'>> {
  const { bytes, mimeType } = await (table.rows.length <= SMALL_LIST_ENTRIES
    ? tableJob(table)
    : apart(import.meta.url, tableJob, table));
  return { fileName: `${name}.${table.format.toLowerCase()}`, mimeType, base64: bytes.toString('base64') };
}
