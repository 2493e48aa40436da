import type { RosterEntry } from '../../../rules/classes/roster.ts';
import { type Language, languageOf } from '../../../rules/locale.ts';
import { UnreadableFile } from '../../formats/shared/reading.ts';
import type { QueryPreviewRosterArgs } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { apart } from '../../platform/jobs/apart.ts';

const MAX_SHEET_LENGTH = 8 * 1024 * 1024;
/** Up to this length, a text takes less time to read than a turn may wait. */
const SHORT_TEXT = 50_000;

interface Sheet {
  list: string;
  isFile: boolean;
  language: Language;
}

/** A refusal is a result, since an error loses its class between processes. */
export async function rosterJob({
  list,
  isFile,
  language,
}: Sheet): Promise<{ entries: RosterEntry[] } | { refusal: string }> {
  const { readRosterSheet } = await import('../../formats/roster.ts');
  try {
    return { entries: await readRosterSheet(isFile ? Buffer.from(list, 'base64') : list, language) };
  } catch (error) {
    if (error instanceof UnreadableFile) return { refusal: error.message };
    throw error;
  }
}

export async function readSheet({
  list,
  isFile = false,
  locale = 'EN',
}: Partial<QueryPreviewRosterArgs> & { list: string }): Promise<RosterEntry[]> {
  if (list.length > MAX_SHEET_LENGTH) throw new Failure('TEXT_TOO_LONG', { field: 'list' });
  const sheet = { list, isFile, language: languageOf(locale) };
  const isQuick = !isFile && list.length <= SHORT_TEXT;
  const result = await (isQuick ? rosterJob(sheet) : apart(import.meta.url, rosterJob, sheet));
  if ('refusal' in result) throw new Failure('UNREADABLE_FILE', { field: 'list', message: result.refusal });
  return result.entries;
}
