import { type EntityManager, IsNull, Not } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { yearEndingOn } from '../../../rules/classes/school-year.ts';
import { byName, compareNames } from '../../../rules/lists.ts';
import { ClassRow } from '../../entities/class.ts';
import type { ArchivedClass, Class, MutationRestoreClassArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Clock, Services } from '../../platform/services.ts';
import { recheckBattlesIn, withdrawBattlesIn } from '../battle/index.ts';
import { classView, ownClass, taughtBy, wellFormedClassName } from '../classes/index.ts';
import { endPause } from '../pace/index.ts';
import { followBank } from '../papers/index.ts';
import { schoolCalendar } from '../settings/index.ts';
import { lockArchive } from './read-only.ts';

export const endingYear = async (manager: EntityManager, now: number): Promise<string> =>
  yearEndingOn((await schoolCalendar(manager)).dateAt(now));

type Listed = Pick<ClassRow, 'name' | 'isGroup' | 'teacherId'>;

/** Two groups cannot share a name, and nor can two classes of one teacher. */
export const areNamesakes = (one: Listed, other: Listed): boolean =>
  nameKey(one.name) === nameKey(other.name) &&
  ((one.isGroup && other.isGroup) || (one.teacherId !== null && one.teacherId === other.teacherId));

/** The caller holds `lockArchive`. */
export async function archive(manager: EntityManager, clock: Clock, id: string, year: string): Promise<void> {
  await manager.update(ClassRow, { id }, { archivedAt: new Date(clock.now()), schoolYear: year });
  await recheckBattlesIn(manager, id);
  await withdrawBattlesIn(manager, id);
  await endPause(manager, id, clock.steady());
  // A phrase or a board that is under way can still be finished, as free play.
  for (const table of ['typing_runs', 'mastermind_games'])
    await manager.query(
      `UPDATE ${table} SET assignment_id = NULL
       WHERE finished_at IS NULL AND assignment_id IN (SELECT id FROM assignments WHERE class_id = $1)`,
      [id],
    );
}

async function lockOwn(manager: EntityManager, caller: Player, id: string): Promise<ClassRow> {
  await lockArchive(manager);
  const row = await ownClass(manager, caller, id, { lock: true });
  if (row.isGroup && caller.role !== 'ADMIN') throw new Failure('ADMIN_NEEDED');
  return row;
}

export async function archiveClass(services: Services, caller: Player, id: string): Promise<Class> {
  const { db, clock } = services;
  await ownClass(db.manager, caller, id);
  // Keys corrected in the bank until now still count.
  await followBank(services);
  return db.transaction(async (manager) => {
    const { archivedAt, schoolYear } = await lockOwn(manager, caller, id);
    if (!archivedAt)
      await archive(manager, clock, id, schoolYear ?? (await endingYear(manager, clock.now())));
    return classView(manager, await manager.findOneByOrFail(ClassRow, { id }));
  });
}

const SHARES_PUPILS_WITH_A_GROUP = `
SELECT FROM class_members JOIN classes ON classes.id = class_id
WHERE is_group AND archived_at IS NULL AND player_id IN (SELECT player_id FROM class_members WHERE class_id = $1) LIMIT 1`;

export const restoreClass = (
  { db }: Services,
  caller: Player,
  { id, name: typed }: MutationRestoreClassArgs,
): Promise<Class> =>
  db.transaction(async (manager) => {
    const row = await lockOwn(manager, caller, id);
    if (!row.archivedAt) return classView(manager, row);
    // A pupil has one group, so one whose pupils have moved on comes back as an ordinary class.
    const haveMoved = (await manager.query<unknown[]>(SHARES_PUPILS_WITH_A_GROUP, [id])).length > 0;
    const changes = {
      name: wellFormedClassName(typed ?? row.name),
      isGroup: row.isGroup && !haveMoved,
      archivedAt: null,
    };
    const restored = { ...row, ...changes };
    if ((await manager.findBy(ClassRow, { archivedAt: IsNull() })).some((one) => areNamesakes(one, restored)))
      throw new Failure('CLASS_NAME_TAKEN');
    await manager.update(ClassRow, { id }, changes);
    await recheckBattlesIn(manager, id);
    return classView(manager, restored);
  });

export interface ClassSummary extends Listed {
  id: string;
  year: string;
  teacherName: string | null;
  pupilCount: number;
}

export const summariesOf = (manager: EntityManager, rows: ClassRow[]): Promise<ClassSummary[]> =>
  manager.query(
    `SELECT classes.id, classes.name, is_group AS "isGroup", teacher_id AS "teacherId", players.name AS "teacherName",
       coalesce(school_year, '') AS year, (SELECT count(*)::int FROM class_members WHERE class_id = classes.id) AS "pupilCount"
     FROM classes LEFT JOIN players ON players.id = teacher_id WHERE classes.id = ANY($1::uuid[])`,
    [rows.map(({ id }) => id)],
  );

export async function listArchivedClasses({ db }: Services, caller: Player): Promise<ArchivedClass[]> {
  const rows = await db.manager.findBy(ClassRow, { ...taughtBy(caller), archivedAt: Not(IsNull()) });
  return (await summariesOf(db.manager, rows)).sort(
    (one, other) => compareNames(other.year, one.year) || byName(one, other),
  );
}
