import { advanceClock } from '../../../rules/battle/clock.ts';
import type { Battle, Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { lockOwnBattle, lockUnfinishedBattle } from './store.ts';
import { battleView } from './views.ts';

/** Shows the clock as it stands now, and saves nothing. */
export function findBattle(
  { db, clock }: Services,
  player: Player,
  id?: string | null,
): Promise<Battle | null> {
  return db.transaction(async (manager) => {
    const battle = await (id == null
      ? lockUnfinishedBattle(manager, player.id)
      : lockOwnBattle(manager, player.id, id));
    return battle && battleView({ ...battle, state: advanceClock(battle.state, clock.now()) });
  });
}
