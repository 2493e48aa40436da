import { addItem } from '../battle/potions.ts';
import type { BattleState, Item } from '../battle/state.ts';

export interface Earnings {
  potions: Item[];
  mana: number;
}

export interface Reward extends Earnings {
  /** Earned, but more than the bar had room for. */
  spilledMana: number;
}

/** It takes no turn, so a tab that still shows the spellbook can play on. */
export function grant(state: BattleState, earned: Earnings): { state: BattleState; reward: Reward } {
  const { potions } = earned;
  const mana = Math.min(earned.mana, state.settings.maxMana - state.mana);
  return {
    state: { ...state, mana: state.mana + mana, inventory: potions.reduce(addItem, state.inventory) },
    reward: { potions, mana, spilledMana: earned.mana - mana },
  };
}
