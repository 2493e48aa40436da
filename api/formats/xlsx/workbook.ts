// read-excel-file drops number formats, turning 50% into 0.5, and fills in every empty cell, which one
// stray far-off cell turns into gigabytes. So the few parts that matter are streamed here.
import { Archive, type Attributes, linkTo } from '../shared/archive.ts';
import type { BankImage, ReadOptions } from '../shared/reading.ts';
import { BadEntry, TOO_MANY_ENTRIES, unreadable } from '../shared/reasons.ts';
import { type Grid, isFilled, MAX_COLUMNS, MAX_ROWS, type Row } from '../shared/sheets/grid.ts';
import { DAMAGED_WORKBOOK, tooManyWorksheets, workbookTooBig } from '../shared/sheets/reasons.ts';
import { builtInFormat, numberFormat, type NumberFormat } from './number-format.ts';

const DAYS_FROM_1900_TO_1904 = 1462;
const MAX_WORKSHEETS = 200;
const MAX_STYLES = 65_490;
const BYTES_A_CELL = 8;

interface Shared {
  strings: string[];
  formats: NumberFormat[];
}

const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Joins the runs of one text. A raised or lowered run becomes HTML, or ten squared would read as 102. */
class Runs {
  private text = '';
  private script = '';
  private isPhonetic = false;

  open(name: string, { val }: Attributes): void {
    if (name === 'rPh') this.isPhonetic = true;
    if (name === 'vertAlign' && val?.startsWith('su')) this.script = val.slice(0, 3);
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.isPhonetic = false;
    if (name === 'r') this.script = '';
    if (name === 't' && !this.isPhonetic)
      this.text += this.script ? `<${this.script}>${text}</${this.script}>` : text;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return unescaped(text);
  }
}

async function readStrings(archive: Archive, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  const runs = new Runs();
  await archive.visit(path, {
    open: (name, attributes) => runs.open(name, attributes),
    close: (name, text) => (name === 'si' ? strings.push(runs.take()) : runs.close(name, text)),
  });
  return strings;
}

/** The number format of each cell style. */
async function readFormatCodes(archive: Archive, path: string | undefined): Promise<string[]> {
  const custom = new Map<string, string>();
  const codes: string[] = [];
  let inCellStyles = false;
  await archive.visit(path, {
    open(name, { numFmtId = '0', formatCode = '' }) {
      if (name === 'numFmt') custom.set(numFmtId, formatCode);
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'xf' && inCellStyles && codes.length < MAX_STYLES)
        codes.push(custom.get(numFmtId) ?? builtInFormat(Number(numFmtId)));
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return codes;
}

const columnOf = (address: string): number =>
  [...(/^[A-Z]{1,3}/.exec(address)?.[0] ?? '')].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

/** The pictures placed on a worksheet, by the row and the column of their top left corner. A cell keeps its first. */
async function picturesOf(archive: Archive, sheetPath: string): Promise<Map<number, Row['pictures']>> {
  const pictures = new Map<number, Row['pictures']>();
  const path = linkTo(await archive.links(sheetPath), 'drawing');
  if (!path) return pictures;
  const links = await archive.links(path);
  let corner: Partial<Record<string, number>> = {};
  let alt = '';
  await archive.visit(path, {
    open(name, { descr = '', embed = '' }) {
      if (name.endsWith('Anchor')) corner = {};
      if (name === 'cNvPr') alt = descr;
      const { row = -1, col = 0 } = corner;
      if (name !== 'blip' || pictures.get(row + 1)?.has(col)) return;
      const bytes = archive.bytes(links.get(embed)?.path ?? '');
      if (bytes)
        pictures.set(
          row + 1,
          (pictures.get(row + 1) ?? new Map<number, BankImage>()).set(col, { bytes, alt }),
        );
    },
    close(name, text) {
      if (name === 'row' || name === 'col') corner[name] ??= Number(text);
    },
  });
  return pictures;
}

async function readRows(archive: Archive, path: string, { strings, formats }: Shared): Promise<Row[]> {
  const pictures = await picturesOf(archive, path);
  const rows: Row[] = [];
  const runs = new Runs();
  let row: Row = { line: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;

  const put = (text: string): void => {
    if (!isFilled(text) || column < 0 || column >= MAX_COLUMNS) return;
    archive.spend(text.length + BYTES_A_CELL * Math.max(column - row.cells.length, 0));
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
  };
  const shown = (value: string): string => {
    if (cell.t === 's') return strings[Number(value)] ?? '';
    if (cell.t === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (cell.t === 'd') return value.replace(/T00:00:00.*/, '');
    const format = formats[Number(cell.s ?? 0)];
    if ((cell.t ?? 'n') !== 'n' || !format || !Number.isFinite(Number(value))) return unescaped(value);
    (row.numbers ??= []).push(column);
    if (format.isPartialDate) (row.partialDates ??= []).push(column);
    return format.show(Number(value));
  };

  await archive.visit(path, {
    open(name, attributes) {
      if (name === 'row') {
        const line = /^[1-9]\d{0,6}$/.test(attributes.r ?? '') ? Number(attributes.r) : row.line + 1;
        row = { line, cells: [], pictures: pictures.get(line) };
        column = -1;
      } else if (name === 'c') {
        cell = attributes;
        column = cell.r ? columnOf(cell.r) : column + 1;
      } else runs.open(name, attributes);
    },
    close(name, text) {
      if (name === 'v' && text) put(shown(text));
      else if (name === 'is') put(runs.take());
      else if (name !== 'row') runs.close(name, text);
      else if (row.cells.length > 0 && rows.push(row) > MAX_ROWS) throw new BadEntry(TOO_MANY_ENTRIES);
    },
  });
  return rows;
}

async function readGrids(archive: Archive, language: string): Promise<Grid[] | null> {
  const path = linkTo(await archive.links(''), 'officeDocument') ?? 'xl/workbook.xml';
  const sheets: Attributes[] = [];
  let epoch = 0;
  await archive.visit(path.endsWith('.xml') ? path : undefined, {
    open(name, attributes) {
      if (name === 'sheet' && !/hidden/i.test(attributes.state ?? '')) sheets.push(attributes);
      if (/^(1|true)$/.test(attributes.date1904 ?? '')) epoch = DAYS_FROM_1900_TO_1904;
    },
  });
  if (sheets.length === 0) return null;
  if (sheets.length > MAX_WORKSHEETS) throw new BadEntry(tooManyWorksheets(MAX_WORKSHEETS));
  const links = await archive.links(path);
  const codes = await readFormatCodes(archive, linkTo(links, 'styles'));
  const shared = {
    strings: await readStrings(archive, linkTo(links, 'sharedStrings')),
    formats: (codes.length > 0 ? codes : ['']).map((code) => numberFormat(code, epoch, language)),
  };
  const grids: Grid[] = [];
  for (const { name = '', id = '' } of sheets) {
    const link = links.get(id);
    if (!link) throw new BadEntry(DAMAGED_WORKBOOK);
    grids.push({ name, rows: await readRows(archive, link.path, shared) });
  }
  return grids;
}

/** The visible worksheets, with each cell as it is shown. Null when the bytes are not a workbook. */
export async function readWorkbook(bytes: Buffer, options: ReadOptions): Promise<Grid[] | null> {
  try {
    return await readGrids(
      new Archive(bytes, { damaged: DAMAGED_WORKBOOK, tooBig: workbookTooBig }),
      options.reasonsIn,
    );
  } catch (error) {
    throw error instanceof BadEntry ? unreadable(error.reason, options) : error;
  }
}
