import type { Random } from '../random.ts';
import { addItem } from './potions.ts';
import { type BattleState, fullDamage, monsterAt, type Spell } from './state.ts';
import type { BattleEvent, Step } from './step.ts';
import { opponentOf } from './tricks.ts';

export function hitMage(state: BattleState): Step {
  const amount = opponentOf(state).damage;
  const health = Math.max(0, state.health - amount);
  return {
    state: { ...state, health, outcome: health === 0 ? 'LOST' : 'PLAYING' },
    events: [{ type: 'MageDamaged', amount, healthAfter: health }],
  };
}

export function defeatMonster(state: BattleState, random: Random): Step {
  const { monsterIndex } = state;
  const loot = monsterAt(state, monsterIndex)
    .drops.filter(({ chance }) => random() < chance)
    .map(({ item }) => item);
  const looted = { ...state, inventory: loot.reduce(addItem, state.inventory) };
  const events: BattleEvent[] = [
    { type: 'MonsterDefeated', monsterIndex },
    ...loot.map((item) => ({ type: 'ItemDropped' as const, item })),
  ];
  if (monsterIndex + 1 === state.lineup.length && !state.settings.endless)
    return { state: { ...looted, outcome: 'WON' }, events };
  const next = monsterAt(state, monsterIndex + 1);
  return {
    state: { ...looted, monsterIndex: monsterIndex + 1, monsterHealth: next.maxHealth, fightQuestions: 0 },
    events: [...events, { type: 'MonsterAppeared', monsterIndex: monsterIndex + 1 }],
  };
}

export function hitMonster(state: BattleState, spell: Spell, random: Random): Step {
  const { element, bonusDamage } = spell;
  const amount = fullDamage(spell);
  const monsterHealth = Math.max(0, state.monsterHealth - amount);
  const hit: BattleEvent = {
    type: 'MonsterDamaged',
    element,
    amount,
    bonusDamage,
    healthAfter: monsterHealth,
  };
  if (monsterHealth > 0) return { state: { ...state, monsterHealth }, events: [hit] };
  const death = defeatMonster({ ...state, monsterHealth }, random);
  return { state: death.state, events: [hit, ...death.events] };
}
