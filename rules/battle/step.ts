import type { Answer, AnswerFault, NoHelp } from '../questions/kind.ts';
import type { BattleState, Element, Item, QuestionResult } from './state.ts';

export type BattleAction =
  | { type: 'OPEN_SPELL'; spellId: string }
  | ({ type: 'CAST' } & Answer)
  | { type: 'DRINK'; itemId: string }
  | { type: 'PASS' | 'REMOVE_OPTION' | 'ADD_TIME' | 'PAUSE' | 'RESUME' | 'GIVE_UP' };

export type BattleEvent =
  | { type: 'QuestionResolved'; result: QuestionResult }
  | { type: 'MonsterDamaged'; element: Element; amount: number; bonusDamage?: number; healthAfter: number }
  | { type: 'MonsterHealed'; amount: number; healthAfter: number }
  | { type: 'MonsterCharged'; damage: number }
  | { type: 'WeaknessChanged'; weakness: Element }
  | { type: 'MageDamaged'; amount: number; healthAfter: number }
  | { type: 'MageRevived'; healthAfter: number }
  | { type: 'MonsterDefeated'; monsterIndex: number }
  | { type: 'ItemDropped'; item: Item }
  | { type: 'MonsterAppeared'; monsterIndex: number }
  | { type: 'PotionDrunk'; item: Item; amount: number };

export interface Step {
  state: BattleState;
  events: BattleEvent[];
}

export const quietly = (state: BattleState): Step => ({ state, events: [] });

export type RefusalReason =
  | 'BATTLE_OVER'
  | 'SCROLL_OPEN'
  | 'NO_SCROLL'
  | 'PAUSED'
  | 'NOT_PAUSED'
  | 'UNKNOWN_SPELL'
  | AnswerFault
  | 'SINGLE_CHOICE_ONLY'
  | 'UNTIMED'
  | 'FIRST_TRY'
  | 'NOT_ENOUGH_MANA'
  | NoHelp
  | 'NO_SUCH_POTION'
  | 'ALREADY_FULL';

/** Thrown for an action that the rules do not allow. */
export class Refusal extends Error {
  constructor(readonly reason: RefusalReason) {
    super(reason);
  }
}
