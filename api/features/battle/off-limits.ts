import type { EntityManager } from 'typeorm';
import { namesOf, type OffLimits } from '../../../rules/battle/off-limits.ts';
import type { Card } from '../../../rules/questions/question.ts';
import { teachersOfPupil } from '../../entities/class.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { READS_TRANSCRIPTS } from '../pace/index.ts';
import { holdsKeys, keptBackFrom, untriedCards } from '../papers/index.ts';

const WORK = `class_members JOIN assignments USING (class_id)
  JOIN (SELECT id AS class_id FROM classes WHERE archived_at IS NULL) live USING (class_id)`;

// A deleted subject keeps its owner, since a battle may still hold its questions.
const READ = `
SELECT ARRAY(
    SELECT scroll #> '{spell,card}' FROM battles
    WHERE player_id = $1 AND outcome = 'PLAYING' AND scroll IS NOT NULL AND id IS DISTINCT FROM $2::uuid
  ) AS cards,
  ARRAY(
    SELECT chosen::text FROM unnest($3::uuid[]) chosen
    LEFT JOIN LATERAL (
      SELECT owner_id, in_free_play FROM subjects WHERE id = chosen
      UNION ALL SELECT owner_id, true FROM deleted_subjects WHERE id = chosen
    ) subject ON true
    WHERE CASE WHEN EXISTS (SELECT FROM assignments WHERE id = $4::uuid)
      THEN NOT EXISTS (SELECT FROM ${WORK} WHERE player_id = $1 AND id = $4 AND (mode = 'COUNT' OR is_admitted))
      ELSE owner_id <> $1
        AND NOT EXISTS (SELECT FROM players WHERE id = $1 AND role = 'ADMIN')
        AND NOT EXISTS (SELECT FROM subject_shares WHERE subject_id = chosen AND teacher_id = $1)
        AND NOT (in_free_play AND owner_id IN ${teachersOfPupil('$1')})
        AND NOT EXISTS (SELECT FROM ${WORK} WHERE player_id = $1 AND subject_ids ? chosen::text
          AND (mode = 'COUNT' OR is_admitted))
    END
  ) AS "subjectIds",
  CASE WHEN EXISTS (SELECT FROM assignments WHERE id = $4 AND mode <> 'COUNT') THEN '{}' ELSE
    ${keptBackFrom({ playerId: '$1', subjectIds: '$3', practiceId: '$4', now: '$5::timestamptz' })}
  END AS "keptBackIds",
  EXISTS (
    SELECT FROM assignments LEFT JOIN papers ON assignment_id = id AND player_id = $1 WHERE id = $4 AND ${holdsKeys('$5')}
  ) AS "holdsKeys",
  ${READS_TRANSCRIPTS} AS "readsTranscripts"`;

interface Row {
  cards: Card[];
  subjectIds: string[];
  keptBackIds: string[];
  holdsKeys: boolean;
  readsTranscripts: boolean;
}

interface Course {
  /** Null for a battle that is yet to start. */
  id: string | null;
  playerId: string;
  assignmentId: string | null;
  subjects: { id: string }[];
}

/**
 * An assignment's battle has its subjects while the player is in the class. Any other, or one whose assignment is gone,
 * has the shared bank's, those that the player may read as staff, and those that a teacher of theirs has opened or assigned.
 */
export async function readOffLimits(
  manager: EntityManager,
  { id, playerId, assignmentId, subjects }: Course,
  now: number,
): Promise<OffLimits> {
  const values = [
    playerId,
    id,
    `{${subjects.map((subject) => subject.id).join()}}`,
    assignmentId,
    new Date(now).toISOString(),
  ];
  const [{ cards, ...limits }] = (await runPrepared<Row>(manager, READ, values)) as [Row];
  return {
    ...limits,
    openElsewhere: cards.flatMap(namesOf),
    openSoundIds: cards.flatMap(({ sound }) => sound?.id ?? []),
  };
}

/** For looking back at a finished battle, whose own copy of a question may outlast the bank's. */
export async function readLimitsAfterwards(
  manager: EntityManager,
  course: Course,
  now: number,
): Promise<OffLimits> {
  const limits = await readOffLimits(manager, course, now);
  const untried = await untriedCards(manager, course.playerId, now);
  return { ...limits, openElsewhere: [...limits.openElsewhere, ...untried.flatMap(namesOf)] };
}
