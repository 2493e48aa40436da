import { MAX_DAMAGE } from './limits.ts';

/** Null lets the level set it. */
export const isQuestionDamage = (damage: number | null): boolean =>
  damage === null || (Number.isInteger(damage) && damage >= 1 && damage <= MAX_DAMAGE);
