import { addItem } from '../../../rules/battle/potions.ts';
import { isInGap } from '../../../rules/detours/gap.ts';
import type { Reward } from '../../../rules/detours/reward.ts';
import type { Detour, DetourReward } from '../../generated/schema.ts';
import type { StoredDetour } from './store.ts';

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
