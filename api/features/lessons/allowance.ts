import type { EntityManager } from 'typeorm';
import type { TimeAllowance } from '../../generated/schema.ts';
import { runPrepared } from '../../platform/database/prepared.ts';

const TIME_FACTOR: Record<TimeAllowance, number> = {
  STANDARD: 1,
  ONE_AND_A_HALF: 1.5,
  DOUBLE: 2,
  UNLIMITED: Infinity,
};

/**
 * The most generous of the player's allowances. It also holds off a pause of their classes, or their removal from one,
 * until the transaction ends, so that a battle which is just starting cannot miss it. Call it before locking a battle.
 */
export async function lockTimeFactor(manager: EntityManager, playerId: string): Promise<number> {
  const rows = await runPrepared<{ allowance: TimeAllowance }>(
    manager,
    `SELECT time_allowance AS allowance FROM classes JOIN class_members ON classes.id = class_id
     WHERE player_id = $1 ORDER BY classes.id FOR SHARE OF classes, class_members`,
    [playerId],
  );
  return Math.max(1, ...rows.map(({ allowance }) => TIME_FACTOR[allowance]));
}
