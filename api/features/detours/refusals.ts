import { chestStock } from '../../../rules/detours/chest.ts';
import { isInGap } from '../../../rules/detours/gap.ts';
import type { ErrorReason } from '../../generated/schema.ts';
import type { StoredGap } from './store.ts';

function gapRefusal({ battle, position, taken }: StoredGap): ErrorReason | null {
  if (!isInGap(battle.state, position)) return 'NOT_BETWEEN_FIGHTS';
  return taken && 'DETOUR_TAKEN';
}

export const chestRefusal = (gap: StoredGap): ErrorReason | null =>
  gapRefusal(gap) ?? (chestStock(gap.battle.state).length === 0 ? 'CHEST_EMPTY' : null);

/** Whether the bank has a phrase is for the caller to find out. */
export function shrineRefusal(gap: StoredGap): ErrorReason | null {
  const { mana, settings } = gap.battle.state;
  return gapRefusal(gap) ?? (mana >= settings.maxMana ? 'ALREADY_FULL' : null);
}
