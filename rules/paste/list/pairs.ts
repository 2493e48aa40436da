// Turns a table's rows into pairs, a title, and notes on the rest.
import type { Line } from '../lines.ts';
import {
  cardNeeds,
  cardWithout,
  extraColumn,
  halfAPair,
  notAPair,
  type Notes,
  partedAfter,
  unclearPair,
} from '../notes.ts';
import type { Pair } from '../paste.ts';
import { isSentence, namesSection, startsLowercase, TITLE_WORD, wordCount } from '../wording.ts';
import { clozeIn, mediaIn, wordsOfField } from './anki.ts';
import { headerOf } from './header.ts';
import { type Cells, cellsOf, isForm, type Table } from './rows.ts';
import { isEveryday, isHyphen } from './separators.ts';

interface Row extends Cells {
  line: Line;
}

const LONGEST_TITLE = 120;
const SHORTEST_DEFINITION = 5;

/** `Unit 3 - Food` has the list's separator, and is no pair. */
function isHeading({ line, cells }: Row, at: number, rows: Row[]): boolean {
  const { text } = line.text;
  if (
    line.isHeading ||
    (text.endsWith(':') && !cells[1] && !startsLowercase(text)) ||
    isForm(text) ||
    (namesSection(text) && !namesSection(cells[1] ?? ''))
  )
    return true;
  if (at > 0 || rows.length < 3 || headerOf(cells, rows[1]?.cells)) return false;
  const standsApart = rows[1]?.line.followsBlank && !rows[2]?.line.followsBlank;
  const isCapital =
    !startsLowercase(text) && rows.slice(1, 4).every((row) => startsLowercase(row.line.text.text));
  const namesList =
    /^(?:Vocab|Glos+[a]r|Word list|Ll?ista d)/.test(text) && !/^(?:vocab|glos|ll?ist)/i.test(cells[1] ?? '');
  const isAboveHeader = headerOf(rows[1]?.cells ?? [], rows[2]?.cells) !== null;
  return (
    Boolean(standsApart) ||
    namesList ||
    isAboveHeader ||
    (TITLE_WORD.test(text) && (isCapital || /\d/.test(text)))
  );
}

/** Without a first column that only counts the rows, or Anki's own. */
function rowsOf({ rows: lines, separator, anki }: Table): Row[] {
  const rows = lines.map((line) => ({ line, ...cellsOf(line, separator) }));
  const counted = rows.filter(({ cells }) => cells.length > 2 && /^\d+\.?$/.test(cells[0] ?? '')).length;
  const dropped = anki?.otherColumns ?? (counted > 1 && counted >= rows.length - 2 ? [0] : []);
  if (dropped.length === 0) return rows;
  return rows.map((row) => {
    if (row.cells.length < 3) return row;
    const cells = row.cells.filter((_, at) => !dropped.includes(at));
    return { ...row, cells, rest: cells.slice(1).join(`${separator.sign} `) };
  });
}

function cardOf({ line, left, right }: Pair, isHtml: boolean, notes: Notes): Pair | null {
  const pair = { line, left: wordsOfField(left, isHtml), right: wordsOfField(right, isHtml) };
  const [media, cloze] = [mediaIn(left) ?? mediaIn(right), clozeIn(left)];
  const needed = cloze ?? (pair.left && pair.right && !/<img/i.test(left) ? null : media);
  if (needed) notes.skip(line, cardNeeds(needed));
  else if (media) notes.warn(line, cardWithout(media));
  return needed ? null : pair;
}

/** The end of a definition that did not fit its line. */
const carriesOn = ({ right }: Pair, { text: { text }, followsBlank }: Line): boolean =>
  !followsBlank &&
  wordCount(right) >= SHORTEST_DEFINITION &&
  !isSentence(right) &&
  (startsLowercase(text) || isSentence(text));

export function pairsOf(table: Table, notes: Notes): { title: string | null; pairs: Pair[] } {
  const { separator, anki } = table;
  const rows = rowsOf(table);
  const pairs: Pair[] = [];
  const hasColumns = Boolean(anki) || ['\t', '|'].includes(separator.sign);
  let title = anki?.deck ?? null;
  let hasExtra = false;

  function addLoose(loose: Line, isAside: boolean): void {
    const [last, { line, followsBlank }, text] = [pairs.at(-1), loose, loose.text.plain];
    if (last && !isAside && carriesOn(last, loose)) last.right += ` ${text}`;
    else if (!last && !title && !isForm(text) && text.length < LONGEST_TITLE)
      title = text.replace(/\s+/g, ' ').replace(/[:;,]+$/, '');
    else if (isAside || !last || followsBlank || !startsLowercase(text)) notes.unused(line, notAPair(text));
    else notes.skip(line, halfAPair(text));
  }

  function addPair({ line: { line, text }, cells: [left = '', second = '', extra], rest }: Row): void {
    const right = hasColumns || !extra ? second : rest;
    const isUnclear = extra && !hasColumns && isEveryday(separator) && wordCount(right) < SHORTEST_DEFINITION;
    if (isUnclear && isHyphen(separator)) return notes.skip(line, unclearPair(text.text));
    if (isUnclear) notes.warn(line, partedAfter(left));
    if (extra && hasColumns && !hasExtra) notes.warn(line, extraColumn(extra));
    hasExtra ||= Boolean(extra);
    const pair = cardOf({ line, left, right }, anki?.isHtml ?? false, notes);
    if (pair) pairs.push(pair);
  }

  for (const [at, row] of rows.entries()) {
    const isAside = !anki && isHeading(row, at, rows);
    if (isAside || row.cells.length < 2) addLoose(row.line, isAside);
    else addPair(row);
  }
  return { title, pairs };
}
