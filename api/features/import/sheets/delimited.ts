import { parse } from 'csv-parse/sync';
import { isFilled, MAX_COLUMNS, MAX_ROWS, type Row } from './grid.ts';
import { findHeader } from './headers.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 200_000;
const SAMPLE_ROWS = 60;

/** Makes a stray or unclosed quote part of its cell's text, so that it cannot swallow the rows below. */
function mendQuotes(text: string, delimiter: string): string {
  const edge = `${delimiter}\\n`;
  const whole = `("[^"]*(?:""[^"]*){0,5000}") *(?![^${edge}])`;
  const pattern = new RegExp(`(?<![^${edge}]) *(?:${whole}|("[^${edge}]*))|^[${delimiter} ]+$`, 'gm');
  return text.replace(pattern, (_, quoted?: string, stray?: string) =>
    stray ? `"${stray.replaceAll('"', '""')}"` : (quoted ?? ''),
  );
}

function split(text: string, delimiter: string, limit: number): Row[] {
  const rows: Row[] = [];
  parse(mendQuotes(text, delimiter), {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    ignore_last_delimiters: MAX_COLUMNS,
    to: limit,
    on_record(cells, { lines }) {
      const breaks = cells.reduce((sum, cell) => sum + cell.split('\n').length - 1, 0);
      rows.push({ line: lines - breaks, cells });
      return cells;
    },
  });
  return rows;
}

/** Above 0 when the rows look like a table: by their headers, or failing that by their even width. */
function tableScore(rows: Row[], delimiter: string): number {
  const header = findHeader(rows);
  if (header) return MAX_COLUMNS + header.roles.filter((role) => role !== 'IGNORE').length;
  const width = rows[rows.length >> 1]?.cells.length ?? 0;
  const even = rows.filter(({ cells }) => cells.length === width).length;
  // Prose has a comma in most lines.
  const isWide = width >= (delimiter === ',' ? 3 : 2);
  return isWide && even >= 2 && even >= 0.7 * rows.length ? (width * even) / rows.length : 0;
}

/** Null when no delimiter makes a table of the text. Gives one row more than MAX_ROWS at most. */
export function readDelimited(source: string): Row[] | null {
  const text = source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const [best] = DELIMITERS.map((delimiter) => ({
    delimiter,
    score: tableScore(split(text.slice(0, SAMPLE_LENGTH), delimiter, SAMPLE_ROWS), delimiter),
  })).sort((one, other) => other.score - one.score);
  if (!best?.score) return null;
  const rows = split(text, best.delimiter, MAX_ROWS + 1);
  return rows.length > MAX_ROWS ? rows : rows.filter(({ cells }) => cells.some(isFilled));
}
