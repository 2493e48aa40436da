// Two kinds of table hold whole questions: one with a sheet's headers, and one whose answers are crosses under a heading.
import type { Run } from '../../../rules/paste/index.ts';
import { escapeText } from '../../../rules/questions/formatting.ts';
import { ordinal } from '../shared/ordinals.ts';
import type { Row as SheetRow } from '../shared/sheets/grid.ts';
import { ANSWER_ROLES, findHeader } from '../shared/sheets/headers.ts';
import { truthNamed } from '../shared/words.ts';
import { type Cell, hasAttachment, isLabel, isNumbered, type Line, type Row, wordsOf } from './line.ts';

const CROSS = /^[x×✗✘✓✔☒☑🗸🗹]$/iu;
const EMPTY_BOX = /^[☐□❑◻]?$/u;
const FEWEST_SHEET_COLUMNS = 3;

const wordsIn = (cell: Cell): string => cell.map(wordsOf).join(' ');

const isBox = (cell: Cell): boolean =>
  !cell.some(hasAttachment) && (CROSS.test(wordsIn(cell)) || EMPTY_BOX.test(wordsIn(cell)));

/** Each row as a question whose options are the headings, or as a line of a key. Null for any other table. */
export function crossedLines([head = [], ...rows]: Row[]): Line[] | null {
  const start = head.findLastIndex((_, at) => !rows.every((row) => isBox(row[at] ?? []))) + 1;
  const headings = head.slice(start).map(wordsIn);
  const isCrossed = (cell: Cell): boolean => CROSS.test(wordsIn(cell));
  const areTruths = headings.every((heading) => truthNamed(heading) !== null);
  const isGrid =
    start > 0 &&
    headings.length > 1 &&
    headings.every(Boolean) &&
    rows.every((row) => row.length === head.length);
  // A table of data may have crosses too, but not in every row.
  if (!isGrid || !(areTruths || rows.every((row) => row.slice(start).some(isCrossed)))) return null;
  return rows.flatMap((row, at): Line[] => {
    const crossed = row.slice(start).map(isCrossed);
    const [first = [], ...others] = row.slice(0, start);
    const label = isLabel(first) ? wordsIn(first).replace(/(?<=\w)$/, '.') : undefined;
    const [stem, ...rest] = (label ? others : [first, ...others]).flat();
    if (!stem) return [{ label, runs: [{ text: headings.filter((_, place) => crossed[place]).join(', ') }] }];
    const options = headings.map((heading, place) => ({
      label: `${ordinal(place + 1, 'a')})`,
      runs: [{ text: crossed[place] ? `${heading} ✓` : heading }],
    }));
    return [
      { ...stem, label: label ?? stem.label ?? (isNumbered(stem) ? undefined : `${at + 1}.`) },
      ...rest,
      ...options,
    ];
  });
}

/** A sheet's reader takes tags, which keep ten squared from becoming a hundred and two. */
function cellText(runs: Run[]): string {
  const tagOf = ({ sup, sub, underline, strike }: Run): string | undefined =>
    Object.entries({ sup, sub, u: underline, s: strike }).find(([, isSet]) => isSet)?.[0];
  const tagged = (run: Run): string => {
    const [tag, text] = [tagOf(run), escapeText(run.text)];
    return tag ? `<${tag}>${text}</${tag}>` : text;
  };
  return runs.map(runs.some(tagOf) ? tagged : ({ text }) => text).join('');
}

function cellsOf({ runs }: Line): string[] {
  const cells: Run[][] = [[]];
  for (const run of runs) {
    if (run.text === '\t') cells.push([]);
    else cells.at(-1)?.push(run);
  }
  return cells.map(cellText);
}

/** The rows of a document that is mostly one table, with columns for the question and its answers. */
export function sheetRows(lines: Line[]): SheetRow[] | null {
  const rows = lines
    .map((line, at) => ({ line: at + 1, cells: cellsOf(line), isPlain: !hasAttachment(line) }))
    .filter(({ cells }) => cells.length >= FEWEST_SHEET_COLUMNS);
  if (2 * rows.length <= lines.filter(wordsOf).length || !rows.every(({ isPlain }) => isPlain)) return null;
  const roles = findHeader(rows)?.roles ?? [];
  return roles.includes('TEXT') && roles.some((role) => ANSWER_ROLES.includes(role)) ? rows : null;
}
