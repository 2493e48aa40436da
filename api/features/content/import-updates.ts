// An import can change questions that are already in the bank. What they were is kept until it is undone.
import type { EntityManager } from 'typeorm';
import { QuestionRow } from '../../entities/question.ts';
import { asColumns } from '../../platform/database/naming.ts';
import { slicesOf } from '../../platform/slices.ts';
import { byMemories, idSlices, rowsOf } from './bulk.ts';
import { editableFrom, type Editor, homeOf } from './ownership.ts';

/** What a question says, and what it lacks. */
export const QUESTION_COLUMNS = `level, kind, formatted, text, body, passage, explanation, damage,
  image_id, image_alt, missing_image, missing_media, awaits_key, sound_id, transcript`;

const of = (row: string): string => QUESTION_COLUMNS.replace(/\w+/g, `${row}.$&`);
const hashOf = (row: string): string => `md5(ROW(${of(row)})::text)::uuid`;

/** One statement, so no question is changed without its way back. */
const UPDATE = `
WITH old AS (
  SELECT id, ${QUESTION_COLUMNS} FROM questions WHERE id = ANY($2::uuid[]) FOR UPDATE
), changed AS (
  UPDATE questions SET (${QUESTION_COLUMNS}) = (${of('new')})
  FROM jsonb_populate_recordset(NULL::questions, $3::text::jsonb) new JOIN old USING (id)
  WHERE questions.id = new.id
  RETURNING questions.id, to_jsonb(old) AS before, ${hashOf('questions')} AS after
)
INSERT INTO import_updates (import_id, question_id, before, after) SELECT $1, id, before, after FROM changed`;

const UNDONE = `import_id IN (SELECT id FROM imports WHERE state <> 'WHOLE')`;

const RESTORE = `
WITH undone AS (DELETE FROM import_updates WHERE question_id = ANY($1::uuid[]) AND ${UNDONE} RETURNING *)
UPDATE questions SET (${QUESTION_COLUMNS}) = (${of('old')})
FROM undone, jsonb_populate_record(NULL::questions, before) old
WHERE questions.id = question_id AND ${hashOf('questions')} = after`;

export async function updateForImport(
  manager: EntityManager,
  importId: string,
  slices: AsyncIterable<{ id: string }[]>,
): Promise<void> {
  for await (const slice of slices) {
    const rows = new Map(slice.map((row) => [row.id, asColumns(row)]));
    for await (const ids of byMemories(manager, slicesOf(rows.keys())))
      await manager.query(UPDATE, [importId, ids, JSON.stringify(ids.map((id) => rows.get(id)))]);
  }
}

/** Before an undo: what the import wrote in a subject that the editor may no longer change is left out of it. */
export async function releaseUnreachable(
  manager: EntityManager,
  editor: Editor,
  importId: string,
): Promise<void> {
  const home = homeOf(editor);
  if (!home) return;
  const written = rowsOf(
    manager,
    QuestionRow,
    `(import_id = :importId OR content.id IN (SELECT question_id FROM import_updates WHERE import_id = :importId))
     AND subject_id NOT IN (SELECT id FROM subjects WHERE ${editableFrom(':home')})`,
    { importId, home },
  );
  for await (const ids of idSlices(written))
    await manager.query(
      `WITH kept AS (DELETE FROM import_updates WHERE import_id = $1 AND question_id = ANY($2::uuid[]))
       UPDATE questions SET import_id = NULL WHERE import_id = $1 AND id = ANY($2::uuid[])`,
      [importId, ids],
    );
}

/** Takes back the updates of undone and unfinished imports, but not from a question that has been changed again. */
export async function restoreUpdated(manager: EntityManager): Promise<void> {
  const rows = await manager.query<{ id: string }[]>(
    `SELECT question_id AS id FROM import_updates WHERE ${UNDONE}`,
  );
  for await (const ids of byMemories(manager, slicesOf(rows.map(({ id }) => id))))
    await manager.query(RESTORE, [ids]);
}
