import { type BattleKind, isRanked } from '../../../rules/battle/kinds.ts';
import { BattleRow } from '../../entities/battle.ts';
import { ScoreRow } from '../../entities/score.ts';
import type { Battle, Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { findBattle } from './find-battle.ts';

export async function findUnrecordedBattle(
  services: Services,
  player: Player,
  kind: BattleKind,
): Promise<Battle | null> {
  if (!isRanked(kind)) return null;
  const { manager } = services.db;
  const latest = await manager.findOne(BattleRow, {
    select: { id: true, outcome: true },
    where: { playerId: player.id, kind },
    order: { startedAt: 'DESC' },
  });
  if (!latest || latest.outcome === 'PLAYING') return null;
  const isRecorded = await manager.existsBy(ScoreRow, { game: 'BATTLE', playId: latest.id });
  return isRecorded ? null : findBattle(services, player, { id: latest.id });
}
