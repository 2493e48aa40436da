import type { EntityManager } from 'typeorm';
import type { BattleEvent } from '../../../rules/battle/step.ts';
import type { LastStep } from '../../entities/battle.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import type { StoredBattle } from './read-battle.ts';

/** A question's result is left out, since the battle has it as its `lastResult`. */
export const lastStepOf = (turn: number, actionHash: string, events: BattleEvent[]): LastStep => ({
  turn,
  actionHash,
  events: events.map((event) => (event.type === 'QuestionResolved' ? { type: event.type } : event)),
});

/** What an action led to, if it is the one that the battle last took. */
export async function eventsOfRepeat(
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
