import { lettersOf } from '../../../rules/accounts/blocklist.ts';
import { MAX_NAME_LENGTH } from '../../../rules/accounts/name.ts';
import { BlockedWordRow } from '../../entities/blocked-word.ts';
import type { BlockedWord, BlockedWordPage, QueryBlockedWordsArgs } from '../../generated/schema.ts';
import { checkedText, checkPage } from '../../platform/checks.ts';
import { deleteRows } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';

const wordView = ({ id, word }: BlockedWordRow): BlockedWord => ({ id, word });

export async function listBlockedWords(
  { db }: Services,
  { first, offset = 0 }: QueryBlockedWordsArgs,
): Promise<BlockedWordPage> {
  checkPage(first ?? 1, offset);
  // Sorted here, since the embedded database would put accents and capitals apart.
  const rows = (await db.manager.find(BlockedWordRow)).sort((a, b) => a.word.localeCompare(b.word, 'en'));
  return {
    total: rows.length,
    words: rows
      .slice(offset)
      .slice(0, first ?? undefined)
      .map(wordView),
  };
}

export function blockWord({ db }: Services, typed: string): Promise<BlockedWord> {
  const word = checkedText('word', typed.replace(/\s+/g, ' '), MAX_NAME_LENGTH);
  const letters = lettersOf(word);
  if (!letters) throw new Failure('WORD_WITHOUT_LETTERS');
  return db.transaction(async (manager) => {
    await manager.query('LOCK TABLE blocked_words IN EXCLUSIVE MODE');
    const listed = await manager.find(BlockedWordRow);
    if (listed.some((row) => lettersOf(row.word) === letters)) throw new Failure('WORD_LISTED');
    return wordView(await manager.save(BlockedWordRow, { word }));
  });
}

export async function unblockWord({ db }: Services, id: string): Promise<string> {
  if (!(await deleteRows(db.manager, BlockedWordRow, [id]))) throw new Failure('NOT_FOUND', { field: 'id' });
  return id;
}
