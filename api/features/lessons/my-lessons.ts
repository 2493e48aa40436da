import { In } from 'typeorm';
import { AssignmentRow } from '../../entities/assignment.ts';
import type { Lesson, Player, Task } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { type Progress, readProgress } from './progress.ts';

const FINISHED_WORK_STAYS_MS = 7 * 24 * 3_600_000;

function taskView(
  { id, title, game, goal, dueAt }: AssignmentRow,
  progress: Progress | undefined,
  now: number,
): Task {
  const isLate = progress?.completedAt ? progress.isLate : now > dueAt.getTime();
  return { id, title, game, goal, dueAt, isLate, done: Math.min(goal, progress?.done ?? 0) };
}

export async function readMyLessons({ db: { manager }, clock }: Services, player: Player): Promise<Lesson[]> {
  const classes = await manager.query<Omit<Lesson, 'tasks'>[]>(
    `SELECT class_id AS "classId", name AS "className", shows_ranking AS "showsRanking"
     FROM class_members JOIN classes ON classes.id = class_id WHERE player_id = $1 ORDER BY name, class_id`,
    [player.id],
  );
  if (classes.length === 0) return [];
  const now = clock.now();
  const assignments = await manager.find(AssignmentRow, {
    where: { classId: In(classes.map(({ classId }) => classId)) },
    order: { dueAt: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
  const progress = new Map(
    (await readProgress(manager, { playerId: player.id })).map((row) => [row.assignmentId, row]),
  );
  const isCurrent = ({ id, dueAt }: AssignmentRow): boolean => {
    const completedAt = progress.get(id)?.completedAt;
    return !completedAt || now - Math.max(dueAt.getTime(), completedAt.getTime()) < FINISHED_WORK_STAYS_MS;
  };
  return classes.map((lesson) => ({
    ...lesson,
    tasks: assignments
      .filter((row) => row.classId === lesson.classId && isCurrent(row))
      .map((row) => taskView(row, progress.get(row.id), now)),
  }));
}
