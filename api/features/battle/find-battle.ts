import { advanceClock } from '../../../rules/battle/clock.ts';
import type { Battle, Player, QueryBattleArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { readOwnBattle, readUnfinishedBattle } from './read-battle.ts';
import { battleView } from './views.ts';

/** Shows the clock as it stands now, and saves nothing. */
export async function findBattle(
  { db, clock }: Services,
  player: Player,
  { id, kind = 'MAIN' }: QueryBattleArgs,
): Promise<Battle | null> {
  const battle = await (id == null
    ? readUnfinishedBattle(db.manager, player.id, kind)
    : readOwnBattle(db.manager, player.id, id));
  return battle && battleView({ ...battle, state: advanceClock(battle.state, clock.now()) });
}
