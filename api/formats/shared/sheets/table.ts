import type { ColumnRole, SheetColumn } from '../reading.ts';
import { isUnplayable, kindIn } from './cell-values.ts';
import { isFilled, type Grid, type Row } from './grid.ts';
import {
  ANSWER_ROLES,
  findHeader,
  isNumericHeader,
  isQuestionHeader,
  isTruthHeader,
  placeOf,
  rolesOf,
  wordsOf,
} from './headers.ts';
import { type Tool, toolOf, withUnheaded } from './tools.ts';

const SAMPLES = 3;
const SAMPLE_ROWS = 200;
const SAMPLE_LENGTH = 80;

/** A grid whose columns have been given roles. */
export interface Table {
  name: Grid['name'];
  /** The line of the headers, or of the first row when there are none. */
  line: number;
  /** One for each column, empty where there is none. */
  headers: string[];
  /** Whether the headers were understood, or only taken for headers by their place and look. */
  headerIs: 'KNOWN' | 'ASSUMED' | 'ABSENT';
  /** How many cells a row may have. In delimited text, an unquoted delimiter moves the later cells along. */
  width: number;
  roles: ColumnRole[];
  tool: Tool | undefined;
  /** For the rows that name no kind: what the headers or the worksheet's name say, in the words of a Kind cell. */
  kind: string;
  isWordList: boolean;
  /** The rows below the headers. */
  rows: Row[];
  /** The same with the headers, which in a word list may be the first pair. */
  grid: Row[];
}

const filledIn = ({ cells }: Row): number => cells.filter(isFilled).length;

const isLabel = (cell: string): boolean =>
  !/[?¿…=_]\s*$|^\s*\d+\s*$/.test(cell.slice(0, SAMPLE_LENGTH)) && cell.split(' ', 4).length < 4;

/** A worksheet may as well be named after a topic, so its name counts only where its columns agree. */
function kindOfSheet(name: string, headers: string[], roles: ColumnRole[]): string {
  const keys = headers.filter((_, at) => roles[at] === 'RIGHT_ANSWER');
  if (keys.some(isNumericHeader)) return 'NUMBER';
  const truth = [...keys, name].find(isTruthHeader);
  // Its first word tells the language of the two options.
  if (truth) return `${truth} false`;
  const words = wordsOf(name).replace(/^\d+ |^pregunt[ae]s? | questions?$/g, '');
  if (isUnplayable(words)) return keys.length === 0 ? name : '';
  const named = /^(texto?|number|numero|nombre|typing)$/.test(words) ? null : kindIn(words);
  if (named === 'ORDER' || named === 'MATCH') return keys.length === 0 ? named : '';
  return named === 'TEXT' || named === 'NUMBER' || named === 'GAPS' ? named : '';
}

/** One role for each column. Those that are missing are IGNORE. */
export function withRoles(table: Table, given: Partial<Record<number, ColumnRole>>): Table {
  const roles = table.headers.map((_, at) => given[at] ?? 'IGNORE');
  const kind = table.kind === 'PHRASE' ? table.kind : kindOfSheet(table.name ?? '', table.headers, roles);
  return { ...table, roles, kind };
}

export function tableOf({ name, rows }: Grid): Table {
  const known = findHeader(rows);
  const index =
    known?.index ??
    Math.max(
      rows.findIndex((row) => filledIn(row) > 1),
      0,
    );
  const { line = 1, cells = [] } = rows[index] ?? {};
  const namesColumns = (): boolean =>
    rolesOf(cells).filter((role, at) => role !== 'IGNORE' && (cells[at]?.length ?? 0) > 3).length > 1;
  const hasHeader = known !== null || cells.every(isLabel) || cells.some(isQuestionHeader) || namesColumns();
  const columns = rows.reduce((most, row) => Math.max(most, row.cells.findLastIndex(isFilled) + 1), 0);
  const headers = Array.from({ length: columns }, (_, at) => (hasHeader ? (cells[at] ?? '') : ''));
  const [tool, entries] = [toolOf(headers), rows.slice(hasHeader ? index + 1 : index)];
  const roles = withUnheaded(rolesOf(headers), tool, entries);
  return {
    name,
    line,
    headers,
    headerIs: known ? 'KNOWN' : hasHeader ? 'ASSUMED' : 'ABSENT',
    width: name === null && known ? Math.max(cells.length, roles.indexOf('KIND') + 1) : columns,
    roles,
    tool,
    kind: kindOfSheet(name ?? '', headers, roles),
    isWordList: false,
    rows: entries,
    grid: rows.slice(index),
  };
}

export const hasKeyColumn = ({ roles }: Table): boolean =>
  roles.includes('RIGHT_ANSWER') || roles.includes('IS_RIGHT');

const numberOf = (header: string): number => Number(/ (\d+)/.exec(wordsOf(header))?.[1] ?? 0);

/** Columns go by the number in their header, wherever they are, and options by their letter too, if each has its own. */
export function columnsWith({ roles, headers }: Table, role: ColumnRole): number[] {
  const columns = roles.flatMap((other, at) => (other === role ? [at] : []));
  if (role === 'MATCH_LEFT' || role === 'MATCH_RIGHT') return columns;
  const place = (at: number): number => (role === 'OPTION' ? placeOf : numberOf)(headers[at] ?? '');
  const areLabelled =
    role !== 'OPTION' || (columns.every(place) && new Set(columns.map(place)).size === columns.length);
  return areLabelled ? columns.sort((one, other) => place(one) - place(other)) : columns;
}

/** Without pre-numbered rows, repeated headers and the row of instructions in Quizizz's template. */
export function entryRows({ rows, roles, headers }: Table): Row[] {
  const content = roles.flatMap((role, at) => (role === 'TEXT' || ANSWER_ROLES.includes(role) ? [at] : []));
  const textAt = roles.indexOf('TEXT');
  return rows.filter(
    ({ cells }) =>
      content.some((at) => isFilled(cells[at])) &&
      !content.every((at) => (cells[at] ?? '') === headers[at]) &&
      !/^Text of the question\s+\(required\)/i.test(cells[textAt] ?? ''),
  );
}

const shortened = (cell: string): string =>
  [
    ...cell
      .slice(0, 2 * SAMPLE_LENGTH)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ]
    .slice(0, SAMPLE_LENGTH)
    .join('');

export function describeColumns({ headers, roles, rows }: Table): SheetColumn[] {
  const first = rows.slice(0, SAMPLE_ROWS);
  return headers.map((header, at) => ({
    header: shortened(header),
    role: roles[at] ?? 'IGNORE',
    samples: first
      .map(({ cells }) => cells[at])
      .filter(isFilled)
      .slice(0, SAMPLES)
      .map(shortened),
  }));
}
