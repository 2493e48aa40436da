import type { EntityManager } from 'typeorm';
import { withStoppages } from '../../../rules/battle/clock.ts';
import { withDraft } from '../../../rules/battle/draft.ts';
import { isOpenElsewhere } from '../../../rules/battle/off-limits.ts';
import { resolve, tick } from '../../../rules/battle/resolve.ts';
import { type BattleAction, type BattleEvent, Refusal } from '../../../rules/battle/step.ts';
import type { LastStep } from '../../entities/battle.ts';
import type {
  BattleStep,
  MutationPlayBattleArgs,
  MutationSaveBattleArgs,
  Player,
} from '../../generated/schema.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { Failure } from '../../platform/errors.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { changeBattle } from './change-battle.ts';
import type { StoredBattle } from './read-battle.ts';
import { checkedClientId, isPlayedElsewhere } from './tabs.ts';

/** A question's result is left out, since the battle has it as its `lastResult`. */
const lastStepOf = (turn: number, actionHash: string, events: BattleEvent[]): LastStep => ({
  turn,
  actionHash,
  events: events.map((event) => (event.type === 'QuestionResolved' ? { type: event.type } : event)),
});

/** What an action led to, if it is the one that the battle last took. */
async function eventsOfRepeat(
  manager: EntityManager,
  { row, state }: StoredBattle,
  turn: number,
  actionHash: string,
): Promise<BattleEvent[] | null> {
  if (turn !== state.turn - 1) return null;
  const statement = 'SELECT last_step AS step FROM battles WHERE id = $1 AND turn = $2';
  const [last] = await runPrepared<{ step: LastStep | null }>(manager, statement, [
    row.id,
    String(state.turn),
  ]);
  if (last?.step?.turn !== turn || last.step.actionHash !== actionHash) return null;
  return last.step.events.flatMap((event): BattleEvent[] => {
    if (event.type !== 'QuestionResolved') return [event];
    return state.lastResult ? [{ type: event.type, result: state.lastResult }] : [];
  });
}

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

export function saveBattle(
  services: Services,
  player: Player,
  input: MutationSaveBattleArgs,
): Promise<BattleStep> {
  const clientId = checkedClientId(input.clientId);
  return changeBattle(services, player.id, input.battleId, ({ row, state }, now) => {
    if (isPlayedElsewhere(row, clientId)) throw new Failure('TAKEN_OVER');
    const timed = withStoppages(state, services.clock.stoppages());
    return {
      step: tick(input.draft ? withDraft(timed, input.draft, now) : timed, now, services.entropy.random),
      bookkeeping: { clientId: clientId ?? row.clientId },
    };
  });
}
