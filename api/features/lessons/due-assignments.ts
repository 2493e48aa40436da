import { In } from 'typeorm';
import { DAY_MS } from '../../../rules/calendar.ts';
import { byName } from '../../../rules/lists.ts';
import { AssignmentRow } from '../../entities/assignment.ts';
import { classesTaughtBy, ClassMemberRow } from '../../entities/class.ts';
import type { DueAssignment, Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { assignmentView } from './assignments.ts';
import { NO_MARKS, readDueMarks } from './due-marks.ts';
import { readProgress } from './progress.ts';

const MOST_LISTED = 20;
/** Late work counts, so an assignment is worth chasing for a while. */
const OVERDUE_MS = 7 * DAY_MS;

const NEAREST = `
  SELECT assignments.id, classes.name AS "className" FROM assignments JOIN classes ON classes.id = class_id
  WHERE class_id IN ${classesTaughtBy('$1')} AND archived_at IS NULL AND due_at >= $2
  ORDER BY abs(date_part('epoch', due_at - $3::timestamptz)), assignments.id LIMIT ${MOST_LISTED}`;

export async function listDueAssignments(services: Services, teacher: Player): Promise<DueAssignment[]> {
  const [{ manager }, now] = [services.db, services.clock.now()];
  const nearest = await manager.query<{ id: string; className: string }[]>(NEAREST, [
    teacher.id,
    new Date(now - OVERDUE_MS),
    new Date(now),
  ]);
  if (nearest.length === 0) return [];
  const classNames = new Map(nearest.map(({ id, className }) => [id, className]));
  const assignmentIds = [...classNames.keys()];
  const rows = await manager.find(AssignmentRow, {
    where: { id: In(assignmentIds) },
    order: { dueAt: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
  const progress = await readProgress(manager, { assignmentIds });
  const unfinished = progress.filter(({ completedAt }) => !completedAt);
  const pupils = await manager.query<{ id: string; name: string }[]>(
    'SELECT id, name FROM players WHERE id = ANY($1::uuid[])',
    [[...new Set(unfinished.map(({ playerId }) => playerId))]],
  );
  const names = new Map(pupils.map(({ id, name }) => [id, name]));
  const waiting = await manager.findBy(ClassMemberRow, {
    classId: In(rows.map(({ classId }) => classId)),
    isAdmitted: false,
  });
  const marks = await readDueMarks(services, rows);
  return rows.map((row) => ({
    ...(marks.get(row.id) ?? NO_MARKS),
    classId: row.classId,
    className: classNames.get(row.id) ?? '',
    assignment: assignmentView(row, progress),
    isOverdue: row.dueAt.getTime() < now,
    missing: unfinished
      .filter(({ assignmentId }) => assignmentId === row.id)
      .map(({ playerId: id, done, goal, attempts, dueAt }) => ({
        ...{ id, done, goal },
        name: names.get(id) ?? '',
        hasStarted: attempts > 0,
        extendedTo: dueAt > row.dueAt ? dueAt : null,
        awaitsAdmission:
          row.mode !== 'COUNT' &&
          waiting.some(({ classId, playerId }) => classId === row.classId && playerId === id),
      }))
      .sort(byName),
  }));
}
