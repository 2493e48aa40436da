import { In, IsNull, LessThanOrEqual, Or } from 'typeorm';
import { AssignmentRow } from '../../entities/assignment.ts';
import type { Lesson, Player, Task } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { readSheets } from '../papers/index.ts';
import { type Progress, readProgress } from './progress.ts';

const FINISHED_WORK_STAYS_MS = 7 * 24 * 3_600_000;

type Membership = Omit<Lesson, 'tasks'> & { isAdmitted: boolean };

function taskView(
  { id, title, game, mode }: AssignmentRow,
  progress: Progress,
  now: number,
): Omit<Task, 'mark' | 'awaitsAdmission'> {
  const { goal, dueAt, done, completedAt } = progress;
  const isLate = completedAt ? progress.isLate : now > dueAt.getTime();
  return { id, title, game, mode, goal, dueAt, isLate, done: Math.min(goal, done) };
}

const isCurrent = ({ completedAt, dueAt }: Progress, now: number): boolean =>
  !completedAt || now - Math.max(dueAt.getTime(), completedAt.getTime()) < FINISHED_WORK_STAYS_MS;

export async function readMyLessons(services: Services, player: Player): Promise<Lesson[]> {
  const { manager } = services.db;
  const classes = await manager.query<Membership[]>(
    `SELECT class_id AS "classId", name AS "className", shows_ranking AS "showsRanking", is_admitted AS "isAdmitted"
     FROM class_members JOIN classes ON classes.id = class_id WHERE player_id = $1 AND archived_at IS NULL
     ORDER BY name, class_id`,
    [player.id],
  );
  if (classes.length === 0) return [];
  const now = services.clock.now();
  const assignments = await manager.find(AssignmentRow, {
    where: {
      classId: In(classes.map(({ classId }) => classId)),
      opensAt: Or(IsNull(), LessThanOrEqual(new Date(now))),
    },
    order: { dueAt: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
  const progresses = new Map(
    (await readProgress(manager, { playerId: player.id })).map((row) => [row.assignmentId, row]),
  );
  const current = assignments.flatMap((row) => {
    const progress = progresses.get(row.id);
    return progress && isCurrent(progress, now) ? { row, progress } : [];
  });
  const finished = current.filter(({ row, progress }) => row.mode !== 'COUNT' && progress.completedAt);
  const sheets = await readSheets(
    manager,
    finished.map(({ row }) => row.id),
    player.id,
  );
  return classes.map(({ isAdmitted, ...lesson }) => ({
    ...lesson,
    tasks: current
      .filter(({ row }) => row.classId === lesson.classId)
      .map(({ row, progress }) => ({
        ...taskView(row, progress, now),
        mark: sheets.find(({ assignmentId }) => assignmentId === row.id)?.mark ?? null,
        awaitsAdmission: row.mode !== 'COUNT' && !isAdmitted,
      })),
  }));
}
