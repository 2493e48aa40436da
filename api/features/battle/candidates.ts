import type { EntityManager } from 'typeorm';
import { needsSpells, offerSpells, SPELLS_ON_OFFER } from '../../../rules/battle/spellbook.ts';
import type { BattleState, Card } from '../../../rules/battle/state.ts';
import { rematchCard } from '../../../rules/learning/rematch.ts';
import { afterAnswer, isStillGood, type Shortlist } from '../../../rules/learning/shortlist.ts';
import type { Random } from '../../../rules/random.ts';
import { drawForRematch, type Drawing, drawShortlist, nextCards } from '../learning/shortlist.ts';
import type { RecentBattle } from './recent-battles.ts';

/** The answer that `state` ends on is not saved yet, so the database does not know of it. */
async function draw(
  manager: EntityManager,
  { row, shortlist: kept }: RecentBattle,
  state: BattleState,
  drawing: Drawing,
): Promise<{ cards: Card[]; shortlist?: Shortlist }> {
  const { settings, askedIds, lastResult } = state;
  const wasRight = lastResult?.verdict === 'RIGHT';
  if (settings.rematch) {
    const doneId = wasRight ? lastResult.spell.card.questionId : null;
    const questionIds = settings.rematch.questionIds.filter((id) => id !== doneId);
    const missed = await drawForRematch(manager, drawing, questionIds, row.id);
    return { cards: (await nextCards(manager, drawing, missed, state)).map(rematchCard) };
  }
  const subjectIds = row.subjects.map(({ id }) => id);
  if (kept && isStillGood(kept, askedIds, drawing.now)) {
    const shortlist = afterAnswer(kept, wasRight);
    const cards = await nextCards(manager, drawing, shortlist, state);
    // One may have been deleted since, or moved to another subject.
    const playable = cards.filter(({ subjectId }) => subjectIds.includes(subjectId));
    if (playable.length === SPELLS_ON_OFFER) return { cards, shortlist };
  }
  const shortlist = afterAnswer(await drawShortlist(manager, drawing, subjectIds, askedIds), wasRight);
  return { cards: await nextCards(manager, drawing, shortlist, state), shortlist };
}

/** Offers new spells if a question has just ended, and gives the shortlist to keep for the next. */
export async function refillSpellbook(
  manager: EntityManager,
  before: RecentBattle,
  state: BattleState,
  now: number,
  random: Random,
): Promise<Pick<RecentBattle, 'state' | 'shortlist'>> {
  if (!needsSpells(state)) return { state, shortlist: before.shortlist };
  const { cards, shortlist } = await draw(manager, before, state, {
    playerId: before.row.playerId,
    now,
    random,
  });
  // If its questions have all been deleted, the battle goes on with the ones that it holds.
  const offered = offerSpells(
    state,
    cards.length > 0 ? cards : before.state.spellbook.map(({ card }) => card),
    random,
  );
  const isNewRound = offered.askedIds.length === 0;
  return { state: offered, shortlist: isNewRound ? undefined : shortlist };
}
