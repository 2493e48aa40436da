import {
  type BattleFragment,
  type BattleKind,
  FindBattleDocument,
  StartBattleDocument,
} from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';

/** Starts the battle that the Menu ordered, or takes over the one in progress. Null when there is neither. */
export async function joinBattle(
  shell: Shell,
  battleId: string | null,
  clientId: string,
): Promise<BattleFragment | null> {
  const { client, battleOrder, preferences } = shell;
  const order = battleOrder.peek();
  battleOrder.value = null;
  const start = async (wanted: { kind: BattleKind; assignmentId?: string | null }): Promise<BattleFragment> =>
    (await client.send(StartBattleDocument, { ...wanted, locale: preferences.locale.peek(), clientId }))
      .startBattle;
  if (order) return start(order);
  const { battle } = await client.send(FindBattleDocument, { id: battleId });
  return battle?.outcome === 'PLAYING'
    ? start({ kind: battle.kind, assignmentId: battle.assignmentId })
    : battle;
}
