import type { ClassPause } from '../lessons/pauses.ts';
import type { Level, Outcome } from '../level.ts';
import type { LocalizedText } from '../locale.ts';
import type { Dealt, Response } from '../questions/kind.ts';
import type { Card, Judgement } from '../questions/question.ts';
import { CEILING } from './ranges.ts';
import type { BattleMode, BattleSettings } from './settings.ts';
import type { Zone } from './zones.ts';

export const ELEMENTS = ['LIGHTNING', 'FIREBALL', 'WHIRLWIND'] as const;
export type Element = (typeof ELEMENTS)[number];

export const TRICKS = ['HEAL_ON_MISS', 'CHARGED_BLOW', 'SHIFTING_WEAKNESS'] as const;
export type Trick = (typeof TRICKS)[number];

export const ITEM_KINDS = ['HEALTH_POTION', 'MANA_POTION'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface Spell {
  id: string;
  element: Element;
  damage: number;
  /** Only the spell of the monster's weakness has it. */
  bonusDamage?: number;
  card: Card;
}

export const fullDamage = ({ damage, bonusDamage = 0 }: Spell): number => damage + bonusDamage;

export interface Scroll extends Dealt {
  spell: Spell;
  /** The question's own time plus any that was bought, as of `runningSince`. Null in untimed play. */
  remainingMs: number | null;
  elapsedMs: number;
  /** When the player was last heard from; null while the clock is stopped. */
  runningSince: number | null;
  /** Whether the clock has ever stopped on this question. */
  interrupted: boolean;
  /** The player's allowance changed while it was open, so no stop counts as an interruption. */
  isExcused?: true;
  /** In marked work, the unfinished answer as it was last saved. */
  draft?: Response;
}

export interface Item {
  id: string;
  kind: ItemKind;
  strength: number;
}

export interface ItemStack {
  item: Item;
  count: number;
}

export interface Monster {
  id: string;
  names: LocalizedText;
  look: string;
  maxHealth: number;
  damage: number;
  zone: Zone;
  weakness: Element;
  /** Having one makes it a boss. */
  trick: Trick | null;
  drops: { item: Item; chance: number }[];
}

export interface QuestionResult extends Judgement {
  spell: Spell;
  tookMs: number;
  points: number;
  /** How much the bank grew. */
  bankedMs: number;
  interrupted: boolean;
  /** It is the one that counts towards a mark. */
  isFirstTry?: true;
  /** The time ran out, and its draft was judged. */
  wasCutShort?: true;
}

/** What is left of marked work. */
export interface Work {
  untried: string[];
  /** Those that must come back, the longest waiting first. */
  missed: string[];
  untilRight: boolean;
  /** For each monster, how many questions are left when it goes. */
  leftAfterFights: number[];
}

export interface BattleState {
  turn: number;
  outcome: Outcome;
  level: Level;
  settings: BattleSettings & BattleMode;
  score: number;
  /** The part of the score that was a bonus for speed. */
  speedPoints: number;
  streak: number;
  health: number;
  mana: number;
  bankedMs: number;
  lineup: Monster[];
  /** Runs past the end of the lineup in an endless climb. */
  monsterIndex: number;
  monsterHealth: number;
  /** The questions that have ended against this monster. */
  fightQuestions: number;
  inventory: ItemStack[];
  /** Stays filled while one of its spells is open. */
  spellbook: Spell[];
  scroll: Scroll | null;
  /** The questions opened since the chosen subjects were last used up. */
  askedIds: string[];
  lastResult: QuestionResult | null;
  /** The latest pauses of the player's classes and stoppages of the server, which the clock skips. */
  classPauses: ClassPause[];
  /** Null unless it is played for a mark. */
  work: Work | null;
}

export type OpenBattle = BattleState & { scroll: Scroll };

export const hasScroll = (state: BattleState): state is OpenBattle => state.scroll !== null;

const GROWTH_PER_LAP = { health: 0.15, damage: 0.4 };

/** How many times an endless climb has been through its whole lineup before this position. */
export const lapsBefore = (lineup: Monster[], index: number): number => Math.floor(index / lineup.length);

/** Later laps are worked out, not stored, so a battle takes the same room however long it lasts. */
export function monsterAt({ lineup }: Pick<BattleState, 'lineup'>, index: number): Monster {
  const monster = lineup[index % lineup.length];
  if (!monster) throw new RangeError(`The battle has no monster at position ${index}.`);
  const laps = lapsBefore(lineup, index);
  if (laps === 0) return monster;
  const grown = (amount: number, growth: number): number =>
    Math.min(CEILING, amount + laps * Math.ceil(amount * growth));
  return {
    ...monster,
    maxHealth: grown(monster.maxHealth, GROWTH_PER_LAP.health),
    damage: grown(monster.damage, GROWTH_PER_LAP.damage),
  };
}
