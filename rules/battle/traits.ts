import { MONSTER_LOOKS, type MonsterLook } from './looks.ts';
import type { Monster } from './state.ts';

type Traits = Pick<Monster, 'zone' | 'weakness'>;

const TRAITS: Record<MonsterLook, Traits> = {
  'hungry-book': { zone: 'GATE', weakness: 'FIREBALL' },
  'clock-wraith': { zone: 'GATE', weakness: 'WHIRLWIND' },
  'tardy-troll': { zone: 'GATE', weakness: 'LIGHTNING' },
  'ink-blot': { zone: 'CLOCKWORKS', weakness: 'FIREBALL' },
  'bell-knight': { zone: 'CLOCKWORKS', weakness: 'LIGHTNING' },
  'cyber-dragon': { zone: 'CLOCKWORKS', weakness: 'WHIRLWIND' },
  'chalk-gargoyle': { zone: 'SUMMIT', weakness: 'WHIRLWIND' },
  'night-owl': { zone: 'SUMMIT', weakness: 'LIGHTNING' },
  'exam-sphinx': { zone: 'SUMMIT', weakness: 'FIREBALL' },
};

/** The zone and weakness that suit a drawing, for a monster that is given none. */
export const usualTraits = (look: string): Traits =>
  TRAITS[MONSTER_LOOKS.find((known) => known === look) ?? MONSTER_LOOKS[0]];
