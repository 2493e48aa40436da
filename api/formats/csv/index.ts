import {
  type Format,
  type Reading,
  type ReadOptions,
  type Source,
  UnreadableFile,
} from '../shared/reading.ts';
import { TOO_MANY_ENTRIES, unreadable } from '../shared/reasons.ts';
import { MAX_ROWS } from '../shared/sheets/grid.ts';
import { ANSWER_ROLES } from '../shared/sheets/headers.ts';
import { layOut } from '../shared/sheets/lay-out.ts';
import { readSheet } from '../shared/sheets/read-sheet.ts';
import { isPhraseFile } from '../shared/words.ts';
import { readDelimited } from './delimited.ts';

const HEADER_LINES = 20;

function read({ text }: Pick<Source, 'text'>, options: ReadOptions): Reading | null {
  const rows = readDelimited(text);
  if (rows && rows.length > MAX_ROWS) throw unreadable(TOO_MANY_ENTRIES, options);
  return rows && readSheet([{ name: null, rows }], options);
}

export function hasSheetHeaders({ text }: Source, { fileName, reasonsIn }: ReadOptions): boolean {
  const [head = ''] = text
    .split('\n', HEADER_LINES)
    .join('\n')
    .split(/\{\s*[=~#]/, 1);
  try {
    const roles = read({ text: head }, { fileName, reasonsIn })?.columns?.map(({ role }) => role) ?? [];
    return roles.includes('TEXT') && roles.some((role) => ANSWER_ROLES.includes(role));
  } catch (error) {
    if (error instanceof UnreadableFile) return false;
    throw error;
  }
}

export const csv: Format = {
  id: 'csv',
  sniff: (_, { fileName }) => !isPhraseFile(fileName),
  read,
  async write(bank) {
    const { csvOf } = await import('../write-table.ts');
    return {
      fileName: 'speed-mages.csv',
      mimeType: 'text/csv',
      content: csvOf(layOut(bank).rows),
      leftOut: 0,
    };
  },
};
