import type { Random } from '../random.ts';
import { addItem } from './potions.ts';
import { type BattleState, monsterAt, type Spell } from './state.ts';
import type { BattleEvent, Step } from './step.ts';

export function hitMage(state: BattleState): Step {
  const amount = monsterAt(state, state.monsterIndex).damage;
  const health = Math.max(0, state.health - amount);
  return {
    state: { ...state, health, outcome: health === 0 ? 'LOST' : 'PLAYING' },
    events: [{ type: 'MageDamaged', amount, healthAfter: health }],
  };
}

function defeatMonster(state: BattleState, random: Random): Step {
  const { monsterIndex } = state;
  const loot = monsterAt(state, monsterIndex)
    .drops.filter(({ chance }) => random() < chance)
    .map(({ item }) => item);
  const looted = { ...state, inventory: loot.reduce(addItem, state.inventory) };
  const events: BattleEvent[] = [
    { type: 'MonsterDefeated', monsterIndex },
    ...loot.map((item) => ({ type: 'ItemDropped' as const, item })),
  ];
  const next = state.lineup[monsterIndex + 1];
  if (!next) return { state: { ...looted, outcome: 'WON' }, events };
  return {
    state: { ...looted, monsterIndex: monsterIndex + 1, monsterHealth: next.maxHealth },
    events: [...events, { type: 'MonsterAppeared', monsterIndex: monsterIndex + 1 }],
  };
}

export function hitMonster(state: BattleState, { element, damage }: Spell, random: Random): Step {
  const monsterHealth = Math.max(0, state.monsterHealth - damage);
  const hit: BattleEvent = { type: 'MonsterDamaged', element, amount: damage, healthAfter: monsterHealth };
  if (monsterHealth > 0) return { state: { ...state, monsterHealth }, events: [hit] };
  const death = defeatMonster({ ...state, monsterHealth }, random);
  return { state: death.state, events: [hit, ...death.events] };
}
