// Turns lines into rows of cells, however the list was typed or exported.
import { type Line, unlabelled } from '../lines.ts';
import { Styled } from '../styled.ts';
import { isFurniture, isSentence, startsLowercase, wordCount } from '../wording.ts';
import { type AnkiHeader, ankiHeaderOf } from './anki.ts';
import { cutsAt, cutsIn, type Separator, separatorOf } from './separators.ts';

export interface Table {
  /** Without their numbers or bullets. */
  rows: Line[];
  separator: Separator;
  anki: AnkiHeader | null;
}

const MAX_LINES_IN_CELL = 20;
const LONGEST_CELL = 2_000;
const SAMPLE_ROWS = 300;
const MOST = 0.7;

const separatorIn = (lines: Line[]): Separator | null =>
  separatorOf(lines.slice(0, SAMPLE_ROWS).map(({ text }) => text.shielded));
const hasLoneQuote = ({ text }: Line): boolean =>
  text.text.includes('"') && text.text.split('"').length % 2 === 0;

/** A cell in quotes may hold line breaks. */
function withQuotedBreaks(lines: Line[]): Line[] {
  const rows: Line[] = [];
  for (let at = 0, line = lines[at]; line; line = lines[++at]) {
    const isOpen =
      hasLoneQuote(line) && /(?:^|[\t,;|])"(?:[^"]|"")*$/.test(line.text.text.slice(-LONGEST_CELL));
    const below = isOpen ? lines.slice(at + 1, at + MAX_LINES_IN_CELL) : [];
    const last = below.findIndex(hasLoneQuote);
    const count = /^(?:[^"]|"")*"(?:$|[\t,;|])/.test(below[last]?.text.text.slice(0, LONGEST_CELL) ?? '')
      ? last + 1
      : 0;
    rows.push(
      count > 0
        ? {
            ...line,
            text: Styled.join(
              [line, ...below.slice(0, count)].map(({ text }) => text),
              ' ',
            ),
          }
        : line,
    );
    at += count;
  }
  return rows;
}

/** In `1 - one` and `A. Machado - poet` the label is part of the term, so it goes only if most rows do without. */
function withoutLabels(lines: Line[]): Line[] {
  const isLabelled = ({ label }: Line): boolean =>
    label !== null && (label.isSure ? label.family !== 'QUESTION' : label.family !== 'LETTER');
  const bare = (line: Line): Line => ({ ...line, text: unlabelled(line) });
  const labelled = lines.filter(isLabelled);
  const inStep = labelled.filter(
    ({ label }, at) => label?.value === (labelled[at - 1]?.label?.value ?? 0) + 1,
  ).length;
  const areLabels = inStep * 2 >= lines.length && (separatorIn(labelled.map(bare))?.coverage ?? 0) >= MOST;
  const isPlainLabel = ({ label }: Line): boolean =>
    label?.family === 'BULLET' || (label?.family === 'NUMBER' && label.isSure);
  return lines.map((line) => (isPlainLabel(line) || (areLabels && isLabelled(line)) ? bare(line) : line));
}

/** Quizlet lets its user choose what parts the rows, so a whole list may be on one line. */
function withRowsParted(lines: Line[]): Line[] {
  const last = lines.at(-1);
  if (!last || lines.length > 2 || (isSentence(last.text.text) && !last.text.text.includes('\t')))
    return lines;
  const cuts = cutsIn(last.text.shielded);
  const signs = [...new Set(cuts.slice(0, 20).map(({ sign }) => sign))];
  for (const sign of signs.slice(1)) {
    const own = cuts.filter((cut) => cut.sign === sign);
    const rows = [{ start: 0 }, ...own]
      .map(({ start }, at) => ({ ...last, label: null, text: last.text.slice(start, own[at]?.end).trim() }))
      .filter(({ text }) => text.text);
    if (rows.length > lines.length && separatorIn(rows)?.coverage === 1)
      return [...lines.slice(0, -1), ...rows];
  }
  return lines;
}

/** What ends every row, as a spreadsheet's empty cells or Quizlet's sign between rows do, is no part of it. */
function withoutRowEnds(lines: Line[]): Line[] {
  const endOf = ({ text }: Line): number => /[;,|]*$/.exec(text.text.slice(-50))?.[0].length ?? 0;
  const isEmptyRow = (line: Line): boolean => endOf(line) === line.text.text.length;
  const filled = lines.filter((line) => !isEmptyRow(line));
  if (filled.filter(endOf).length < MOST * (filled.length - 1) || filled.length < 2) return filled;
  return filled.map((line) => ({
    ...line,
    text: line.text.slice(0, line.text.text.length - endOf(line)).trim(),
  }));
}

