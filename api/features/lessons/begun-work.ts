import type { BegunWork, Player, QueryBegunWorkArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { ownClass } from '../classes/index.ts';
import { COUNTS } from '../papers/index.ts';
import { assignmentsOf } from './assignments.ts';
import { readProgress } from './progress.ts';

type Counts = Omit<BegunWork, 'title'>;

// A mark needs an answer to a question of the pupil's paper that still counts.
const PAPERS = `
SELECT assignment_id AS id, count(*)::int AS "begunCount", (count(*) FILTER (WHERE EXISTS (
    SELECT FROM answers JOIN set_questions USING (assignment_id, question_id)
    WHERE assignment_id = papers.assignment_id AND player_id = papers.player_id AND ${COUNTS}
      AND papers.question_ids ? question_id::text OFFSET 0
  )))::int AS "markCount"
FROM papers WHERE assignment_id = ANY($1::uuid[]) AND question_ids IS NOT NULL GROUP BY 1`;

export async function begunWork(
  { db: { manager } }: Services,
  teacher: Player,
  { classId, assignmentId }: QueryBegunWorkArgs,
): Promise<BegunWork[]> {
  await ownClass(manager, teacher, classId);
  const rows = (await assignmentsOf(manager, classId)).filter(({ id, mode }) =>
    assignmentId == null ? mode !== 'COUNT' : id === assignmentId,
  );
  async function ofPractice(id: string): Promise<Counts[]> {
    const progress = await readProgress(manager, { assignmentIds: [id] });
    return [{ id, begunCount: progress.filter(({ attempts }) => attempts > 0).length, markCount: 0 }];
  }
  const counts =
    rows[0]?.mode === 'COUNT'
      ? await ofPractice(rows[0].id)
      : await manager.query<Counts[]>(PAPERS, [rows.map(({ id }) => id)]);
  return rows.flatMap(({ id, title }) =>
    counts.filter((one) => one.id === id && one.begunCount > 0).map((one) => ({ ...one, title })),
  );
}
