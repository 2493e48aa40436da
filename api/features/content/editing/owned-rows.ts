import type { EntityManager, EntityTarget, SelectQueryBuilder } from 'typeorm';
import type { ImportableRow } from '../../../entities/importable.ts';
import { QuestionRow } from '../../../entities/question.ts';
import { Failure } from '../../../platform/errors.ts';
import { bySubject, type Condition, editable, type Editor, homeOf, readable } from '../ownership.ts';
import { amongIds } from './rows.ts';

const on = (table: EntityTarget<ImportableRow>, condition: Condition): Condition =>
  table === QuestionRow ? bySubject(condition) : condition;

export const rowsAmong = <Row extends ImportableRow>(
  manager: EntityManager,
  table: EntityTarget<Row>,
  ids: string[],
  condition: Condition,
): SelectQueryBuilder<Row> =>
  manager
    .createQueryBuilder(table, 'content')
    .where(...amongIds(ids))
    .andWhere(...on(table, condition));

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
  const [[among, list], [mayChange, home]] = [amongIds(ids), on(table, editable(editor))];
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
  return manager
    .createQueryBuilder(table, 'content')
    .where(...where)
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

export async function deleteChangeable(
  manager: EntityManager,
  editor: Editor,
  table: EntityTarget<ImportableRow>,
  ids: string[],
): Promise<number> {
  const where = await changeableAmong(manager, editor, table, ids);
  const { affected } = await manager
    .createQueryBuilder()
    .delete()
    .from(table)
    .where(...where)
    .execute();
  return affected ?? 0;
}
