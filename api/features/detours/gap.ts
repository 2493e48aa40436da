import { addItem } from '../../../rules/battle/potions.ts';
import { chestStock } from '../../../rules/detours/chest.ts';
import { isInGap } from '../../../rules/detours/gap.ts';
import type { Reward } from '../../../rules/detours/reward.ts';
import type { Detour, DetourReward, ErrorReason, Gap, Player, QueryGapArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { phrasesIn } from '../content/index.ts';
import { lockGap, type StoredDetour, type StoredGap } from './store.ts';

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

const rewardView = ({ potions, mana, spilledMana }: Reward): DetourReward => ({
  potions: potions
    .reduce(addItem, [])
    .map(({ item: { id, kind, strength }, count }) => ({ itemId: id, kind, strength, count })),
  mana,
  spilledMana,
});

export function detourView({ battle: { state }, position, taken }: StoredDetour): Detour {
  const { battleId, kind, reward } = taken;
  const unfinished = isInGap(state, position) ? 'UNDER_WAY' : 'LEFT_BEHIND';
  return {
    battleId,
    monsterNumber: position + 1,
    kind,
    status: reward ? 'FINISHED' : unfinished,
    level: state.level,
    mana: state.mana,
    maxMana: state.settings.maxMana,
    reward: reward && rewardView(reward),
  };
}

export function findGap({ db }: Services, player: Player, input: QueryGapArgs): Promise<Gap> {
  return db.transaction(async (manager) => {
    const gap = await lockGap(manager, player.id, input);
    const { taken } = gap;
    return {
      chestRefusal: chestRefusal(gap),
      shrineRefusal:
        shrineRefusal(gap) ?? ((await phrasesIn(manager, input.locale).getExists()) ? null : 'NO_PHRASES'),
      detour: taken && detourView({ ...gap, taken }),
    };
  });
}
