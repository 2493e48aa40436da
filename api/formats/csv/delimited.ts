import { lineFinder } from '../shared/lines.ts';
import { holdsForMost, isFilled, MAX_COLUMNS, MAX_ROWS, type Row } from '../shared/sheets/grid.ts';
import { findHeader, isQuestionHeader } from '../shared/sheets/headers.ts';

export const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 200_000;
const SAMPLE_ROWS = 60;
/** How a line of a test starts, and one of the settings above Anki's cards. */
const LABEL = /^\s*(?:\d+|[a-j])[.)](?:\s|$)/i;
const ANKI_SETTING = /^#(?:separator|html):/;

/** The line below the headers of a Markdown table. */
const isRule = ({ cells }: Row): boolean => cells.every((cell) => /^\s*(?::?-{2,}:?\s*)?$/.test(cell));

/** The quote that closes the one at `start`, or -1. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** A cell in quotes that has only some of its own doubled. Any other stays as it is. */
const loose = (cell: string): string =>
  /^".*"$/.test(cell) && cell.slice(1, -1).includes('""') ? cell.slice(1, -1).replaceAll('""', '"') : cell;

/**
 * Quotes count only when they enclose a whole cell. Any other is text, where a CSV library would refuse the
 * file or let it swallow the rows below.
 */
export function split(text: string, delimiter: string, limit: number): Row[] {
  const lineAt = lineFinder(text);
  const [content, opening] = [new RegExp(`[^${delimiter}\\s]`, 'g'), / *"/y];
  const [rest, padding] = [
    new RegExp(`[^${delimiter}\\n]*`, 'y'),
    new RegExp(` *(?![^${delimiter}\\n])`, 'y'),
  ];
  const endOf = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex : -1;
  };
  const rows: Row[] = [];
  for (let at = endOf(content, 0); at > 0 && rows.length < limit; at = endOf(content, at)) {
    at = text.lastIndexOf('\n', at - 1) + 1;
    const row: Row = { line: lineAt(at), cells: [] };
    do {
      const start = endOf(opening, at);
      const close = start < 0 ? -1 : closingQuote(text, start - 1);
      const quotedEnd = close < 0 ? -1 : endOf(padding, close + 1);
      const end = quotedEnd < 0 ? endOf(rest, at) : quotedEnd;
      if (row.cells.length < MAX_COLUMNS)
        row.cells.push(
          quotedEnd < 0 ? loose(text.slice(at, end)) : text.slice(start, close).replaceAll('""', '"'),
        );
      at = end + 1;
    } while (text[at - 1] === delimiter);
    if (row.cells.some(isFilled) && !(delimiter === '|' && isRule(row))) rows.push(row);
  }
  return rows;
}

/** Above 0 when the rows look like a table: by their headers, or failing that by their even width. */
function tableScore(rows: Row[], delimiter: string): number {
  const header = findHeader(rows);
  if (header) return MAX_COLUMNS + header.roles.filter((role) => role !== 'IGNORE').length;
  const width = rows[rows.length >> 1]?.cells.length ?? 0;
  const even = rows.filter(({ cells }) => cells.length === width).length;
  const first = ({ cells }: Row): string => cells[0] ?? '';
  if (rows.some((row) => ANKI_SETTING.test(first(row)))) return 0;
  // Prose has a comma and a space in most lines, and a test from Word a tab after each label.
  const isPunctuated = ({ cells }: Row): boolean => delimiter === ',' && (cells[1] ?? ' ').startsWith(' ');
  const isWriting = holdsForMost(rows, (row) => LABEL.test(first(row)) || isPunctuated(row));
  const isWide = width > 2 || (width === 2 && !isWriting);
  if (!isWide || even < 2 || even < 0.7 * rows.length) return 0;
  // Two columns of sentences have more commas than tabs.
  return ((holdsForMost(rows, isPunctuated) ? 1 : width) * even) / rows.length;
}

/** Two columns that a spreadsheet saved, by their quotes, their empty first column or their header. */
export function isSavedPairs(text: string, rows: Row[]): boolean {
  if (rows.length === 0 || rows.some(({ cells }) => cells.filter(isFilled).length > 2)) return false;
  return /^[",;]/m.test(text) || rows[0]?.cells.filter(isQuestionHeader).length === 1;
}

/** Null when no delimiter makes a table of the text. Gives one row more than MAX_ROWS at most. */
export function readDelimited(source: string): Row[] | null {
  const text = source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const [best] = DELIMITERS.map((delimiter) => ({
    delimiter,
    score: tableScore(split(text.slice(0, SAMPLE_LENGTH), delimiter, SAMPLE_ROWS), delimiter),
  })).sort((one, other) => other.score - one.score);
  return best?.score ? split(text, best.delimiter, MAX_ROWS + 1) : null;
}
