import { columnsOf, nameIn } from './list-columns.ts';
import { fullName, hasLetters, nameFromParts, nameFromWhole, type PersonName, tidy } from './person-name.ts';

const LIST_MARK = /^(?:[-–—*•·]|#?\d+\s*[.):ºª-]+|#?\d+\s)\s*/;
const EMAIL = /(?<![^\s,])[^\s,@]+@[^\s,]+/g;
const DATE = /\b\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}\b/g;
const QUOTED_CELL = /(?<=^|[\t,;|])"[^"]*"(?=$|[\t,;|])/gm;
/** So many may stand above the headers, as titles. */
const TITLE_LINES = 5;

/** Splits at a separator that stands outside quotes. */
function cellsOf(line: string, separator: string): string[] {
  const parts = line.split('"').map((part, index) => (index % 2 ? part : part.replaceAll(separator, '\n')));
  return parts.join('').split('\n').map(tidy);
}

/** Without numbers, dates, e-mails and what looks like a group: "6B", or a letter on its own. */
function nameCells(cells: string[]): string[] {
  const worded = cells
    .map((cell) => tidy(cell.replace(LIST_MARK, '').replace(EMAIL, '').replace(DATE, '')))
    .filter(hasLetters);
  const plain = worded.filter((cell, index) => !/\d/.test(cell) && (index === 0 || !/^[A-Z]$/.test(cell)));
  return plain.length > 0 ? plain : worded.slice(0, 1);
}

/** With no header, cells come given name first, and a comma follows the surnames. */
function unlabelledName(cells: string[]): PersonName {
  const named = nameCells(cells);
  const [first = '', ...rest] = named;
  const whole = named.find((cell) => cell.includes(','));
  if (!whole) return rest.length > 0 ? nameFromParts(first, rest.join(' ')) : nameFromWhole(first);
  const parts = nameCells(whole.split(','));
  const given = parts.pop() ?? '';
  return parts.length > 0 ? nameFromParts(given, parts.join(' ')) : nameFromWhole(given);
}

/** "Anna Puig, Pau Roca, Iu Mas" is three pupils, and "Puig,Laia,x@example.com" is one. */
function isOneLineList(line: string): boolean {
  if (/[\t|]/.test(line) || !/;|,.*,/.test(line)) return false;
  const cells = cellsOf(line, line.includes(';') ? ';' : ',').filter(Boolean);
  return nameCells(cells).length === cells.length;
}

function namesIn(lines: string[]): PersonName[] {
  const sign = ['\t', ';', '|'].find((one) => lines.some((line) => line.includes(one)));
  for (const [index, line] of lines.slice(0, TITLE_LINES).entries()) {
    // "Surnames, Name" heads one column, unless the rows below have no space after their commas.
    const isOneColumn = !sign && /^[^,]*, [^,]*$/.test(line) && (columnsOf([line])?.surnamesFirst ?? -1) >= 0;
    const separator = sign ?? (line.includes(',') && !isOneColumn ? ',' : '\t');
    const columns = columnsOf(cellsOf(line, separator));
    if (columns) return lines.slice(index + 1).map((row) => nameIn(cellsOf(row, separator), columns));
  }
  const [first = ''] = lines;
  if (lines.length === 1 && isOneLineList(first))
    return cellsOf(first, sign ?? ',').map((name) => unlabelledName([name]));
  return lines.map((line) => unlabelledName(cellsOf(line, sign ?? '\t')));
}

/** The names in whatever was pasted: lines, a numbered list, a spreadsheet's rows or one line of commas. */
export function readNameList(pasted: string): PersonName[] {
  const lines = pasted
    .replace(QUOTED_CELL, (cell) => cell.replace(/\s+/g, ' '))
    .split(/[\r\n\u2028\u2029]/)
    .filter(hasLetters);
  return namesIn(lines).filter((name) => hasLetters(fullName(name)));
}
