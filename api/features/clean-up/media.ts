import { BATCH_ROWS, DAY_MS, inBatches, rest, type Sweep } from './batches.ts';

const UNUSED_DAYS = 30;
const ROWS_AT_ONCE = 50;

/** For each table, the condition that the bank uses a row, and how many can be deleted without holding up a turn. */
const MEDIA = {
  images: {
    inBank: `(EXISTS (SELECT FROM questions WHERE image_id = images.id)
      OR EXISTS (SELECT FROM questions WHERE body ? 'optionImageIds' AND body -> 'optionImageIds' ? images.id)
      OR EXISTS (SELECT FROM phrases WHERE image_id = images.id))`,
    atOnce: BATCH_ROWS,
  },
  sounds: { inBank: 'EXISTS (SELECT FROM questions WHERE sound_id = sounds.id)', atOnce: 1 },
};

/** A file's id is a hash, so it can be picked out of a row's text wherever the row keeps it. */
const hashesIn = (texts: string): string =>
  `ARRAY(SELECT DISTINCT (regexp_matches(copy, '[0-9a-f]{64}', 'g'))[1] FROM (${texts}) copies (copy))`;

/** The tables that hold copies of questions, and the column that each is read by. A miss has an answer, and so a version. */
const COPIES = { set_questions: 'question_id', question_versions: 'id', battles: 'id', rooms: 'id' };

const inPageOf = (table: string, key: string): string => `
  WITH page AS (SELECT * FROM ${table} WHERE ${key} > $1 ORDER BY ${key} FETCH FIRST ${ROWS_AT_ONCE} ROWS WITH TIES)
  SELECT (SELECT ${key} FROM page ORDER BY 1 DESC LIMIT 1) AS last, ${hashesIn('SELECT page::text FROM page')} AS ids`;

const IN_LEDGER = `SELECT ${hashesIn(
  `SELECT changes::text FROM content_migrations
   UNION ALL SELECT concat_ws(' ', before ->> 'image_id', before ->> 'sound_id', before #>> '{body,optionImageIds}') FROM import_updates`,
)} AS ids`;

/** Those of `ids` that no game or marked work has, no answer was given to, and no undoing of an import or a migration would bring back. */
async function withNoCopy({ db, signal }: Sweep, ids: string[]): Promise<string[]> {
  const left = new Set(ids);
  const [ledger] = await db.query<[{ ids: string[] }]>(IN_LEDGER);
  for (const id of ledger.ids) left.delete(id);
  for (const [table, key] of Object.entries(COPIES)) {
    let after: string | null = '00000000-0000-0000-0000-000000000000';
    while (after && left.size > 0) {
      if (signal?.aborted) return [];
      const [page]: [{ last: string | null; ids: string[] }] = await db.query(inPageOf(table, key), [after]);
      for (const id of page.ids) left.delete(id);
      after = page.last;
      await rest();
    }
  }
  return [...left];
}

/**
 * Marks the files that the bank does not use, and deletes those marked long ago. Only then are the battles read, and
 * a file that they still need starts its wait again. Gives the number deleted.
 */
export async function cleanUpMedia(sweep: Sweep, table: keyof typeof MEDIA): Promise<number> {
  const { inBank, atOnce } = MEDIA[table];
  const now = new Date(sweep.now);
  const cutOff = new Date(sweep.now - UNUSED_DAYS * DAY_MS);
  const set = 'unused_since = $1';
  await inBatches(sweep, { table, set, where: `unused_since IS NOT NULL AND ${inBank}` }, [null]);
  await inBatches(sweep, { table, set, where: `unused_since IS NULL AND NOT ${inBank}` }, [now]);

  const rows = await sweep.db.query<{ id: string }[]>(`SELECT id FROM ${table} WHERE unused_since < $1`, [
    cutOff,
  ]);
  if (rows.length === 0) return 0;
  const due = rows.map(({ id }) => id);
  const where = `id = ANY($1::text[]) AND unused_since < $2 AND NOT ${inBank}`;
  const deleted = await inBatches(sweep, { table, where, atOnce }, [await withNoCopy(sweep, due), cutOff]);
  await inBatches(sweep, { table, set, where: 'unused_since < $2' }, [now, cutOff]);
  return deleted;
}
