import type { EntityManager } from 'typeorm';
import type { Allowance } from '../../../rules/lessons/pace.ts';
import type { TimeAllowance } from '../../generated/schema.ts';
import { runPrepared } from '../../platform/database/prepared.ts';

const TIME_FACTOR: Record<TimeAllowance, number> = {
  STANDARD: 1,
  ONE_AND_A_HALF: 1.5,
  DOUBLE: 2,
  UNLIMITED: Infinity,
};

const OF_PLAYER = `
  SELECT time_allowance AS time, speed_bonus AS "isHurried" FROM classes JOIN class_members ON classes.id = class_id
  WHERE player_id = $1 AND archived_at IS NULL ORDER BY classes.id`;

/** SQL: whether any class of the player `$1` lets them read a sound's transcript before they answer. */
export const READS_TRANSCRIPTS = `EXISTS (
  SELECT FROM class_members JOIN classes ON classes.id = class_id
  WHERE player_id = $1 AND reads_transcripts AND archived_at IS NULL)`;

const LEAST_TIME_FIRST = `'{${Object.keys(TIME_FACTOR).join()}}'::text[]`;

/** SQL: the most generous `time_allowance`, `speed_bonus` and `reads_transcripts` of some rows of `class_members`. */
export const mostGenerousOf = (where: string): string => `
  SELECT (${LEAST_TIME_FIRST})[max(array_position(${LEAST_TIME_FIRST}, time_allowance))] AS time_allowance,
    bool_and(speed_bonus) AS speed_bonus, bool_or(reads_transcripts) AS reads_transcripts
  FROM class_members WHERE ${where}`;

const FACTOR_OF_ALLOWANCE = Object.entries(TIME_FACTOR)
  .map(([name, factor]) => `WHEN '${name}' THEN ${factor === Infinity ? 'NULL' : factor}`)
  .join(' ');

/** SQL: one row with a player's `timeFactor`, which is null for no limit, and `readsTranscripts`. */
export const allowanceOf = (playerId: string): string => `
  SELECT CASE time_allowance ${FACTOR_OF_ALLOWANCE} ELSE 1 END AS "timeFactor",
    coalesce(reads_transcripts, false) AS "readsTranscripts"
  FROM (${mostGenerousOf(`player_id = ${playerId} AND (SELECT archived_at FROM classes WHERE id = class_id) IS NULL`)}) generous`;

async function mostGenerous(manager: EntityManager, statement: string, playerId: string): Promise<Allowance> {
  const rows = await runPrepared<{ time: TimeAllowance; isHurried: boolean }>(manager, statement, [playerId]);
  return {
    timeFactor: Math.max(1, ...rows.map(({ time }) => TIME_FACTOR[time])),
    isUnhurried: rows.some(({ isHurried }) => !isHurried),
  };
}

/** The most generous of what the player's classes allow them. */
export const readAllowance = (manager: EntityManager, playerId: string): Promise<Allowance> =>
  mostGenerous(manager, OF_PLAYER, playerId);

/**
 * The same. It also holds off a pause of their classes, or their removal from one, until the transaction ends, so that
 * a battle which is just starting cannot miss it. Call it before locking a battle.
 */
export const lockAllowance = (manager: EntityManager, playerId: string): Promise<Allowance> =>
  mostGenerous(manager, `${OF_PLAYER} FOR SHARE OF classes, class_members`, playerId);
