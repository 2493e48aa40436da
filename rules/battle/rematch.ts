import type { Card } from '../questions/question.ts';
import { SPELL_DAMAGE } from './settings.ts';
import { weaknessBonus } from './spellbook.ts';
import type { Monster } from './state.ts';

const DAMAGE = SPELL_DAMAGE.MEDIUM;

/** Every spell of a rematch hits equally hard, so that it is won by getting each question right once. */
export const rematchCard = (card: Card): Card => ({ ...card, damage: DAMAGE });

export const rematchMonster = (monster: Monster, questions: number): Monster => ({
  ...monster,
  maxHealth: questions * (DAMAGE + weaknessBonus(DAMAGE)),
  trick: null,
  drops: [],
});
