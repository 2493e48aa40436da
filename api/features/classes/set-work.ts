import { type EntityManager, IsNull } from 'typeorm';
import { AssignmentRow } from '../../entities/assignment.ts';
import { ClassMemberRow, ClassRow } from '../../entities/class.ts';
import type { Game } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';

/** An assignment of one of the player's classes, once it has opened. Any other is reported as one that does not exist. */
export async function openWorkOf(
  manager: EntityManager,
  playerId: string,
  wanted: { id: string; game?: Game },
  now: number,
): Promise<{ row: AssignmentRow; isAdmitted: boolean }> {
  const row = isUuid(wanted.id) ? await manager.findOneBy(AssignmentRow, wanted) : null;
  const member = row && (await manager.findOneBy(ClassMemberRow, { classId: row.classId, playerId }));
  if (!row || !member)
    throw new Failure('NOT_FOUND', { field: 'assignmentId', message: 'You have no such assignment.' });
  if (!(await manager.existsBy(ClassRow, { id: row.classId, archivedAt: IsNull() })))
    throw new Failure('CLASS_ARCHIVED');
  if (row.opensAt && now < row.opensAt.getTime()) throw new Failure('WORK_NOT_OPEN');
  return { row, isAdmitted: member.isAdmitted };
}

/** The same, if it is of that game and the player may do it. */
export async function workSetFor(
  manager: EntityManager,
  playerId: string,
  id: string,
  game: Game,
  now: number,
): Promise<AssignmentRow> {
  const { row, isAdmitted } = await openWorkOf(manager, playerId, { id, game }, now);
  if (row.mode !== 'COUNT' && !isAdmitted) throw new Failure('NOT_ADMITTED');
  return row;
}
