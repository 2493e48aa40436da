import { BattleRow } from '../../entities/battle.ts';
import { ScoreRow } from '../../entities/score.ts';
import type { Battle, Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { findBattle } from './find-battle.ts';

export async function findUnrecordedBattle(services: Services, player: Player): Promise<Battle | null> {
  const { manager } = services.db;
  const latest = await manager.findOne(BattleRow, {
    select: { id: true, outcome: true },
    where: { playerId: player.id, kind: 'MAIN' },
    order: { startedAt: 'DESC' },
  });
  if (!latest || latest.outcome === 'PLAYING') return null;
  const isRecorded = await manager.existsBy(ScoreRow, { game: 'BATTLE', playId: latest.id });
  return isRecorded ? null : findBattle(services, player, latest.id);
}
