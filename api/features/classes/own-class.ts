import { ArrayContains, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { ClassRow } from '../../entities/class.ts';
import type { Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';

/** For `find` and its like: the classes that the caller may reach, which for an admin is all. */
export const taughtBy = ({ id, role }: Player): FindOptionsWhere<ClassRow> =>
  role === 'ADMIN' ? {} : { teacherIds: ArrayContains([id]) };

/** Another teacher's class is reported as one that does not exist. `lock` holds it until the transaction ends. */
export async function ownClass(
  manager: EntityManager,
  caller: Player,
  id: string,
  { lock = false } = {},
): Promise<ClassRow> {
  const found =
    isUuid(id) &&
    (await manager.findOne(ClassRow, {
      where: { id, ...taughtBy(caller) },
      lock: lock ? { mode: 'for_no_key_update' } : undefined,
    }));
  if (!found) throw new Failure('NOT_FOUND', { message: 'You have no such class.' });
  return found;
}

/** Deleting a class and choosing its teachers are not for a co-teacher. */
export function checkMainTeacher(caller: Player, { teacherId }: ClassRow): void {
  if (caller.role !== 'ADMIN' && caller.id !== teacherId) throw new Failure('MAIN_TEACHER_NEEDED');
}
