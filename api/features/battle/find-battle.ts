import { advanceClock } from '../../../rules/battle/clock.ts';
import type { Battle, Player, QueryBattleArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { lockOwnBattle, lockUnfinishedBattle } from './store.ts';
import { battleView } from './views.ts';

/** Shows the clock as it stands now, and saves nothing. */
export function findBattle(
  { db, clock }: Services,
  player: Player,
  { id, kind = 'MAIN' }: QueryBattleArgs,
): Promise<Battle | null> {
  return db.transaction(async (manager) => {
    const battle = await (id == null
      ? lockUnfinishedBattle(manager, player.id, kind)
      : lockOwnBattle(manager, player.id, id));
    return battle && battleView({ ...battle, state: advanceClock(battle.state, clock.now()) });
  });
}
