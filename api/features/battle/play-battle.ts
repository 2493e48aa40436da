import { resolve } from '../../../rules/battle/resolve.ts';
import { type BattleAction, Refusal } from '../../../rules/battle/step.ts';
import type { BattleStep, MutationPlayBattleArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { changeBattle } from './change-battle.ts';
import { readLastStep } from './read-battle.ts';
import { checkedClientId, isPlayedElsewhere } from './tabs.ts';

function toAction({ openSpell, cast, drink, command }: MutationPlayBattleArgs['action']): BattleAction {
  if (openSpell != null) return { type: 'OPEN_SPELL', spellId: openSpell };
  if (drink != null) return { type: 'DRINK', itemId: drink };
  return command ? { type: command } : { type: 'CAST', ...cast };
}

export async function playBattle(
  services: Services,
  player: Player,
  input: MutationPlayBattleArgs,
): Promise<BattleStep> {
  const { battleId, turn } = input;
  const clientId = checkedClientId(input.clientId);
  const action = toAction(input.action);
  const actionHash = sha256(JSON.stringify(action));
  try {
    return await changeBattle(services, player.id, battleId, async ({ row, state }, now, manager) => {
      if (turn !== state.turn) {
        const lastStep = turn === state.turn - 1 ? await readLastStep(manager, row.id) : null;
        const isRepeat = lastStep?.turn === turn && lastStep.actionHash === actionHash;
        if (isRepeat) return { step: { state, events: lastStep.events } };
        throw new Failure(isPlayedElsewhere(row, clientId) ? 'TAKEN_OVER' : 'STALE_TURN');
      }
      const step = resolve(state, action, now, services.entropy.random);
      const lastStep = { turn, actionHash, events: step.events };
      return { step, bookkeeping: { lastStep, clientId: clientId ?? row.clientId } };
    });
  } catch (error) {
    throw error instanceof Refusal ? new Failure(error.reason) : error;
  }
}
