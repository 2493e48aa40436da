import type { BattleFragment } from '../net/generated/operations.ts';
import { useText } from '../shell/shell.ts';
import { BATTLE_KIND_TEXT } from '../text/battle-kinds.ts';
import { BATTLE_TEXT } from '../text/battle.ts';

/** How far into a battle its monster of this number stands. An endless climb has no total to count towards. */
export function usePlace(
  { kind, monsterCount }: Pick<BattleFragment, 'kind' | 'monsterCount'>,
  number: number,
): string {
  const { monsterNumber } = useText(BATTLE_TEXT);
  const { lap } = useText(BATTLE_KIND_TEXT);
  return kind === 'ENDLESS'
    ? lap(Math.ceil(number / monsterCount), number)
    : monsterNumber(number, monsterCount);
}
