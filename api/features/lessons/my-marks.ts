import type { MyMark, Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { followBank, readSheets } from '../papers/index.ts';

const BEGUN = `
SELECT assignment_id AS "assignmentId", title, mode, classes.name AS "className"
FROM papers JOIN assignments ON assignments.id = assignment_id JOIN classes ON classes.id = class_id
WHERE player_id = $1 AND mode <> 'COUNT' ORDER BY assignments.due_at DESC, assignments.created_at DESC, assignment_id`;

type Begun = Pick<MyMark, 'assignmentId' | 'title' | 'mode' | 'className'>;

/** From the pupil's papers and not their classes, so a mark outlasts the year and a move to another class. */
export async function myMarks(services: Services, player: Player): Promise<MyMark[]> {
  const { manager } = services.db;
  await followBank(services);
  const begun = await manager.query<Begun[]>(BEGUN, [player.id]);
  const sheets = await readSheets(
    manager,
    begun.map(({ assignmentId }) => assignmentId),
    player.id,
  );
  return begun.flatMap((work) => {
    const sheet = sheets.find(({ assignmentId }) => assignmentId === work.assignmentId);
    if (sheet?.mark == null) return [];
    const { mark, dueAt, isLate, finishedAt } = sheet;
    return { ...work, mark, dueAt, isLate, isFinished: finishedAt !== null };
  });
}
