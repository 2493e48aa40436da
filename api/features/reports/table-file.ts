import type { Cell } from '../../formats/write-table.ts';
import { apart, SMALL_LIST_ENTRIES } from '../../platform/jobs/apart.ts';

/** With widths it is written as XLSX, and otherwise as CSV. */
type Table = { rows: Cell[][] } & ({ widths: number[] } | { decimalComma: boolean });

interface TableFile {
  bytes: Buffer;
  mimeType: string;
}

export async function tableJob({ rows, ...layout }: Table): Promise<TableFile> {
  const { csvOf, XLSX_TYPE, xlsxOf } = await import('../../formats/write-table.ts');
  return 'widths' in layout
    ? { bytes: await xlsxOf(rows, layout.widths), mimeType: XLSX_TYPE }
    : { bytes: Buffer.from(csvOf(rows, layout)), mimeType: 'text/csv' };
}

export const tableFile = (table: Table): Promise<TableFile> =>
  table.rows.length <= SMALL_LIST_ENTRIES ? tableJob(table) : apart(import.meta.url, tableJob, table);
