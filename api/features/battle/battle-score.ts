import type { EntityManager } from 'typeorm';
import { Failure } from '../../platform/errors.ts';
import type { EarnedScore } from '../ranking/earned-score.ts';
import { lockOwnBattle } from './store.ts';
import { battleView } from './views.ts';

export async function battleScore(
  manager: EntityManager,
  playerId: string,
  id: string,
): Promise<EarnedScore> {
  const battle = await lockOwnBattle(manager, playerId, id);
  const { outcome, level, score, monstersBeaten } = battleView(battle);
  if (outcome === 'PLAYING') throw new Failure('NOT_FINISHED');
  return {
    level,
    points: score,
    details: { subjects: battle.row.subjects.map(({ name }) => name), monstersBeaten },
  };
}
