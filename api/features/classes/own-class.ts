import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { ClassRow } from '../../entities/class.ts';
import type { Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';

export const taughtBy = ({ id, role }: Player): FindOptionsWhere<ClassRow> =>
  role === 'ADMIN' ? {} : { teacherId: id };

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
