import type { EntityManager } from 'typeorm';
import { needsSpells, offerSpells } from '../../../rules/battle/spellbook.ts';
import type { BattleState, Card } from '../../../rules/battle/state.ts';
import type { Step } from '../../../rules/battle/step.ts';
import type { Random } from '../../../rules/random.ts';
import { drawCandidates, drawForRematch, type Drawing } from '../learning/shortlist.ts';
import type { BattleHeader, StoredBattle } from './read-battle.ts';

function draw(
  manager: EntityManager,
  row: BattleHeader,
  state: BattleState,
  drawing: Drawing,
): Promise<Card[]> {
  const { settings, askedIds, lastResult } = state;
  const subjectIds = row.subjects.map(({ id }) => id);
  if (!settings.rematch) return drawCandidates(manager, drawing, subjectIds, askedIds);
  // The answer that has just been given is not saved yet.
  const doneId = lastResult?.verdict === 'RIGHT' ? lastResult.spell.card.questionId : null;
  const questionIds = settings.rematch.questionIds.filter((id) => id !== doneId);
  return drawForRematch(manager, drawing, questionIds, row.id);
}

/** Offers new spells if the step ended a question. */
export async function refillSpellbook(
  manager: EntityManager,
  before: StoredBattle,
  step: Step,
  now: number,
  random: Random,
): Promise<Step> {
  if (!needsSpells(step.state)) return step;
  const drawn = await draw(manager, before.row, step.state, { playerId: before.row.playerId, now, random });
  // If its questions have all been deleted, the battle goes on with the ones that it holds.
  const candidates = drawn.length > 0 ? drawn : before.state.spellbook.map(({ card }) => card);
  return { ...step, state: offerSpells(step.state, candidates, random) };
}
