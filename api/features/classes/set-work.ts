import type { EntityManager } from 'typeorm';
import { AssignmentRow } from '../../entities/assignment.ts';
import { ClassMemberRow } from '../../entities/class.ts';
import type { Game } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';

/** An assignment of that game, set to one of the player's classes. Any other is reported as one that does not exist. */
export async function workSetFor(
  manager: EntityManager,
  playerId: string,
  id: string,
  game: Game,
): Promise<AssignmentRow> {
  const row = isUuid(id) ? await manager.findOneBy(AssignmentRow, { id, game }) : null;
  if (!row || !(await manager.existsBy(ClassMemberRow, { classId: row.classId, playerId })))
    throw new Failure('NOT_FOUND', { field: 'assignmentId', message: 'You have no such assignment.' });
  return row;
}
