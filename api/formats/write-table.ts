import { stringify } from 'csv-stringify/sync';
import writeXlsxFile from 'write-excel-file/node';
import { guardFormula } from './shared/sheets/grid.ts';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export type Cell = string | number | null;

/** The one start of a formula that a spreadsheet reads as the number it is. */
const NEGATIVE_NUMBER = /^-(\d+([.,]\d+)?|[.,]\d+)(e[-+]?\d+)?$/i;

/**
 * With a BOM, without which Excel takes UTF-8 for Windows-1252. Where decimals take a comma, spreadsheets expect
 * semicolons between cells.
 */
export function csvOf(rows: Cell[][], { decimalComma = false } = {}): string {
  function written(cell: Cell): string {
    if (typeof cell === 'number') return String(cell).replace('.', decimalComma ? ',' : '.');
    return cell && NEGATIVE_NUMBER.test(cell) ? cell : guardFormula(cell ?? '');
  }
  return stringify(
    rows.map((row) => row.map(written)),
    {
      bom: true,
      delimiter: decimalComma ? ';' : ',',
      record_delimiter: 'windows',
      // Quoted, so that a spreadsheet that splits at another mark finds no formula in the middle of a text.
      quoted_match: decimalComma ? /,(?!\d)|[\t\n]/ : /[;\t\n]/,
    },
  );
}

// The library drops some characters, and takes "constructor" for a text that it has already stored.
function escapedForXlsx(cell: string): string {
  const escape = (found: string): string =>
    found.replace(/[^]/g, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
  if (cell in Object.prototype) return cell.replace(/^./, escape);
  return cell.replace(/_(?=x[\dA-Fa-f]{4})|[\ufffd\p{Noncharacter_Code_Point}]/gu, escape);
}

/** The first row is the header. Text is stored as text, so nothing is run as a formula. */
export function xlsxOf(rows: Cell[][], widths: number[]): Promise<Buffer> {
  const data = rows.map((row, index) =>
    row.map((cell) => {
      if (typeof cell === 'number') return { value: cell, type: Number };
      if (!cell) return null;
      const weight = index === 0 && { fontWeight: 'bold' as const };
      return { value: escapedForXlsx(cell), type: String, format: '@', ...weight };
    }),
  );
  const columns = widths.map((width) => ({ width }));
  return writeXlsxFile(data, { sheet: 'Speed Mages', columns, stickyRowsCount: 1 }).toBuffer();
}
