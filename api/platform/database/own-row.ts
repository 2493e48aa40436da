import type { EntityManager, EntityTarget, FindOptionsWhere } from 'typeorm';
import { Failure } from '../errors.ts';
import { isUuid } from '../ids.ts';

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
