import type { EntityManager } from 'typeorm';
import { runPrepared } from '../../platform/database/prepared.ts';

/** A new game has no row to lock yet, so the player's keeps a double click from starting two. */
export async function lockPlayer(manager: EntityManager, playerId: string): Promise<void> {
  await runPrepared(manager, 'SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE', [playerId]);
}
