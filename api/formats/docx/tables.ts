// Teachers use tables for word lists and for data, and as often only to lay out a question or its options.
import type { DocumentLine, Run } from '../../../rules/paste/index.ts';

export type Line = Omit<DocumentLine, 'line'>;
type Cell = Line[];
type Row = Cell[];

const LABEL = /^\(?(\d{1,3}|[a-z])[.)]{0,2}-?$/i;
const LABELLED = /^\(?(\d{1,3}|[a-z])[.)]/i;
const MAX_TERM_LENGTH = 25;

export const wordsOf = ({ label, runs }: Line): string =>
  `${label ?? ''} ${runs.map(({ text }) => text).join('')}`.trim();

const hasAttachment = ({ runs }: Line): boolean => runs.some(({ attachment }) => attachment !== undefined);

const isFilled = (line: Line): boolean => !!wordsOf(line) || hasAttachment(line);

const isLabel = ([line, another]: Cell): boolean =>
  !!line && !another && !hasAttachment(line) && LABEL.test(wordsOf(line));

const isPicture = ([line, another]: Cell): boolean => !!line && !another && !wordsOf(line);

/** Only the first keeps its automatic number apart. The others' are written out. */
function joined(lines: (Line | undefined)[], joint: string): Line {
  const runs = lines.flatMap((line, at): Run[] => {
    const before = at === 0 ? [] : [{ text: joint + (line?.label ? `${line.label} ` : '') }];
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

export function tableLines(table: Row[]): Line[] {
  const rows = withCaptions(table.map((row) => row.map((cell) => cell.filter(isFilled))));
  const isFlat = (row: Row): boolean => row.every(({ length }) => length <= 1);
  const isMostlyFlat = rows.filter(isFlat).length > rows.length / 2;
  return rows.flatMap((row, at) => {
    if (row.length === 1) return table.length === rows.length ? (table[at]?.[0] ?? []) : row.flat();
    const hasItems = row.flat().some((line) => line.label ?? LABELLED.test(wordsOf(line)));
    const [first = [], second = [], ...others] = row;
    if (!isFlat(row) && (hasItems || !isMostlyFlat))
      return (isLabel(first) ? [named(first, second), ...others] : row).flat();
    const cells = isLabel(first) && first[0]?.label ? [named(first, second), ...others] : row;
    return [joined(cells.map(asOneLine), '\t')];
  });
}
