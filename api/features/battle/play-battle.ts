import { resolve } from '../../../rules/battle/resolve.ts';
import { type BattleAction, Refusal } from '../../../rules/battle/step.ts';
import type { BattleStep, MutationPlayBattleArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { refillSpellbook } from './candidates.ts';
import { changeBattle } from './change-battle.ts';
import { readLastStep } from './read-battle.ts';
import { saveStep } from './write-battle.ts';
import { checkedClientId, isPlayedElsewhere } from './tabs.ts';
import { stepView } from './views.ts';

function toAction({ openSpell, cast, drink, command }: MutationPlayBattleArgs['action']): BattleAction {
  if (openSpell != null) return { type: 'OPEN_SPELL', spellId: openSpell };
  if (drink != null) return { type: 'DRINK', itemId: drink };
  return command ? { type: command } : { type: 'CAST', ...cast };
}

export async function playBattle(
  { db, clock, entropy }: Services,
  player: Player,
  input: MutationPlayBattleArgs,
): Promise<BattleStep> {
  const { battleId, turn } = input;
  const clientId = checkedClientId(input.clientId);
  const action = toAction(input.action);
  const actionHash = sha256(JSON.stringify(action));
  try {
    return await changeBattle(db, player.id, battleId, async (manager, battle) => {
      const { row, state } = battle;
      if (turn !== state.turn) {
        const lastStep = turn === state.turn - 1 ? await readLastStep(manager, row.id) : null;
        const isRepeat = lastStep?.turn === turn && lastStep.actionHash === actionHash;
        if (isRepeat) return stepView(battle, lastStep.events);
        throw new Failure(isPlayedElsewhere(row, clientId) ? 'TAKEN_OVER' : 'STALE_TURN');
      }
      const now = clock.now();
      const resolved = resolve(state, action, now, entropy.random);
      const step = await refillSpellbook(manager, battle, resolved, now, entropy.random);
      const lastStep = { turn, actionHash, events: step.events };
      await saveStep(manager, battle, step, now, { lastStep, clientId: clientId ?? row.clientId });
      return stepView({ row, state: step.state }, step.events);
    });
  } catch (error) {
    throw error instanceof Refusal ? new Failure(error.reason) : error;
  }
}
