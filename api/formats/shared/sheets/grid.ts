import { type BankImage, MAX_ENTRIES } from '../reading.ts';

/** Room for a question's pictures and sound, spread over cells. Columns past it are not read. */
export const MAX_COLUMNS = 2_048;
/** Titles and pre-numbered rows are not entries, so there can be more rows than entries. */
export const MAX_ROWS = 2 * MAX_ENTRIES;

export interface Row {
  /** Its number in a worksheet, or the line of a text file on which it starts. */
  line: number;
  cells: string[];
  /** Columns holding a date with no day or no year, which is what a spreadsheet makes of a typed 3/4. */
  partialDates?: number[];
  /** Columns holding a real number, whose point is decimal in any language. */
  numbers?: number[];
  /** The pictures placed on the row, by column. */
  pictures?: Map<number, BankImage>;
}

/** A worksheet or a delimited file, without its empty rows. */
export interface Grid {
  /** Null for a delimited file. */
  name: string | null;
  rows: Row[];
}

export const isFilled = (cell: string | undefined): cell is string => Boolean(cell?.trim());

export const holdsForMost = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  2 * items.filter(test).length > items.length;

export const letterOf = (index: number): string => String.fromCharCode(65 + index);

export const indexOfLetter = (letter: string): number => letter.toUpperCase().charCodeAt(0) - 65;

// A spreadsheet runs a CSV cell that starts like a formula, unless an apostrophe comes first. Text that
// already starts with such apostrophes gets one more, so that taking one off always gives the original.
export const guardFormula = (cell: string): string => cell.replace(/^(?='*[=+\-@\t\r＝＋－＠])/, "'");

export const unguardFormula = (cell: string): string => cell.replace(/^'(?='*[=+\-@\t\r＝＋－＠])/, '');
