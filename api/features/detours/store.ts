// Locks are always taken in one order: the battle, then its detour's game. The battle's lock guards the detour.
import type { EntityManager } from 'typeorm';
import { quietly } from '../../../rules/battle/step.ts';
import { type DetourKind, isInGap } from '../../../rules/detours/gap.ts';
import { type Earnings, grant } from '../../../rules/detours/reward.ts';
import { DetourRow } from '../../entities/battle-part.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import { lockOwnBattle, saveStep, type StoredBattle } from '../battle/index.ts';

export interface StoredGap {
  battle: StoredBattle;
  position: number;
  taken: DetourRow | null;
}

export type StoredDetour = StoredGap & { taken: DetourRow };

export async function lockGap(
  manager: EntityManager,
  playerId: string,
  { battleId, monsterNumber }: { battleId: string; monsterNumber: number },
): Promise<StoredGap> {
  const battle = await lockOwnBattle(manager, playerId, battleId);
  const position = Math.max(0, monsterNumber - 1);
  return { battle, position, taken: await manager.findOneBy(DetourRow, { battleId, position }) };
}

/** Null for an ordinary game. Call it before locking the game itself. */
export async function lockDetourOf(
  manager: EntityManager,
  playerId: string,
  playId: string,
): Promise<StoredDetour | null> {
  const link = isUuid(playId) && (await manager.findOneBy(DetourRow, { playerId, playId }));
  if (!link) return null;
  const battle = await lockOwnBattle(manager, playerId, link.battleId);
  // Read again: whoever held the lock may have finished it.
  return { battle, position: link.position, taken: await manager.findOneByOrFail(DetourRow, { playId }) };
}

export async function insertDetour(
  manager: EntityManager,
  { battle, position }: StoredGap,
  kind: DetourKind,
  playId: string,
): Promise<StoredDetour> {
  const taken = {
    battleId: battle.row.id,
    playerId: battle.row.playerId,
    position,
    kind,
    playId,
    reward: null,
  };
  await manager.insert(DetourRow, taken);
  return { battle, position, taken };
}

export function checkNotLeftBehind({ battle, position }: StoredGap): void {
  if (!isInGap(battle.state, position)) throw new Failure('NOT_BETWEEN_FIGHTS');
}

export async function finishDetour(
  manager: EntityManager,
  { battle, position, taken }: StoredDetour,
  earned: Earnings,
  now: number,
): Promise<StoredDetour> {
  const { state, reward } = grant(battle.state, earned);
  await saveStep(manager, battle, quietly(state), now);
  await manager.update(DetourRow, { playId: taken.playId }, { reward });
  return { battle: { ...battle, state }, position, taken: { ...taken, reward } };
}
