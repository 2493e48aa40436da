import type { Level } from '../level.ts';

/** A battle keeps the settings it started with. */
export interface BattleSettings {
  maxHealth: number;
  maxMana: number;
  questionMs: number;
  /** Null lifts the cap. */
  maxBankedMs: number | null;
  removeOptionCost: number;
  addTimeCost: number;
}

/** The settings that are chosen battle by battle, not for the whole school. */
export interface BattleMode {
  /** No clock and no bank, so no bonus for speed and no cost for a pause. */
  untimed: boolean;
  /** After the last monster the first comes again, stronger. */
  endless: boolean;
  /** How many times the school's time this player has, which `questionMs` already includes. 1 if absent. */
  timeFactor?: number;
  /** This player's slowness costs no points. */
  isUnhurried?: boolean;
  /** The battle whose misses these are. No other question is asked, and every spell hits the weakness. */
  rematch?: { battleId: string; questionIds: string[] };
  /** The import that is being tried out. No other question of its subjects is asked. */
  importId?: string;
  /** The questions that its assignment names. No other is asked. */
  questionIds?: string[];
  /** It ended because it had nothing left to ask, or because its work was changed. */
  isWithdrawn?: true;
}

export const DEFAULT_SETTINGS: BattleSettings = {
  maxHealth: 100,
  maxMana: 50,
  questionMs: 180_000,
  maxBankedMs: 360_000,
  removeOptionCost: 10,
  addTimeCost: 10,
};

/** Where the bank stops even with its cap lifted: ten days, which leaves every time room in 32 bits. */
export const BANK_CEILING_MS = 864_000_000;

export const ADDED_TIME_MS = 60_000;
export const SAVE_INTERVAL_MS = 10_000;

// Close together, so that a run fits a lesson whichever spells the player prefers.
export const SPELL_DAMAGE: Record<Level, number> = { EASY: 22, MEDIUM: 24, HARD: 26 };

/** The share of its damage that a spell gains against a monster that is weak to it. */
export const WEAKNESS_BONUS = 0.25;
