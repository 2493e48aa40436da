import { type BattleState, monsterAt } from '../battle/state.ts';

export type DetourKind = 'CHEST' | 'SHRINE';

/** A right answer always wounds, so one that leaves a whole monster standing has felled the one before it. */
export const isBetweenFights = (state: BattleState): boolean =>
  state.outcome === 'PLAYING' &&
  state.work === null &&
  state.scroll === null &&
  state.monsterIndex > 0 &&
  state.lastResult?.verdict === 'RIGHT' &&
  state.monsterHealth === monsterAt(state, state.monsterIndex).maxHealth;

/** A gap is named by the position of the monster that waits after it. */
export const isInGap = (state: BattleState, position: number): boolean =>
  state.monsterIndex === position && isBetweenFights(state);
