import type { EntityManager } from 'typeorm';
import { isRanked } from '../../../rules/battle/kinds.ts';
import type { EarnedScore } from '../../entities/score.ts';
import { Failure } from '../../platform/errors.ts';
import { sharedNames } from '../content/index.ts';
import { lockOwnBattle } from './read-battle.ts';
import { monstersBeaten } from './views.ts';

export async function battleScore(
  manager: EntityManager,
  playerId: string,
  id: string,
): Promise<EarnedScore> {
  const battle = await lockOwnBattle(manager, playerId, id);
  const { outcome, level, score } = battle.state;
  if (!isRanked(battle.row.kind))
    throw new Failure('NOT_RECORDABLE', { message: 'Practice is never ranked.' });
  if (outcome === 'PLAYING') throw new Failure('NOT_FINISHED');
  return {
    level,
    endless: battle.state.settings.endless,
    points: score,
    speedPoints: battle.state.speedPoints,
    details: {
      subjects: await sharedNames(manager, battle.row.subjects),
      monstersBeaten: monstersBeaten(battle.state),
    },
  };
}
