import type { EntityManager } from 'typeorm';
import type { BattleKind } from '../../../rules/battle/kinds.ts';
import type { OffLimits } from '../../../rules/battle/off-limits.ts';
import type { BattleState } from '../../../rules/battle/state.ts';
import type { BattleRow } from '../../entities/battle.ts';
import { milliseconds } from '../../platform/database/milliseconds.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { noSuchGame } from '../../platform/database/rows.ts';
import { isUuid } from '../../platform/ids.ts';
import { selectWithState } from './battle-columns.ts';

/** What a battle's row holds besides the state that the rules work on. */
export type BattleHeader = Pick<
  BattleRow,
  'id' | 'playerId' | 'kind' | 'assignmentId' | 'locale' | 'subjects' | 'clientId' | 'offLimits'
> & { savedAt: number };

export interface StoredBattle {
  row: BattleHeader;
  state: BattleState;
  /** Postgres's own stamp on the row, which any update changes. A battle that is locked has none. */
  version?: string;
}

/** A battle whose limits are known to be current. No other is played or shown. */
export type CheckedBattle = StoredBattle & { row: { offLimits: OffLimits } };

export const isInHand = <Battle extends StoredBattle>(battle: Battle): battle is Battle & CheckedBattle =>
  battle.state.outcome === 'PLAYING' && battle.row.offLimits !== null;

export const hasNoSubjectLeft = ({ row }: CheckedBattle): boolean =>
  row.subjects.every(({ id }) => row.offLimits.subjectIds.includes(id));

type Condition = [text: string, ...values: string[]];

const SELECT = selectWithState(`battles.xmin::text AS version,
  json_build_object('id', id, 'playerId', player_id, 'kind', kind, 'assignmentId', assignment_id, 'locale', locale,
    'subjects', subjects, 'clientId', client_id, 'offLimits', off_limits, 'savedAt', ${milliseconds('saved_at')}) AS row`);

async function read(
  manager: EntityManager,
  [condition, ...values]: Condition,
): Promise<Required<StoredBattle> | null> {
  const [battle] = await runPrepared<Required<StoredBattle>>(manager, `${SELECT} WHERE ${condition}`, values);
  return battle ?? null;
}

/** The row stays locked until the transaction ends, so nothing else changes the battle meanwhile. */
async function lock(manager: EntityManager, [condition, ...values]: Condition): Promise<StoredBattle | null> {
  // Apart from the read: a statement that waits for a lock sees the other tables as they were before it waited.
  const locking = `SELECT id FROM battles WHERE ${condition} FOR UPDATE`;
  const [locked] = await runPrepared<{ id: string }>(manager, locking, values);
  const battle = locked && (await read(manager, ['id = $1', locked.id]));
  return battle ? { row: battle.row, state: battle.state } : null;
}

const unfinished = (playerId: string, kind: BattleKind, assignmentId?: string | null): Condition => [
  `player_id = $1 AND outcome = 'PLAYING' AND ${assignmentId ? 'assignment_id = $2' : 'kind = $2 AND assignment_id IS NULL'}`,
  playerId,
  assignmentId || kind,
];

/** Another player's battle is reported as one that does not exist. */
async function own(
  find: typeof lock,
  manager: EntityManager,
  playerId: string,
  id: string,
): Promise<StoredBattle> {
  const battle = isUuid(id) && (await find(manager, ['id = $1 AND player_id = $2', id, playerId]));
  if (!battle) throw noSuchGame();
  return battle;
}

export const readOwnBattle = (manager: EntityManager, playerId: string, id: string): Promise<StoredBattle> =>
  own(read, manager, playerId, id);

export const lockOwnBattle = (manager: EntityManager, playerId: string, id: string): Promise<StoredBattle> =>
  own(lock, manager, playerId, id);

export const readUnfinishedBattle = (
  manager: EntityManager,
  playerId: string,
  kind: BattleKind,
): Promise<StoredBattle | null> => read(manager, unfinished(playerId, kind));

export const lockUnfinishedBattle = (
  manager: EntityManager,
  playerId: string,
  kind: BattleKind,
  assignmentId?: string | null,
): Promise<StoredBattle | null> => lock(manager, unfinished(playerId, kind, assignmentId));
