import { tick } from '../../../rules/battle/resolve.ts';
import type { BattleStep, MutationSaveBattleArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { refillSpellbook } from './candidates.ts';
import { changeBattle } from './change-battle.ts';
import { saveStep } from './write-battle.ts';
import { checkedClientId, isPlayedElsewhere } from './tabs.ts';
import { stepView } from './views.ts';

export function saveBattle(
  { db, clock, entropy }: Services,
  player: Player,
  input: MutationSaveBattleArgs,
): Promise<BattleStep> {
  const clientId = checkedClientId(input.clientId);
  return changeBattle(db, player.id, input.battleId, async (manager, battle) => {
    const { row } = battle;
    if (isPlayedElsewhere(row, clientId)) throw new Failure('TAKEN_OVER');
    const now = clock.now();
    const step = await refillSpellbook(
      manager,
      battle,
      tick(battle.state, now, entropy.random),
      now,
      entropy.random,
    );
    if (step.state !== battle.state)
      await saveStep(manager, battle, step, now, { clientId: clientId ?? row.clientId });
    return stepView({ row, state: step.state }, step.events);
  });
}
