import type { BegunWork, Player, QueryBegunWorkArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { paced } from '../../platform/slices.ts';
import { ownClass } from '../classes/index.ts';
import { COUNTS } from '../papers/index.ts';
import { assignmentsOf } from './assignments.ts';
import { readProgress } from './progress.ts';

type Counts = Pick<BegunWork, 'begunCount' | 'markCount'>;

// A mark needs an answer to a question of the pupil's paper that still counts.
const PAPERS = `
SELECT count(*)::int AS "begunCount", (count(*) FILTER (WHERE EXISTS (
    SELECT FROM answers JOIN set_questions USING (assignment_id, question_id)
    WHERE assignment_id = $1 AND player_id = papers.player_id AND ${COUNTS}
      AND papers.question_ids ? question_id::text OFFSET 0
  )))::int AS "markCount"
FROM papers WHERE assignment_id = $1 AND question_ids IS NOT NULL`;

export async function begunWork(
  { db: { manager } }: Services,
  teacher: Player,
  { classId, assignmentId }: QueryBegunWorkArgs,
): Promise<BegunWork[]> {
  await ownClass(manager, teacher, classId);
  const rows = (await assignmentsOf(manager, classId)).filter(({ id, mode }) =>
    assignmentId == null ? mode !== 'COUNT' : id === assignmentId,
  );
  async function ofPractice(id: string): Promise<Counts> {
    const progress = await readProgress(manager, { assignmentIds: [id] });
    return { begunCount: progress.filter(({ attempts }) => attempts > 0).length, markCount: 0 };
  }
  const begun: BegunWork[] = [];
  for await (const { id, title, mode } of paced(rows)) {
    const counts = mode === 'COUNT' ? await ofPractice(id) : (await manager.query<[Counts]>(PAPERS, [id]))[0];
    if (counts.begunCount > 0) begun.push({ id, title, ...counts });
  }
  return begun;
}
