import type { BattleState, Item, ItemStack } from './state.ts';
import { Refusal, type Step } from './step.ts';

export function addItem(inventory: ItemStack[], item: Item): ItemStack[] {
  if (!inventory.some((stack) => stack.item.id === item.id)) return [...inventory, { item, count: 1 }];
  return inventory.map((stack) => (stack.item.id === item.id ? { ...stack, count: stack.count + 1 } : stack));
}

export function drink(state: BattleState, itemId: string): Step {
  const held = state.inventory.find(({ item }) => item.id === itemId);
  if (!held) throw new Refusal('NO_SUCH_POTION');
  const { item } = held;
  const bar = item.kind === 'HEALTH_POTION' ? 'health' : 'mana';
  const full = bar === 'health' ? state.settings.maxHealth : state.settings.maxMana;
  const amount = Math.min(item.strength, full - state[bar]);
  if (amount <= 0) throw new Refusal('ALREADY_FULL');
  const inventory = state.inventory
    .map((stack) => (stack === held ? { item, count: stack.count - 1 } : stack))
    .filter(({ count }) => count > 0);
  return {
    state: { ...state, [bar]: state[bar] + amount, inventory },
    events: [{ type: 'PotionDrunk', item, amount }],
  };
}
