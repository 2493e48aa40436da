import type { EntityManager } from 'typeorm';
import { ScoreRow } from '../../entities/score.ts';
import type { Game, MutationRecordScoreArgs, Player, Score } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { battleScore } from '../battle/battle-score.ts';
import { mastermindScore } from '../mastermind/mastermind-score.ts';
import { typingScore } from '../typing/typing-score.ts';
import { readExtra } from './board.ts';
import type { EarnedScore } from './earned-score.ts';
import { startOf } from './period.ts';

/** Each locks the player's game, and refuses one that cannot be ranked. */
const SCORERS: Record<Game, (manager: EntityManager, playerId: string, id: string) => Promise<EarnedScore>> =
  {
    BATTLE: battleScore,
    TYPING: typingScore,
    MASTERMIND: mastermindScore,
  };

export function recordScore(
  { db, clock }: Services,
  player: Player,
  { game, id }: MutationRecordScoreArgs,
): Promise<Score> {
  return db.transaction(async (manager) => {
    const earned = await SCORERS[game](manager, player.id, id);
    const now = clock.now();
    const play = { game, playId: id };
    const row =
      (await manager.findOneBy(ScoreRow, play)) ??
      (await manager.save(ScoreRow, { ...play, ...earned, playerId: player.id, recordedAt: new Date(now) }));
    const score = await readExtra(manager, {
      game,
      level: row.level,
      since: startOf('ALL_TIME', now),
      extraId: row.id,
    });
    if (!score) throw new Error(`Score ${row.id} is missing from its own board.`);
    return score;
  });
}
