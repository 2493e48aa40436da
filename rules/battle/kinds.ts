import type { BattleMode } from './settings.ts';

/** A player has at most one unfinished battle of each kind. */
export const BATTLE_KINDS = ['MAIN', 'PRACTICE', 'ENDLESS'] as const;
export type BattleKind = (typeof BATTLE_KINDS)[number] | 'REMATCH' | 'MARKED';

/** How a battle of each kind starts out. From then on the rules read its settings, never its kind. */
export const MODE_OF: Record<BattleKind, BattleMode> = {
  MAIN: { untimed: false, endless: false },
  PRACTICE: { untimed: true, endless: false },
  ENDLESS: { untimed: false, endless: true },
  REMATCH: { untimed: true, endless: false },
  MARKED: { untimed: false, endless: false },
};

export const isRanked = (kind: BattleKind): boolean => kind === 'MAIN' || kind === 'ENDLESS';
