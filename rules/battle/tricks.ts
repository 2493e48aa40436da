// A trick changes the monster alone: none reaches the clock, and each shows before the question that it bears on.
import type { Verdict } from '../questions/question.ts';
import { type BattleState, ELEMENTS, type Monster, monsterAt } from './state.ts';
import { quietly, type Step } from './step.ts';

const HEALED_SHARE = 0.1;
const CHARGE_EVERY = 3;
const CHARGE_FACTOR = 1.5;

type Fight = Pick<BattleState, 'lineup' | 'monsterIndex' | 'fightQuestions'>;

export const isCharged = (fight: Fight): boolean =>
  monsterAt(fight, fight.monsterIndex).trick === 'CHARGED_BLOW' &&
  (fight.fightQuestions + 1) % CHARGE_EVERY === 0;

/** The monster as it stands for the open question, or the next. The screen and the blows both read this. */
export function opponentOf(fight: Fight): Monster {
  const monster = monsterAt(fight, fight.monsterIndex);
  if (isCharged(fight)) return { ...monster, damage: Math.ceil(monster.damage * CHARGE_FACTOR) };
  if (monster.trick !== 'SHIFTING_WEAKNESS') return monster;
  const shifted = ELEMENTS[(ELEMENTS.indexOf(monster.weakness) + fight.fightQuestions) % ELEMENTS.length];
  return { ...monster, weakness: shifted ?? monster.weakness };
}

function heal(state: BattleState, { maxHealth }: Monster): Step {
  const healthAfter = Math.min(maxHealth, state.monsterHealth + Math.ceil(maxHealth * HEALED_SHARE));
  const amount = healthAfter - state.monsterHealth;
  if (amount === 0) return quietly(state);
  return {
    state: { ...state, monsterHealth: healthAfter },
    events: [{ type: 'MonsterHealed', amount, healthAfter }],
  };
}

/** The monster's move after a question that both fighters have survived. */
export function playTrick(before: BattleState, verdict: Verdict): Step {
  const state = { ...before, fightQuestions: before.fightQuestions + 1 };
  const monster = opponentOf(state);
  if (monster.trick === 'HEAL_ON_MISS' && verdict !== 'RIGHT') return heal(state, monster);
  if (isCharged(state)) return { state, events: [{ type: 'MonsterCharged', damage: monster.damage }] };
  if (monster.trick === 'SHIFTING_WEAKNESS')
    return { state, events: [{ type: 'WeaknessChanged', weakness: monster.weakness }] };
  return quietly(state);
}
