// The school's sheet: from its cells to a pupil for each row.
import { MAX_CLASS_NAME_LENGTH, MAX_RECORD_NAME_LENGTH, MAX_SCHOOL_ID_LENGTH } from './limits.ts';
import { cellAt, type Columns, columnsOf, nameIn } from './list-columns.ts';
import { fullName, hasLetters, looseKey, type PersonName, tidy } from './person-name.ts';

export type RosterFault =
  | 'NO_NAME'
  | 'NOT_A_NAME'
  | 'NO_GROUP'
  | 'BAD_GROUP'
  | 'BAD_ID'
  | 'ID_REPEATED'
  | 'NAME_REPEATED'
  | 'ID_OF_STAFF'
  | 'GROUP_FULL'
  | 'NAME_BLOCKED';

export interface RosterEntry extends PersonName {
  worksheet: string | null;
  line: number;
  group: string;
  schoolId: string | null;
  fault: RosterFault | null;
}

export interface Worksheet {
  name: string | null;
  rows: { line: number; cells: string[] }[];
}

const UNPRINTABLE = /[\p{Cc}\p{Cs}\ufffd\u202a-\u202e\u2066-\u2069]/u;
/** What a spreadsheet makes of a long number, or of a formula that fails. */
const DAMAGED = /^\d[.,]\d+e\+?\d+$|^#/i;
const GROUP_TITLE = /^(?:grup|grupo|group|classe|clase|class|unidad) ?: ?(.+)/i;
const TOTAL = /^totale?s?\b/i;
const SCHOOL_YEAR = /^\d{2,4} ?[-/–] ?\d{2,4}$/;

export const isRecordName = (text: string): boolean =>
  text.length <= MAX_RECORD_NAME_LENGTH && !UNPRINTABLE.test(text) && !/\S@\S|^#/.test(text);

export const isSchoolId = (text: string): boolean =>
  text.length <= MAX_SCHOOL_ID_LENGTH && !UNPRINTABLE.test(text) && !DAMAGED.test(text);

/** "1r A", "1R-A" and "1ra" are one group. */
export const groupKey = (name: string): string => looseKey(name).replace(/(?<!\d) | (?!\d)/g, '');

export const idKey = (id: string): string => id.toUpperCase();

function faultOf({ givenName, surnames, group, schoolId }: Omit<RosterEntry, 'fault'>): RosterFault | null {
  if (!hasLetters(givenName)) return 'NO_NAME';
  if (!isRecordName(givenName) || !isRecordName(surnames)) return 'NOT_A_NAME';
  if (!groupKey(group)) return 'NO_GROUP';
  if ([...group].length > MAX_CLASS_NAME_LENGTH || UNPRINTABLE.test(group)) return 'BAD_GROUP';
  return schoolId === null || isSchoolId(schoolId) ? null : 'BAD_ID';
}

/** The course goes in front, unless the group's own name has it: "1r ESO" and "A", but "1" and "1A". */
function groupIn(cells: string[], columns: Columns): string {
  const [course, group] = [
    cellAt(cells, columns.course).replace(SCHOOL_YEAR, ''),
    cellAt(cells, columns.group),
  ];
  if (columns.group < 0) return course;
  const isWhole =
    !group || (/\d/.test(group) && /\p{L}/u.test(group) && group.includes(/\d+/.exec(course)?.[0] ?? ''));
  return isWhole ? group : `${course} ${group}`.trim();
}

/** Spreadsheets keep the zeros of 007 by writing '007 or ="007". */
const idIn = (cells: string[], columns: Columns): string | null =>
  cellAt(cells, columns.id).replace(/^'|^="/, '') || null;

const known = (columns: Columns): number => new Set(Object.values(columns).filter((at) => at >= 0)).size;

/** How many of a row's cells are headers that a roster has. */
export function headerScore(cells: string[]): number {
  const columns = columnsOf(cells);
  return columns ? known(columns) : 0;
}

export const HEADER_ROWS = 30;

function entriesOf({ name: worksheet, rows }: Worksheet, isOneOfMany: boolean): RosterEntry[] {
  const scores = rows.slice(0, HEADER_ROWS).map(({ cells }) => headerScore(cells));
  const start = scores.indexOf(Math.max(1, ...scores));
  const header = rows[start]?.cells ?? [];
  const columns = columnsOf(header);
  if (!columns) return [];
  const hasGroups = columns.group >= 0 || columns.course >= 0;
  let titledGroup = isOneOfMany ? tidy(worksheet ?? '') : '';
  return rows.flatMap(({ line, cells }, index) => {
    const filled = cells.map(tidy).filter(Boolean);
    const title = GROUP_TITLE.exec(filled.join(' '))?.[1];
    titledGroup = title ?? titledGroup;
    const isHeaderAgain = cells.every((cell, at) => tidy(cell) === tidy(header[at] ?? ''));
    if (index <= start || title || isHeaderAgain || (filled.length < 3 && TOTAL.test(filled[0] ?? '')))
      return [];
    const group = hasGroups ? groupIn(cells, columns) : titledGroup;
    const entry = {
      worksheet: isOneOfMany ? worksheet : null,
      line,
      ...nameIn(cells, columns),
      group,
      schoolId: idIn(cells, columns),
    };
    const isBlank = !fullName(entry) && !entry.schoolId && !(hasGroups && group);
    return isBlank ? [] : [{ ...entry, fault: faultOf(entry) }];
  });
}

/** Empty if no worksheet has headers. With no column for the group, a title or the worksheet's name gives it. */
export const readRoster = (worksheets: Worksheet[]): RosterEntry[] =>
  worksheets.flatMap((worksheet) => entriesOf(worksheet, worksheets.length > 1));
