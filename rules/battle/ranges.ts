import { MAX_DAMAGE } from '../content/limits.ts';
import type { BattleSettings } from './settings.ts';

/** Both ends are included. */
export interface Range {
  min: number;
  max: number;
}

export const isWithin = (value: number, { min, max }: Range): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

const HOUR_MS = 3_600_000;

// Help is never free, or a clock could be pushed back without end.
export const SETTING_RANGES: Record<keyof BattleSettings, Range> = {
  maxHealth: { min: 1, max: 10_000 },
  maxMana: { min: 1, max: 1_000 },
  questionMs: { min: 5_000, max: HOUR_MS },
  maxBankedMs: { min: 0, max: 24 * HOUR_MS },
  removeOptionCost: { min: 1, max: 1_000 },
  addTimeCost: { min: 1, max: 1_000 },
};

/** A monster's health and damage, and an item's strength. */
export const AMOUNT_RANGE: Range = { min: 1, max: MAX_DAMAGE };
export const POSITION_RANGE: Range = { min: 0, max: 1_000_000 };

/** Where a score and a monster's strength stop growing, so that the longest climb still fits 32 bits. */
export const CEILING = 1_000_000_000;

export const MAX_MONSTERS = 100;
export const MAX_DROPS = 10;
export const MAX_MONSTER_NAME_LENGTH = 40;
