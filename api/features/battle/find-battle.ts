import { advanceClock, withStoppages } from '../../../rules/battle/clock.ts';
import { type BattleKind, isRanked } from '../../../rules/battle/kinds.ts';
import { BattleRow } from '../../entities/battle.ts';
import { ScoreRow } from '../../entities/score.ts';
import type { Battle, Player, QueryBattleArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { checked, lockBattlesOf, takeInHand } from './in-hand.ts';
import { type CheckedBattle, lockOwnBattle, readOwnBattle, readUnfinishedBattle } from './read-battle.ts';
import { battleView } from './views.ts';

const hasLostSubjects = ({ row, state }: CheckedBattle): boolean =>
  state.outcome === 'PLAYING' && row.offLimits.subjectIds.length > 0;

/** Shows the clock as it stands now. It saves nothing, unless the player has lost some of the battle's subjects. */
export async function findBattle(
  services: Services,
  player: Player,
  { id, kind = 'MAIN' }: QueryBattleArgs,
): Promise<Battle | null> {
  const { db, clock } = services;
  const stored = await (id == null
    ? readUnfinishedBattle(db.manager, player.id, kind)
    : readOwnBattle(db.manager, player.id, id));
  if (!stored) return null;
  let battle = await checked(db.manager, stored, clock.now());
  if (hasLostSubjects(battle))
    battle = await db.transaction(async (manager) => {
      const allowance = await lockBattlesOf(manager, player.id);
      return takeInHand(services, manager, await lockOwnBattle(manager, player.id, stored.row.id), allowance);
    });
  if (id == null && battle.state.outcome !== 'PLAYING') return null;
  const state = advanceClock(withStoppages(battle.state, clock.stoppages()), clock.steady());
  return battleView({ ...battle, state });
}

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
