import type { EntityManager, EntityTarget } from 'typeorm';
import type { ImportableRow } from '../../../entities/import.ts';
import { QuestionRow } from '../../../entities/question.ts';
import { SubjectRow } from '../../../entities/subject.ts';
import { amongIds } from '../../../platform/database/rows.ts';
import { Failure } from '../../../platform/errors.ts';
import { among, byMemories, deleteSlices, listedSlices, type Rows } from '../bulk.ts';
import {
  type Condition,
  editable,
  type Editor,
  homeOf,
  managed,
  readable,
  shownIn,
  shownRows,
} from '../ownership.ts';

export const rowsAmong = <Row extends ImportableRow>(
  manager: EntityManager,
  table: EntityTarget<Row>,
  ids: string[],
  owners: Condition,
): Rows<Row> => shownRows(manager, table, owners).andWhere(...amongIds(ids));

/** Refuses rows that a teacher may read but not change. Those that they cannot see are passed over, like unused ids. */
async function refuseShared(
  manager: EntityManager,
  editor: Editor,
  table: EntityTarget<ImportableRow>,
  ids: string[],
  allowed = editable(editor),
): Promise<void> {
  if (!homeOf(editor)) return;
  for await (const shared of among(shownRows(manager, table, readable(editor, 'SHARED')), ids))
    if (await shared.getExists()) throw new Failure('SHARED_BANK');
  const [lent, home] = readable(editor, 'COLLEAGUES');
  for await (const barred of among(shownRows(manager, table, [`${lent} AND NOT ${allowed[0]}`, home]), ids))
    if (await barred.getExists()) throw new Failure('COLLEAGUES_SUBJECT');
}

export async function findChangeable<Row extends ImportableRow>(
  manager: EntityManager,
  editor: Editor,
  table: EntityTarget<Row>,
  id: string,
  lock: 'pessimistic_read' | 'pessimistic_write',
): Promise<Row | null> {
  await refuseShared(manager, editor, table, [id]);
  return rowsAmong(manager, table, [id], editable(editor)).setLock(lock).getOne();
}

export async function lockChangeable<Row extends ImportableRow>(
  manager: EntityManager,
  editor: Editor,
  table: EntityTarget<Row>,
  id: string,
): Promise<Row> {
  const row = await findChangeable(manager, editor, table, id, 'pessimistic_write');
  if (!row) throw new Failure('NOT_FOUND', { field: 'id' });
  return row;
}

/** For what sharing never allows: to rename, open, share or delete the subject itself. */
export async function lockManaged(manager: EntityManager, editor: Editor, id: string): Promise<SubjectRow> {
  await refuseShared(manager, editor, SubjectRow, [id], managed(editor));
  const row = await rowsAmong(manager, SubjectRow, [id], managed(editor))
    .setLock('pessimistic_write')
    .getOne();
  if (!row) throw new Failure('NOT_FOUND', { field: 'id' });
  return row;
}

export async function changeableSlices(
  manager: EntityManager,
  editor: Editor,
  table: EntityTarget<ImportableRow>,
  ids: string[],
): Promise<AsyncIterable<string[]>> {
  await refuseShared(manager, editor, table, ids);
  const slices = listedSlices(shownRows(manager, table, editable(editor)), ids);
  return table === QuestionRow ? byMemories(manager, slices) : slices;
}

export async function deleteChangeable(
  manager: EntityManager,
  editor: Editor,
  table: EntityTarget<ImportableRow>,
  ids: string[],
): Promise<number> {
  const slices = await changeableSlices(manager, editor, table, ids);
  return deleteSlices(manager, table, slices, ...shownIn(table, editable(editor)));
}
