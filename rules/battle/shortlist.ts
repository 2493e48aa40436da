import { type Candidate, formOf, rankCards } from '../learning/picker.ts';
import { type Random, shuffle } from '../random.ts';
import { pickCandidates, SPELLS_ON_OFFER } from './spellbook.ts';
import type { BattleState } from './state.ts';

/** How many questions of a level it holds of each sort: new, due and soon due. */
export const SHORTLISTED = 8;

/** So that a question added to the bank is soon in play, however slowly a battle goes. */
const LASTS_MS = 5 * 60_000;

/** The questions that a battle's next few spellbooks are filled from. */
export interface Shortlist {
  candidates: Candidate[];
  /** Whether each of the player's answers was right, the latest first. */
  latest: boolean[];
  drawnAt: number;
}

export const afterAnswer = (shortlist: Shortlist, wasRight: boolean): Shortlist => ({
  ...shortlist,
  latest: [wasRight, ...shortlist.latest],
});

/** Whether it still has a whole spellbook of every sort that it had, so that a new one would offer nothing better. */
export function isStillGood({ candidates, drawnAt }: Shortlist, askedIds: string[], now: number): boolean {
  const asked = new Set(askedIds);
  const usedUp = { EASY: 0, MEDIUM: 0, HARD: 0 };
  for (const { questionId, level } of candidates) if (asked.has(questionId)) usedUp[level]++;
  const counts = Object.values(usedUp);
  const left = counts.reduce((rest, count) => rest - count, candidates.length);
  return (
    now - drawnAt < LASTS_MS &&
    left >= SPELLS_ON_OFFER &&
    Math.max(...counts) <= SHORTLISTED - SPELLS_ON_OFFER
  );
}

/** The ids of the questions to offer next. */
export function nextQuestions(
  { candidates, latest }: Shortlist,
  battle: Pick<BattleState, 'level' | 'askedIds'>,
  now: number,
  random: Random,
): string[] {
  const ranked = rankCards(shuffle(candidates, random), formOf(latest), now);
  // A newcomer has the game itself to learn first, and its hints speak of options.
  if (latest.length === 0) ranked.sort((a, b) => Number(!a.isSingleChoice) - Number(!b.isSingleChoice));
  return pickCandidates(battle, ranked).map(({ questionId }) => questionId);
}
