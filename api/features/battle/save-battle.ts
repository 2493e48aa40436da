import { withStoppages } from '../../../rules/battle/clock.ts';
import { tick } from '../../../rules/battle/resolve.ts';
import type { BattleStep, MutationSaveBattleArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { changeBattle } from './change-battle.ts';
import { checkedClientId, isPlayedElsewhere } from './tabs.ts';

export function saveBattle(
  services: Services,
  player: Player,
  input: MutationSaveBattleArgs,
): Promise<BattleStep> {
  const clientId = checkedClientId(input.clientId);
  return changeBattle(services, player.id, input.battleId, ({ row, state }, now) => {
    if (isPlayedElsewhere(row, clientId)) throw new Failure('TAKEN_OVER');
    return {
      step: tick(withStoppages(state, services.clock.stoppages()), now, services.entropy.random),
      bookkeeping: { clientId: clientId ?? row.clientId },
    };
  });
}
