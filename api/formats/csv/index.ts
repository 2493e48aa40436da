import type { Format, Reading, ReadOptions, Source } from '../shared/reading.ts';
import { TOO_MANY_ENTRIES, unreadable } from '../shared/reasons.ts';
import { MAX_ROWS } from '../shared/sheets/grid.ts';
import { ANSWER_ROLES, findHeader } from '../shared/sheets/headers.ts';
import { layOut } from '../shared/sheets/lay-out.ts';
import { readSheet } from '../shared/sheets/read-sheet.ts';
import { isPhraseFile } from '../shared/words.ts';
import { readDelimited } from './delimited.ts';

const HEADER_LINES = 20;

async function read({ text }: Source, options: ReadOptions): Promise<Reading | null> {
  const rows = readDelimited(text);
  if (!rows || (options.readAs === 'PHRASES' && !findHeader(rows))) return null;
  if (rows.length > MAX_ROWS) throw unreadable(TOO_MANY_ENTRIES, options);
  return readSheet([{ name: null, rows }], options);
}

/** Or else a person has mapped its columns. */
export function hasSheetHeaders({ text }: Source, { columns }: ReadOptions): boolean {
  if (columns) return true;
  const [head = ''] = text
    .split('\n', HEADER_LINES)
    .join('\n')
    .split(/\{\s*[=~#]/, 1);
  return findHeader(readDelimited(head) ?? [])?.roles.some((role) => ANSWER_ROLES.includes(role)) ?? false;
}

export const csv: Format = {
  id: 'csv',
  sniff: (_, { fileName }) => !isPhraseFile(fileName),
  read,
  async write(bank) {
    const { csvOf } = await import('../write-table.ts');
    const { rows, words } = layOut(bank);
    return {
      fileName: 'speed-mages.csv',
      mimeType: 'text/csv',
      content: csvOf(rows, { decimalComma: words !== 'en' }),
      leftOut: 0,
    };
  },
};
