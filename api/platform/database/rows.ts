import { type EntityManager, type EntityTarget, type FindOptionsWhere, QueryFailedError } from 'typeorm';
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

export const noSuchGame = (): Failure => new Failure('NOT_FOUND', { message: 'You have no such game.' });

/** Locks a player's row until the transaction ends. Another player's is reported as one that does not exist. */
export async function lockOwnRow<Row extends { id: string; playerId: string }>(
  manager: EntityManager,
  table: EntityTarget<Row>,
  playerId: string,
  id: string,
): Promise<Row> {
  const where = { id, playerId } as FindOptionsWhere<Row>;
  const row = isUuid(id)
    ? await manager.findOne(table, { where, lock: { mode: 'pessimistic_write' } })
    : null;
  if (!row) throw noSuchGame();
  return row;
}

export const isUniqueViolation = (error: unknown): boolean =>
  error instanceof QueryFailedError && (error.driverError as { code?: string }).code === '23505';
