import { type BattleState, type Item, ITEM_KINDS } from '../battle/state.ts';
import type { Level } from '../level.ts';
import { ROWS } from '../mastermind/game.ts';

export interface ChestPrize {
  /** The most guesses that earn it. */
  guesses: number;
  potions: number;
}

const prizes = (forThree: number, forTwo: number): ChestPrize[] => [
  { guesses: forThree, potions: 3 },
  { guesses: forTwo, potions: 2 },
  { guesses: ROWS, potions: 1 },
];

/** By the battle's level, best prize first. No chest has six colours, which would take minutes. */
export const CHESTS: Record<Level, { board: Level; prizes: ChestPrize[] }> = {
  EASY: { board: 'EASY', prizes: prizes(3, 4) },
  MEDIUM: { board: 'EASY', prizes: prizes(2, 3) },
  HARD: { board: 'MEDIUM', prizes: prizes(3, 5) },
};

export const potionsFor = (level: Level, guessCount: number): number =>
  CHESTS[level].prizes.find(({ guesses }) => guessCount <= guesses)?.potions ?? 0;

/** The weakest potion of each kind that this battle's monsters can drop, health first. */
export function chestStock({ lineup }: Pick<BattleState, 'lineup'>): Item[] {
  const items = lineup.flatMap(({ drops }) => drops.map(({ item }) => item));
  items.sort((a, b) => a.strength - b.strength);
  return ITEM_KINDS.flatMap((kind) => items.find((item) => item.kind === kind) ?? []);
}

/** What a chest opened in so many guesses holds: the kinds take turns. */
export function chestLoot(state: Pick<BattleState, 'lineup' | 'level'>, guessCount: number): Item[] {
  const stock = chestStock(state);
  const count = potionsFor(state.level, guessCount);
  return Array.from({ length: count }, () => stock)
    .flat()
    .slice(0, count);
}
