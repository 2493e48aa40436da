import type { DataSource, EntityManager } from 'typeorm';
import { lockOwnBattle, readOwnBattle, type StoredBattle } from './read-battle.ts';
import { Overtaken } from './write-battle.ts';

/**
 * Runs `change` with no transaction and no lock, since a battle's requests seldom overlap. If it is overtaken, it
 * runs again behind the lock, where it cannot be. So `change` must write nothing but its one `saveStep`.
 */
export async function changeBattle<Result>(
  db: DataSource,
  playerId: string,
  id: string,
  change: (manager: EntityManager, battle: StoredBattle) => Promise<Result>,
): Promise<Result> {
  try {
    return await change(db.manager, await readOwnBattle(db.manager, playerId, id));
  } catch (error) {
    if (!(error instanceof Overtaken)) throw error;
    return db.transaction(async (manager) => change(manager, await lockOwnBattle(manager, playerId, id)));
  }
}
