export const MAGE_IDS = [
  'glamorous-woman',
  'studious-woman',
  'tough-woman',
  'tough-man',
  'studious-man',
  'glamorous-man',
] as const;

export type MageId = (typeof MAGE_IDS)[number];

export { MONSTER_LOOKS, type MonsterLook } from '../../rules/battle/looks.ts';

export type SpellElement = 'LIGHTNING' | 'FIREBALL' | 'WHIRLWIND';

export type PotionKind = 'HEALTH_POTION' | 'MANA_POTION';

export const GEM_COLORS = ['red', 'blue', 'purple', 'white', 'pink', 'cyan', 'brown', 'black'] as const;

export type GemColor = (typeof GEM_COLORS)[number];

/** A rectangle in CSS pixels of the window. */
export interface StageArea {
  left: number;
  top: number;
  width: number;
  height: number;
}
