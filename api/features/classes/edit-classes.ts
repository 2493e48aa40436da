import { type EntityManager, IsNull } from 'typeorm';
import { cleanName, nameKey } from '../../../rules/accounts/name.ts';
import { drawJoinCode, readJoinCode } from '../../../rules/classes/join-code.ts';
import { MAX_CLASS_NAME_LENGTH } from '../../../rules/classes/limits.ts';
import { ClassRow } from '../../entities/class.ts';
import { PlayerRow } from '../../entities/player.ts';
import { RoomRow } from '../../entities/room.ts';
import type {
  Class,
  MutationChangeClassCodeArgs,
  MutationRenameClassArgs,
  MutationSetClassOpenArgs,
  Player,
} from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Entropy, Services } from '../../platform/services.ts';
import { checkMainTeacher, ownClass } from './own-class.ts';
import { classView } from './read-classes.ts';

export function wellFormedClassName(typed: string): string {
  const name = cleanName(typed).replace(/\s+/g, ' ');
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) throw new Failure('NAME_EMPTY');
  if ([...name].length > MAX_CLASS_NAME_LENGTH) throw new Failure('TEXT_TOO_LONG', { field: 'name' });
  if (/[\p{Cc}\p{Cs}]/u.test(name)) throw new Failure('NAME_UNPRINTABLE');
  return name;
}

/** Holds the account, so that it cannot lose its role or gain a class in the meantime. */
export async function lockTeacher(manager: EntityManager, id: string): Promise<boolean> {
  const teacher = await manager.findOne(PlayerRow, { where: { id }, lock: { mode: 'for_no_key_update' } });
  return teacher !== null && teacher.role !== 'PLAYER';
}

export async function refuseNamesake(
  manager: EntityManager,
  teacherId: string,
  name: string,
  ownId?: string,
): Promise<void> {
  const others = await manager.findBy(ClassRow, { teacherId, archivedAt: IsNull() });
  if (others.some((other) => other.id !== ownId && nameKey(other.name) === nameKey(name)))
    throw new Failure('CLASS_NAME_TAKEN');
}

/** Classes and rooms share their codes, since one page takes both. */
export async function freeCode(manager: EntityManager, entropy: Entropy): Promise<string> {
  const code = drawJoinCode(entropy.random);
  const isTaken =
    (await manager.existsBy(ClassRow, { code })) ||
    (await manager.existsBy(RoomRow, { code, endedAt: IsNull() }));
  return isTaken ? freeCode(manager, entropy) : code;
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
      createdAt: new Date(clock.now()),
    });
    return classView(manager, row);
  });

async function change(manager: EntityManager, row: ClassRow, changes: Partial<ClassRow>): Promise<Class> {
  await manager.update(ClassRow, { id: row.id }, changes);
  return classView(manager, { ...row, ...changes });
}

export const renameClass = (
  { db }: Services,
  caller: Player,
  { id, name: typed }: MutationRenameClassArgs,
): Promise<Class> =>
  db.transaction(async (manager) => {
    const row = await ownClass(manager, caller, id);
    const name = wellFormedClassName(typed);
    if (row.teacherId && (await lockTeacher(manager, row.teacherId)))
      await refuseNamesake(manager, row.teacherId, name, id);
    return change(manager, row, { name });
  });

export const setClassOpen = async (
  { db }: Services,
  caller: Player,
  { id, isOpen }: MutationSetClassOpenArgs,
): Promise<Class> => change(db.manager, await ownClass(db.manager, caller, id), { isOpen });

export const changeClassCode = (
  { db, entropy }: Services,
  caller: Player,
  { id, oldCode }: MutationChangeClassCodeArgs,
): Promise<Class> =>
  db.transaction(async (manager) => {
    const row = await ownClass(manager, caller, id, { lock: true });
    if (row.code !== readJoinCode(oldCode)) return classView(manager, row);
    return change(manager, row, { code: await freeCode(manager, entropy) });
  });

export async function deleteClass({ db }: Services, caller: Player, id: string): Promise<string> {
  checkMainTeacher(caller, await ownClass(db.manager, caller, id));
  await db.manager.delete(ClassRow, { id });
  return id;
}