const TAB: Separator = { sign: '\t', spaces: 0, coverage: 1 };

/** A term, its match on the next line, and then a blank line. */
function stackedRows(lines: Line[], isAsked: boolean): Line[] | null {
  const title = lines.slice(0, lines.length % 2);
  const rest = lines.slice(title.length);
  const isStacked = rest.every(
    ({ followsBlank, label }, at) => (at === 0 || followsBlank === (at % 2 === 0)) && !label?.isSure,
  );
  const areTerms = rest.every(
    ({ text }, at) => at % 2 === 1 || (wordCount(text.text) < 4 && !/[.:,?]$/.test(text.text)),
  );
  if (rest.length === 0 || (!isAsked && !(isStacked && areTerms && rest.length >= 6))) return null;
  return [
    ...title,
    ...rest.flatMap((line, at) => {
      const below = rest[at + 1];
      return at % 2 === 0 && below ? { ...line, text: Styled.join([line.text, below.text], '\t') } : [];
    }),
  ];
}

/** Two words a row. Unless the person says that it is a list, they must not look like people's names. */
function spacedRows(lines: Line[], isAsked: boolean): Line[] | null {
  const pairs = lines.filter(({ text }) => /^\S+ \S+$/.test(text.text));
  const arePlain = pairs.every(({ text }) => startsLowercase(text.text) && !isSentence(text.text));
  if (
    isAsked ? pairs.length < MOST * lines.length : !arePlain || pairs.length < Math.max(4, lines.length - 1)
  )
    return null;
  const isPair = new Set(pairs);
  return lines.map((line) =>
    isPair.has(line) ? { ...line, text: line.text.replace(/ /g, () => new Styled('\t')) } : line,
  );
}

/** `dog (gos)` */
function bracketedRows(lines: Line[]): Line[] | null {
  const isPair = ({ text }: Line): boolean =>
    /^[^()?.:_]{1,60} \([^()]{1,60}\)$/.test(text.text) && wordCount(text.text) < 9;
  if (lines.filter(isPair).length < Math.max(3, lines.length - 1)) return null;
  return lines.map((line) =>
    isPair(line) ? { ...line, text: line.text.slice(0, -1).replace(/ \(/g, () => new Styled('\t')) } : line,
  );
}

/** `Name: ______`, which `name: nom` is not. */
export const isForm = (text: string): boolean => isFurniture(text) && /[_.…]{3}|:$|^\p{L}+\.? \d/u.test(text);

/** `isAsked` is whether the person says that it is a list. Null when nothing parts its rows. */
export function tableOf(all: Line[], isAsked: boolean): Table | null {
  const anki = ankiHeaderOf(all);
  const whole = withQuotedBreaks(all.slice(anki?.length ?? Number(/^sep=.?$/.test(all[0]?.text.text ?? ''))));
  if (anki?.separator) {
    const rows = anki.separator === ' ' ? spacedRows(whole, true) : null;
    return {
      rows: rows ?? whole,
      separator: rows ? TAB : { ...TAB, sign: anki.separator, isDeclared: true },
      anki,
    };
  }
  const rows = withoutLabels(withoutRowEnds(withRowsParted(whole)));
  const separator = separatorIn(rows.filter(({ text, isHeading }) => !isHeading && !isForm(text.text)));
  if (separator && separator.coverage >= (isAsked ? 0.4 : 0.5)) return { rows, separator, anki };
  const others = bracketedRows(rows) ?? spacedRows(rows, isAsked) ?? stackedRows(rows, isAsked);
  return others && { rows: others, separator: TAB, anki };
}

function unquoted(cell: string): string {
  const inner = cell.slice(1, -1);
  const isQuoted =
    cell.length > 1 &&
    cell.startsWith('"') &&
    cell.endsWith('"') &&
    !inner.replaceAll('""', '').includes('"');
  return isQuoted ? inner.replaceAll('""', '"').trim() : cell.replace(/^“([^“”]*)”$/, '$1');
}

export interface Cells {
  cells: string[];
  /** All that follows the first cell, for a separator that may be in the second too. */
  rest: string;
}

export function cellsOf({ text, indent }: Line, separator: Separator): Cells {
  const row = separator.isDeclared ? Styled.join([new Styled(indent), text]) : text;
  const cuts = cutsAt(separator, separator.isDeclared ? row.text : row.shielded);
  const cellAt = (from: number, to?: number): string => unquoted(row.slice(from, to).trim().plain);
  const cells = [{ start: 0 }, ...cuts].map(({ start }, at) => cellAt(start, cuts[at]?.end));
  return { cells, rest: cuts[0] ? cellAt(cuts[0].start) : '' };
}
