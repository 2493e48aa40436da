import type { EntityManager } from 'typeorm';
import { ImportRow } from '../../entities/import.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import type { Import, ImportHistory, QueryImportsArgs } from '../../generated/schema.ts';
import { checkPage } from '../../platform/checks.ts';
import { rangesOf } from '../../platform/database/ranges.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import {
  type Editor,
  homeOf,
  idSlices,
  managed,
  managedFrom,
  passOnFilled,
  readWhole,
  releaseUnreachable,
  removeHidden,
  rowsOf,
  shownRows,
  withBankLock,
} from '../content/index.ts';

const IMPORTS = `
  SELECT id, file_name AS "fileName", format, imported_at AS "importedAt",
         (SELECT name FROM players WHERE id = owner_id) AS "ownerName", 0 AS questions, 0 AS phrases,
         (SELECT count(*)::int FROM import_updates WHERE import_id = imports.id) AS updates
  FROM imports WHERE state = 'WHOLE' AND ${managedFrom('$1')}`;

async function counted(manager: EntityManager, imports: Import[]): Promise<Import[]> {
  const byId = new Map(imports.map((one) => [one.id, one]));
  for (const [field, table] of [
    ['questions', QuestionRow],
    ['phrases', PhraseRow],
  ] as const) {
    const counts = shownRows<QuestionRow | PhraseRow>(manager, table)
      .andWhere('import_id = ANY(CAST(:ids AS uuid[]))', { ids: [...byId.keys()] })
      .select('import_id', 'id')
      .addSelect('CAST(count(*) AS integer)', 'rows')
      .groupBy('import_id');
    for await (const range of rangesOf(counts, 'sequence'))
      for (const { id, rows } of await range.getRawMany<{ id: string; rows: number }>())
        (byId.get(id) as Import)[field] += rows;
  }
  return imports;
}

export function listImports(
  { db }: Services,
  editor: Editor,
  { first, offset }: Required<QueryImportsArgs>,
): Promise<ImportHistory> {
  checkPage(first, offset);
  const page = `${IMPORTS} ORDER BY imported_at DESC, id LIMIT $2 OFFSET $3`;
  return readWhole(db, async (manager) => ({
    total: await manager
      .createQueryBuilder(ImportRow, 'import')
      .where(...managed(editor))
      .andWhere({ state: 'WHOLE' })
      .getCount(),
    imports: await counted(manager, await manager.query<Import[]>(page, [homeOf(editor), first, offset])),
  }));
}

/** One change hides all its rows, and then they are deleted. Images stay, since a battle may still show one. */
export const undoImport = ({ db }: Services, editor: Editor, id: string): Promise<Import> =>
  withBankLock(db, async (manager) => {
    const found = isUuid(id)
      ? await manager.query<Import[]>(`${IMPORTS} AND id = $2`, [homeOf(editor), id])
      : [];
    if (found.length > 0) await releaseUnreachable(manager, editor, id);
    const [undone] = await counted(manager, found);
    if (!undone) throw new Failure('NOT_FOUND', { field: 'id' });
    // First, so that no subject is passed on to an import that never became whole.
    await removeHidden(manager);
    for await (const ids of idSlices(rowsOf(manager, SubjectRow, 'import_id = :id', { id })))
      await passOnFilled(manager, ids);
    await manager.update(ImportRow, { id }, { state: 'UNDONE' });
    await removeHidden(manager);
    return undone;
  });
