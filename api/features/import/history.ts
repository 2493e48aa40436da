import { ImportRow } from '../../entities/import.ts';
import type { Import, ImportHistory, QueryImportsArgs } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { deleteSubjects } from '../content/delete-subjects.ts';
import { checkPage } from '../content/editing/listing.ts';
import { editable, editableFrom, type Editor, homeOf } from '../content/ownership.ts';
import { lockImports } from './save-plan.ts';

const IMPORTS = `
  SELECT id, file_name AS "fileName", format, imported_at AS "importedAt",
         (SELECT name FROM players WHERE id = owner_id) AS "ownerName",
         (SELECT count(*)::int FROM questions WHERE import_id = imports.id) AS questions,
         (SELECT count(*)::int FROM phrases WHERE import_id = imports.id) AS phrases
  FROM imports WHERE ${editableFrom('$1')}`;

export async function listImports(
  { db }: Services,
  editor: Editor,
  { first, offset }: Required<QueryImportsArgs>,
): Promise<ImportHistory> {
  checkPage(first, offset);
  return {
    total: await db.manager
      .createQueryBuilder(ImportRow, 'import')
      .where(...editable(editor))
      .getCount(),
    imports: await db.query<Import[]>(`${IMPORTS} ORDER BY imported_at DESC, id LIMIT $2 OFFSET $3`, [
      homeOf(editor),
      first,
      offset,
    ]),
  };
}

/** Images stay, since a battle's own copy of a question may still show one. */
export function undoImport({ db }: Services, editor: Editor, id: string): Promise<Import> {
  return db.transaction(async (manager) => {
    await lockImports(manager);
    const [undone] = isUuid(id)
      ? await manager.query<Import[]>(`${IMPORTS} AND id = $2`, [homeOf(editor), id])
      : [];
    if (!undone) throw new Failure('NOT_FOUND', { field: 'id' });
    await manager.query('DELETE FROM questions WHERE import_id = $1', [id]);
    await manager.query('DELETE FROM phrases WHERE import_id = $1', [id]);
    // Waits for anyone who is adding a question to one of them, so that the next statement sees it.
    await manager.query('SELECT FROM subjects WHERE import_id = $1 FOR UPDATE', [id]);
    const isEmpty = 'NOT EXISTS (SELECT FROM questions WHERE subject_id = subjects.id)';
    await deleteSubjects(manager, `import_id = $1 AND ${isEmpty}`, id);
    // A subject that a later import has filled goes when that one is undone.
    await manager.query(
      `UPDATE subjects SET import_id =
         (SELECT import_id FROM questions WHERE subject_id = subjects.id ORDER BY import_id NULLS FIRST LIMIT 1)
       WHERE import_id = $1`,
      [id],
    );
    await manager.delete(ImportRow, { id });
    return undone;
  });
}
