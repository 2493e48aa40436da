// Who teaches a class. Whoever changes that locks the teacher's account first, and then the class.
import type { EntityManager } from 'typeorm';
import { ClassRow, classesTaughtBy, CoTeacherRow } from '../../entities/class.ts';
import type {
  Class,
  MutationAddClassTeacherArgs,
  MutationHandOverClassArgs,
  MutationRemoveClassTeacherArgs,
  Player,
} from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { lockTeacher, refuseNamesake } from './edit-classes.ts';
import { checkMainTeacher, ownClass } from './own-class.ts';
import { classView } from './read-classes.ts';

const noSuchTeacher = (): Failure =>
  new Failure('NOT_FOUND', { field: 'teacherId', message: 'There is no such teacher.' });

async function lockTeacherAndClass(
  manager: EntityManager,
  caller: Player,
  classId: string,
  teacherId: string,
): Promise<ClassRow> {
  const isTeacher = isUuid(teacherId) && (await lockTeacher(manager, teacherId));
  const row = await ownClass(manager, caller, classId, { lock: true });
  if (!isTeacher) throw noSuchTeacher();
  return row;
}

const viewOf = async (manager: EntityManager, id: string): Promise<Class> =>
  classView(manager, await manager.findOneByOrFail(ClassRow, { id }));

async function makeMain(manager: EntityManager, classId: string, teacherId: string | null): Promise<void> {
  if (teacherId) await manager.delete(CoTeacherRow, { classId, teacherId });
  await manager.update(ClassRow, { id: classId }, { teacherId });
}

const KEEP_SUBJECTS = `
INSERT INTO former_subjects (class_id, subject_id, left_at)
SELECT $1, id, $3 FROM subjects WHERE owner_id = $2 AND in_free_play
ON CONFLICT (class_id, subject_id) DO UPDATE SET left_at = excluded.left_at`;

/** The longest-standing co-teacher takes a main teacher's place. */
async function leave(manager: EntityManager, row: ClassRow, teacherId: string, now: number): Promise<void> {
  const classId = row.id;
  await manager.query(KEEP_SUBJECTS, [classId, teacherId, new Date(now)]);
  await manager.delete(CoTeacherRow, { classId, teacherId });
  if (row.teacherId !== teacherId) return;
  const next = await manager.findOne(CoTeacherRow, {
    where: { classId },
    order: { addedAt: 'ASC', teacherId: 'ASC' },
  });
  await makeMain(manager, classId, next?.teacherId ?? null);
}

/** For an account, already locked, that is about to be deleted or to lose its role. */
export async function leaveClasses(manager: EntityManager, teacherId: string, now: number): Promise<void> {
  const rows = await manager
    .createQueryBuilder(ClassRow, 'class')
    .where(`class.id IN ${classesTaughtBy(':teacherId')}`, { teacherId })
    .orderBy('class.id')
    .setLock('for_no_key_update')
    .getMany();
  for (const row of rows) await leave(manager, row, teacherId, now);
}

export const addClassTeacher = (
  { db, clock }: Services,
  caller: Player,
  { classId, teacherId }: MutationAddClassTeacherArgs,
): Promise<Class> =>
  db.transaction(async (manager) => {
    const row = await lockTeacherAndClass(manager, caller, classId, teacherId);
    checkMainTeacher(caller, row);
    if (row.teacherId === null) await makeMain(manager, classId, teacherId);
    else if (row.teacherId !== teacherId && !(await manager.existsBy(CoTeacherRow, { classId, teacherId })))
      await manager.insert(CoTeacherRow, { classId, teacherId, addedAt: new Date(clock.now()) });
    return viewOf(manager, classId);
  });

export const removeClassTeacher = (
  { db, clock }: Services,
  caller: Player,
  { classId, teacherId }: MutationRemoveClassTeacherArgs,
): Promise<string> =>
  db.transaction(async (manager) => {
    const row = await lockTeacherAndClass(manager, caller, classId, teacherId);
    if (teacherId !== caller.id) checkMainTeacher(caller, row);
    const coTeachers = await manager.findBy(CoTeacherRow, { classId });
    if (![row, ...coTeachers].some((one) => one.teacherId === teacherId)) throw noSuchTeacher();
    if (coTeachers.length === 0 && caller.role !== 'ADMIN') throw new Failure('LAST_TEACHER');
    await leave(manager, row, teacherId, clock.now());
    return teacherId;
  });

export const handOverClass = (
  { db, clock }: Services,
  caller: Player,
  { id, teacherId }: MutationHandOverClassArgs,
): Promise<Class> =>
  db.transaction(async (manager) => {
    const row = await lockTeacherAndClass(manager, caller, id, teacherId);
    await refuseNamesake(manager, teacherId, row.name, id);
    await makeMain(manager, id, teacherId);
    if (row.teacherId && row.teacherId !== teacherId)
      await leave(manager, { ...row, teacherId }, row.teacherId, clock.now());
    return viewOf(manager, id);
  });
