// Teachers use tables for word lists and for data, and as often only to lay out a question or its options.
import type { Run } from '../../../rules/paste/index.ts';
import { crossedLines } from './grids.ts';
import { type Cell, hasAttachment, isLabel, isNumbered, type Line, type Row, wordsOf } from './line.ts';

const MAX_TERM_LENGTH = 25;

const isFilled = (line: Line): boolean => !!wordsOf(line) || hasAttachment(line);

const isPicture = ([line, another]: Cell): boolean => !!line && !another && !wordsOf(line);

/** Only the first keeps its automatic number apart. The others' are written out. */
function joined(lines: (Line | undefined)[], joint: string): Line {
  const runs = lines.flatMap((line, at): Run[] => {
    const before = at === 0 ? [] : [{ text: joint }, { text: line?.label ? `${line.label} ` : '' }];
    return [...before, ...(line?.runs ?? [])];
  });
  return { label: lines[0]?.label, runs };
}

/** A cell that holds only a number or a letter belongs with what it names. */
function named([label]: Cell, [first, ...rest]: Cell): Cell {
  if (label?.label && !first?.label) return [{ label: label.label, runs: first?.runs ?? [] }, ...rest];
  const isBare = !!label && /\w$/.test(wordsOf(label));
  return [joined([label, first], isBare ? ') ' : ' '), ...rest];
}

/** Pictures in one row, and their letters in the row above or below. */
function withCaptions(rows: Row[]): Row[] {
  const merged: Row[] = [];
  for (const row of rows) {
    const above = merged.at(-1) ?? [];
    const [labels, pictures] = row.every(isLabel) ? [row, above] : [above, row];
    const isPair =
      row.length > 1 && above.length === row.length && labels.every(isLabel) && pictures.every(isPicture);
    if (isPair) merged[merged.length - 1] = labels.map((label, at) => named(label, pictures[at] ?? []));
    else merged.push(row);
  }
  return merged;
}

/** A list's cell may run to several lines: a few translations, or one long definition. */
function asOneLine(cell: Cell): Line | undefined {
  const areTerms = cell.every(
    (line) => wordsOf(line).length <= MAX_TERM_LENGTH && !/[,;/]$/.test(wordsOf(line)),
  );
  return cell.length > 1 ? joined(cell, areTerms ? ' / ' : ' ') : cell[0];
}

/** As in `A | one | B | two`. */
function withLettersJoined(row: Row): Row {
  const letters = row.filter((_, at) => at % 2 === 0);
  const codes = letters.map((cell) =>
    isLabel(cell) ? /[a-z]/i.exec(cell.map(wordsOf).join(''))?.[0].charCodeAt(0) : 0,
  );
  const [first] = codes;
  const areInOrder =
    first && row.length > 2 && row.length % 2 === 0 && codes.every((code, at) => code === first + at);
  const isKey = /^([a-z]+|[A-Z]+)$/.test(row.flat().map(wordsOf).join('')) && row.every(isLabel);
  return areInOrder && !isKey ? letters.map((cell, at) => named(cell, row[2 * at + 1] ?? [])) : row;
}

export function tableLines(table: Row[]): Line[] {
  // One column is only a frame, and its blank lines count.
  if (table.every(({ length }) => length === 1)) return table.flat(2);
  const filled = table.map((row) => row.map((cell) => cell.filter(isFilled)));
  const rows = withCaptions(filled).map(withLettersJoined);
  const isFlat = (row: Row): boolean => row.every(({ length }) => length <= 1);
  const isMostlyFlat = rows.filter(isFlat).length > rows.length / 2;
  const rowLines = (row: Row): Line[] => {
    if (row.length === 1) return row.flat();
    const [first = [], second = [], ...others] = row;
    if (!isFlat(row) && (row.flat().some(isNumbered) || !isMostlyFlat))
      return (isLabel(first) ? [named(first, second), ...others] : row).flat();
    const cells = isLabel(first) && first[0]?.label ? [named(first, second), ...others] : row;
    return [joined(cells.map(asOneLine), '\t')];
  };
  return crossedLines(filled) ?? rows.flatMap(rowLines);
}

/** Writes the rows of a table inside a question as those of any other format, since tabs would not line up. */
export function withBars(text: string): string {
  const pieces = text.split(/(\n|<br>)/);
  const widths = pieces.map((piece) => (/\S\t/.test(piece) ? piece.split('\t').length : 0));
  if (text.includes('<code>') || widths.filter(Boolean).length < 2) return text;
  const barred = (piece: string, at: number): string => {
    // The empty corner above the rows' names was trimmed away with its tab.
    const lacksCorner = !widths[at - 2] && widths[at + 2] === (widths[at] ?? 0) + 1;
    return (lacksCorner ? '| ' : '') + piece.replaceAll('\t', ' | ').replaceAll('|  |', '| |');
  };
  return pieces.map((piece, at) => (widths[at] ? barred(piece, at) : piece)).join('');
}
