import type { EntityManager } from 'typeorm';
import { cleanName, nameKey } from '../../../rules/accounts/name.ts';
import { drawJoinCode } from '../../../rules/classes/join-code.ts';
import { MAX_CLASS_NAME_LENGTH } from '../../../rules/classes/limits.ts';
import { ClassRow } from '../../entities/class.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { Class, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Entropy, Services } from '../../platform/services.ts';
import { classView } from './read-classes.ts';

function wellFormedClassName(typed: string): string {
  const name = cleanName(typed).replace(/\s+/g, ' ');
  const field = 'name';
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) throw new Failure('NAME_EMPTY');
  if ([...name].length > MAX_CLASS_NAME_LENGTH) throw new Failure('TEXT_TOO_LONG', { field });
  if (/[\p{Cc}\p{Cs}]/u.test(name)) throw new Failure('NAME_UNPRINTABLE');
  return name;
}

/** Holds the account, so that it cannot lose its role or gain a class in the meantime. */
async function lockTeacher(manager: EntityManager, id: string): Promise<boolean> {
  const teacher = await manager.findOne(PlayerRow, { where: { id }, lock: { mode: 'for_no_key_update' } });
  return teacher !== null && teacher.role !== 'PLAYER';
}

async function refuseNamesake(
  manager: EntityManager,
  teacherId: string,
  name: string,
  ownId?: string,
): Promise<void> {
  const others = await manager.findBy(ClassRow, { teacherId });
  if (others.some((other) => other.id !== ownId && nameKey(other.name) === nameKey(name)))
    throw new Failure('CLASS_NAME_TAKEN');
}

async function freeCode(manager: EntityManager, entropy: Entropy): Promise<string> {
  const code = drawJoinCode(entropy.random);
  return (await manager.existsBy(ClassRow, { code })) ? freeCode(manager, entropy) : code;
}

export const createClass = (
  { db, clock, entropy }: Services,
  caller: Player,
  typedName: string,
): Promise<Class> =>
  db.transaction(async (manager) => {
    const name = wellFormedClassName(typedName);
    if (!(await lockTeacher(manager, caller.id))) throw new Failure('TEACHER_NEEDED');
    await refuseNamesake(manager, caller.id, name);
    const row = await manager.save(ClassRow, {
      teacherId: caller.id,
      name,
      code: await freeCode(manager, entropy),
      isOpen: true,
      showsRanking: true,
      pausedAt: null,
      createdAt: new Date(clock.now()),
    });
    return classView(manager, row);
  });
