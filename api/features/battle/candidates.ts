import type { EntityManager } from 'typeorm';
import { needsSpells, offerSpells, SPELLS_ON_OFFER } from '../../../rules/battle/spellbook.ts';
import type { Card } from '../../../rules/battle/state.ts';
import type { Step } from '../../../rules/battle/step.ts';
import type { Random } from '../../../rules/random.ts';
import type { StoredBattle } from './store.ts';

/** A few random questions of each level, those not yet asked first. Drawn by key, so that a seed repeats. */
export function drawCandidates(
  manager: EntityManager,
  subjectIds: string[],
  askedIds: string[],
  random: Random,
): Promise<Card[]> {
  return manager.query<Card[]>(
    `WITH drawn AS (
       SELECT id, lot, row_number() OVER (PARTITION BY level ORDER BY id = ANY($2::uuid[]), lot) AS position
       FROM questions, md5(coalesce(key, id::text) || $3) AS lot
       WHERE subject_id = ANY($1::uuid[]) AND missing_image IS NULL
     )
     SELECT question.id AS "questionId", subject.name AS subject, question.language, level, damage, text, options,
            kind, formatted, right_answers AS "rightAnswers", tolerances, explanation,
            CASE WHEN image_id IS NOT NULL THEN jsonb_build_object('id', image_id, 'alt', image_alt) END AS image
     FROM drawn JOIN questions question USING (id) JOIN subjects subject ON subject.id = subject_id
     WHERE position <= $4 ORDER BY position, lot`,
    [subjectIds, askedIds, String(random()), SPELLS_ON_OFFER],
  );
}

/** Offers new spells if the step ended a question. */
export async function refillSpellbook(
  manager: EntityManager,
  before: StoredBattle,
  step: Step,
  random: Random,
): Promise<Step> {
  if (!needsSpells(step.state)) return step;
  const subjectIds = before.row.subjects.map(({ id }) => id);
  const drawn = await drawCandidates(manager, subjectIds, step.state.askedIds, random);
  // If its questions have all been deleted, the battle goes on with the ones that it holds.
  const candidates = drawn.length > 0 ? drawn : before.state.spellbook.map(({ card }) => card);
  return { ...step, state: offerSpells(step.state, candidates, random) };
}
