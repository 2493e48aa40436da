import type { EntityManager, EntityTarget } from 'typeorm';
import type { ContentRow } from '../../entities/content-row.ts';
import { Failure } from '../errors.ts';
import { isUuid } from '../ids.ts';

export async function lockRow<Row extends ContentRow>(
  manager: EntityManager,
  table: EntityTarget<Row>,
  id: string,
): Promise<Row> {
  const query = manager.createQueryBuilder(table, 'content').where({ id }).setLock('pessimistic_write');
  const row = isUuid(id) && (await query.getOne());
  if (!row) throw new Failure('NOT_FOUND', { field: 'id' });
  return row;
}

/** The arguments of a `where`. One parameter holds them all, however many they are. */
export const amongIds = (ids: string[]): [string, { ids: string[] }] => [
  'id = ANY(CAST(:ids AS uuid[]))',
  { ids: ids.filter(isUuid) },
];

export async function deleteRows(
  manager: EntityManager,
  table: EntityTarget<ContentRow>,
  ids: string[],
): Promise<number> {
  const { affected } = await manager
    .createQueryBuilder()
    .delete()
    .from(table)
    .where(...amongIds(ids))
    .execute();
  return affected ?? 0;
}
