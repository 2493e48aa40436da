import type { EntityManager } from 'typeorm';
import { isBarred, isOffLimits, type OffLimits, takenBack } from '../../../rules/battle/off-limits.ts';
import { rematchCard } from '../../../rules/battle/rematch.ts';
import { withdrawn } from '../../../rules/battle/resolve.ts';
import { afterAnswer, isStillGood, type Shortlist } from '../../../rules/battle/shortlist.ts';
import { needsSpells, offerSpells, SPELLS_ON_OFFER } from '../../../rules/battle/spellbook.ts';
import type { BattleState, Spell } from '../../../rules/battle/state.ts';
import { nextOf, type WorkLeft } from '../../../rules/battle/work.ts';
import { isSameQuestion, offersTheSame } from '../../../rules/questions/corrections.ts';
import type { Card } from '../../../rules/questions/question.ts';
import type { Random } from '../../../rules/random.ts';
import { drawForRematch, type Drawing, drawShortlist, nextCards } from '../answers/index.ts';
import { readSetCards } from '../papers/index.ts';
import type { BattleHeader, CheckedBattle } from './read-battle.ts';
import type { RecentBattle } from './recent-battles.ts';

type Course = Pick<BattleState, 'level' | 'askedIds'> & { offLimits: OffLimits };

/** The next cards that are within limits, and those that were passed over to reach them. */
export async function cardsWithinLimits(
  manager: EntityManager,
  drawing: Drawing,
  shortlist: Shortlist,
  course: Course,
): Promise<{ cards: Card[]; skipped: Card[] }> {
  const skipped: Card[] = [];
  for (;;) {
    const candidates = shortlist.candidates.filter(
      ({ questionId }) => !skipped.some((card) => card.questionId === questionId),
    );
    const cards = await nextCards(manager, drawing, { ...shortlist, candidates }, course);
    const forbidden = cards.filter((card) => isOffLimits(course.offLimits, card));
    if (forbidden.length === 0) return { cards, skipped };
    skipped.push(...forbidden);
  }
}

interface Drawn {
  cards: Card[];
  skipped: Card[];
  shortlist?: Shortlist;
}

/** When every question that is left is off limits, the next round begins without them. */
export async function drawAfresh(
  manager: EntityManager,
  drawing: Drawing,
  subjectIds: string[],
  course: Course,
  update = (shortlist: Shortlist): Shortlist => shortlist,
): Promise<Drawn> {
  const shortlist = update(await drawShortlist(manager, drawing, subjectIds, course.askedIds));
  const { cards, skipped } = await cardsWithinLimits(manager, drawing, shortlist, course);
  const unasked = skipped.map(({ questionId }) => questionId).filter((id) => !course.askedIds.includes(id));
  if (cards.length > 0 || unasked.length === 0) return { cards, skipped, shortlist };
  return drawAfresh(
    manager,
    drawing,
    subjectIds,
    { ...course, askedIds: [...unasked, ...course.askedIds] },
    update,
  );
}

/** Marked work asks its own copies, in the order of the pupil's paper. */
export async function drawForWork(
  manager: EntityManager,
  row: Pick<BattleHeader, 'assignmentId' | 'playerId'> & { offLimits: OffLimits },
  work: WorkLeft,
): Promise<Drawn> {
  const next = (await readSetCards(manager, row, nextOf(work))).map(rematchCard);
  const skipped = next.filter((card) => isOffLimits(row.offLimits, card));
  return { cards: next.filter((card) => !skipped.includes(card)), skipped };
}

/** A key may have been corrected since its cards were offered. A scroll is taken back if the new key is not for what it shows. */
export async function withCorrectedCards(
  manager: EntityManager,
  { row, state }: CheckedBattle,
): Promise<BattleState> {
  const { spellbook, scroll } = state;
  const cards = await readSetCards(
    manager,
    row,
    spellbook.map(({ card }) => card.questionId),
  );
  function corrected(spell: Spell): Spell {
    const card = cards.find(({ questionId }) => questionId === spell.card.questionId);
    return card ? { ...spell, card: rematchCard(card) } : spell;
  }
  const book = { ...state, spellbook: spellbook.map(corrected) };
  if (!scroll) return book;
  const [shown, spell] = [scroll.spell.card, corrected(scroll.spell)];
  const isAsShown = offersTheSame(shown, spell.card) && isSameQuestion(shown, spell.card);
  return isAsShown ? { ...book, scroll: { ...scroll, spell } } : takenBack(state);
}

/** The answer that `state` ends on is not saved yet, so the database does not know of it. */
async function draw(
  manager: EntityManager,
  { row, shortlist: kept }: RecentBattle,
  state: BattleState,
  drawing: Drawing,
): Promise<Drawn> {
  const { settings, level, askedIds, lastResult, work } = state;
  if (work) return drawForWork(manager, row, work);
  const course = { level, askedIds, offLimits: row.offLimits };
  const wasRight = lastResult?.verdict === 'RIGHT';
  if (settings.rematch) {
    const doneId = wasRight ? lastResult.spell.card.questionId : null;
    const questionIds = settings.rematch.questionIds.filter((id) => id !== doneId);
    const missed = await drawForRematch(manager, drawing, questionIds, row.id);
    const { cards, skipped } = await cardsWithinLimits(manager, drawing, missed, course);
    return { cards: cards.map(rematchCard), skipped: skipped.map(rematchCard) };
  }
  const subjectIds = row.subjects.map(({ id }) => id).filter((id) => !row.offLimits.subjectIds.includes(id));
  if (kept && isStillGood(kept, askedIds, drawing.now)) {
    const shortlist = afterAnswer(kept, wasRight);
    const { cards, skipped } = await cardsWithinLimits(manager, drawing, shortlist, course);
    // One may have been deleted since, or moved to another subject.
    const playable = cards.filter(({ subjectId }) => subjectIds.includes(subjectId));
    if (playable.length === SPELLS_ON_OFFER) return { cards, skipped, shortlist };
  }
  return drawAfresh(manager, drawing, subjectIds, course, (shortlist) => afterAnswer(shortlist, wasRight));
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
  const { cards, skipped, shortlist } = await draw(manager, before, state, {
    playerId: before.row.playerId,
    now,
    random,
    importId: state.settings.importId,
    questionIds: state.settings.questionIds,
    keptBackIds: before.row.offLimits.keptBackIds,
  });
  // Failing all else it offers those that are open elsewhere, which wait until they close. If its questions have all
  // been deleted, the battle goes on with the ones that it holds, unless it is marked work, which is then gone.
  const held = state.work ? [] : before.state.spellbook.map(({ card }) => card);
  const choice = [cards, skipped, held]
    .map((each) => each.filter((card) => !isBarred(before.row.offLimits, card)))
    .find(({ length }) => length > 0);
  if (!choice) return { state: withdrawn(state) };
  const offered = offerSpells(state, choice, random);
  const isNewRound = offered.askedIds.length === 0;
  return { state: offered, shortlist: isNewRound ? undefined : shortlist };
}
