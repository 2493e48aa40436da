import type { EntityManager } from 'typeorm';
import { shortName } from '../../../rules/accounts/short-name.ts';
import type { Player, Score } from '../../generated/schema.ts';
import type { BoardScore } from './board.ts';

const ACQUAINTED = `
SELECT player_id AS id FROM class_members JOIN classes ON classes.id = class_id
WHERE player_id = ANY($2::uuid[])
  AND (teacher_id = $1 OR class_id IN (SELECT class_id FROM class_members WHERE player_id = $1))`;

/** Of these players, the viewer themself, their classmates and their pupils. An admin knows all. */
async function knownTo(manager: EntityManager, viewer: Player | null, ids: string[]): Promise<string[]> {
  if (!viewer || ids.length === 0) return [];
  if (viewer.role === 'ADMIN') return ids;
  const rows = await manager.query<{ id: string }[]>(ACQUAINTED, [viewer.id, ids]);
  return [viewer.id, ...rows.map(({ id }) => id)];
}

/** A name that the school gave is whole only for those who know its pupil. */
export async function withShownNames(
  manager: EntityManager,
  viewer: Player | null,
  rows: BoardScore[],
): Promise<Score[]> {
  const listedIds = rows.filter(({ isListed }) => isListed).map(({ playerId }) => playerId);
  const known = await knownTo(manager, viewer, listedIds);
  return rows.map(({ playerId, wholeName, isListed, ...score }) => ({
    ...score,
    playerName: isListed && !known.includes(playerId) ? shortName(wholeName) : wholeName,
  }));
}
