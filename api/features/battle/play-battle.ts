import { withStoppages } from '../../../rules/battle/clock.ts';
import { isOpenElsewhere } from '../../../rules/battle/off-limits.ts';
import { resolve } from '../../../rules/battle/resolve.ts';
import { type BattleAction, Refusal } from '../../../rules/battle/step.ts';
import type { BattleStep, MutationPlayBattleArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { changeBattle } from './change-battle.ts';
import { eventsOfRepeat, lastStepOf } from './last-step.ts';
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
    return await changeBattle(services, player.id, battleId, async (battle, now, manager) => {
      const { row, state } = battle;
      if (turn !== state.turn) {
        const events = await eventsOfRepeat(manager, battle, turn, actionHash);
        if (events) return { step: { state, events } };
        throw new Failure(isPlayedElsewhere(row, clientId) ? 'TAKEN_OVER' : 'STALE_TURN');
      }
      const step = resolve(
        withStoppages(state, services.clock.stoppages()),
        action,
        now,
        services.entropy.random,
      );
      // The book offers such a question only when the battle has no other.
      if (step.state.scroll && isOpenElsewhere(row.offLimits, step.state.scroll.spell.card))
        throw new Failure('OPEN_ELSEWHERE');
      const lastStep = lastStepOf(turn, actionHash, step.events);
      return { step, bookkeeping: { lastStep, clientId: clientId ?? row.clientId } };
    });
  } catch (error) {
    throw error instanceof Refusal ? new Failure(error.reason) : error;
  }
}
