import { type EntityManager, MoreThanOrEqual } from 'typeorm';
import { AssignmentRow } from '../../entities/assignment.ts';
import type { AssignmentSummary } from '../../generated/schema.ts';
import { readProgress } from '../lessons/index.ts';
import type { Scope } from './scope.ts';

export async function assignmentSummaries(
  manager: EntityManager,
  { classId, pupils, since }: Scope,
): Promise<AssignmentSummary[]> {
  const assignments = await manager.find(AssignmentRow, {
    where: { classId, dueAt: MoreThanOrEqual(since) },
    order: { dueAt: 'DESC', title: 'ASC' },
  });
  const begun = (await readProgress(manager, { classId })).filter(({ attempts }) => attempts > 0);
  const doneBy = new Map(begun.map(({ assignmentId, playerId, done }) => [assignmentId + playerId, done]));
  return assignments.map(({ id, title, dueAt, goal }) => ({
    ...{ id, title, dueAt },
    percents: pupils.map((pupil) => {
      const done = doneBy.get(id + pupil.id);
      return done === undefined ? null : Math.min(100, Math.floor((100 * done) / goal));
    }),
  }));
}
