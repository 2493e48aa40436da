import type { EntityManager, EntityTarget } from 'typeorm';
import type { ImportableRow } from '../../../entities/importable.ts';
import { QuestionRow } from '../../../entities/question.ts';
import { Failure } from '../../../platform/errors.ts';
import { byMemories, deleteSlices, listedSlices, type Rows, rowsOf } from '../bulk.ts';
import { type Condition, editable, type Editor, homeOf, readable, shownIn, shownRows } from '../ownership.ts';
import { amongIds } from './rows.ts';

export const rowsAmong = <Row extends ImportableRow>(
  manager: EntityManager,
  table: EntityTarget<Row>,
  ids: string[],
  owners: Condition,
): Rows<Row> => shownRows(manager, table, owners).andWhere(...amongIds(ids));

/**
 * The `where` of a change to these rows. A teacher is refused if one is shared; another teacher's are passed over,
 * like ids that do not exist.
 */
export async function changeableAmong(
  manager: EntityManager,
  editor: Editor,
  table: EntityTarget<ImportableRow>,
  ids: string[],
): Promise<[string, object]> {
  if (homeOf(editor) && (await rowsAmong(manager, table, ids, readable(editor, 'SHARED')).getExists()))
    throw new Failure('SHARED_BANK');
  const [[among, list], [mayChange, home]] = [amongIds(ids), shownIn(table, editable(editor))];
  return [`${among} AND ${mayChange}`, { ...list, ...home }];
}

export async function findChangeable<Row extends ImportableRow>(
  manager: EntityManager,
  editor: Editor,
  table: EntityTarget<Row>,
  id: string,
  lock: 'pessimistic_read' | 'pessimistic_write',
): Promise<Row | null> {
  const where = await changeableAmong(manager, editor, table, [id]);
  return rowsOf(manager, table, ...where)
    .setLock(lock)
    .getOne();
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

export async function changeableSlices(
  manager: EntityManager,
  editor: Editor,
  table: EntityTarget<ImportableRow>,
  ids: string[],
): Promise<AsyncIterable<string[]>> {
  const slices = listedSlices(
    rowsOf(manager, table, ...(await changeableAmong(manager, editor, table, ids))),
  );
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
