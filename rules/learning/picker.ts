import type { Level } from '../level.ts';
import { isMastered, type Memory } from '../questions/memory.ts';

/** How many of a player's latest questions tell how they are doing. */
export const RECENT_QUESTIONS = 20;

/** How a player did on those. */
export interface Form {
  answered: number;
  right: number;
}

export function formOf(latest: boolean[]): Form {
  const recent = latest.slice(0, RECENT_QUESTIONS);
  return { answered: recent.length, right: recent.filter(Boolean).length };
}

/** All that the picker needs to know of a question. */
export interface Candidate {
  questionId: string;
  level: Level;
  isSingleChoice?: boolean;
  memory: Pick<Memory, 'dueAt' | 'stability' | 'wasRight'> | null;
}

type Standing = 'DUE' | 'NEW' | 'SETTLING' | 'MASTERED';

function standingOf({ memory }: Candidate, now: number): Standing {
  if (!memory) return 'NEW';
  if (memory.dueAt <= now) return 'DUE';
  return isMastered(memory) ? 'MASTERED' : 'SETTLING';
}

/** A player starts out as if they had got this share of this many right, so one miss changes little. */
const ASSUMED = { share: 0.8, answered: 4 };

/** Below this share right, what the player has lately got right comes even before what is due. */
const STRUGGLING = 0.7;

/** The share right from which a level brings new questions. */
const READY_FOR_NEW: Record<Level, number> = { EASY: 0.75, MEDIUM: 0.8, HARD: 0.85 };

function preference(level: Level, share: number): Standing[] {
  if (share < STRUGGLING) return ['SETTLING', 'DUE', 'NEW', 'MASTERED'];
  if (share < READY_FOR_NEW[level]) return ['DUE', 'SETTLING', 'NEW', 'MASTERED'];
  return ['DUE', 'NEW', 'SETTLING', 'MASTERED'];
}

/** Puts the best question of each level first. New ones keep the order that they came in. */
export function rankCards(cards: Candidate[], form: Form, now: number): Candidate[] {
  const share = (form.right + ASSUMED.share * ASSUMED.answered) / (form.answered + ASSUMED.answered);
  return cards
    .map((card) => ({ card, place: preference(card.level, share).indexOf(standingOf(card, now)) }))
    .sort((a, b) => a.place - b.place || (a.card.memory?.dueAt ?? 0) - (b.card.memory?.dueAt ?? 0))
    .map(({ card }) => card);
}
