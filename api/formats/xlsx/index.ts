import type { Format } from '../shared/reading.ts';
import { layOut } from '../shared/sheets/lay-out.ts';
import { readSheet } from '../shared/sheets/read-sheet.ts';
import { readWorkbook } from './workbook.ts';

export const isZip = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 4) === 'PK\x03\x04';

export const xlsx: Format = {
  id: 'xlsx',
  sniff: ({ bytes }) => isZip(bytes),
  async read({ bytes }, options) {
    const grids = await readWorkbook(bytes, options);
    return grids && readSheet(grids, options);
  },
  /** Every cell is text, so that 007 or 3/4 survives being edited. */
  async write(bank) {
    const { XLSX_TYPE, xlsxOf } = await import('../write-table.ts');
    const { rows, widths } = layOut(bank);
    return {
      fileName: 'speed-mages.xlsx',
      mimeType: XLSX_TYPE,
      content: await xlsxOf(rows, widths),
      leftOut: 0,
    };
  },
};
