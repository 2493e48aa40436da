import { type EntityManager, IsNull, Not } from 'typeorm';
import { byName } from '../../../rules/lists.ts';
import { ClassRow } from '../../entities/class.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { Class, Colleague, JoinedClass, Player, Pupil } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { playerView } from '../accounts/index.ts';
import { ownClass, taughtBy } from './own-class.ts';

// Sorted here, since a database's own collation may put "Àlex" after "Zoe".
async function classViews(manager: EntityManager, rows: ClassRow[]): Promise<Class[]> {
  const teachers = await manager.query<(Colleague & { classId: string })[]>(
    `SELECT class_id AS "classId", id, name, role FROM (
       SELECT id AS class_id, teacher_id, NULL AS added_at FROM classes
       UNION ALL SELECT class_id, teacher_id, added_at FROM co_teachers
     ) teaching JOIN players ON id = teacher_id WHERE class_id = ANY($1) ORDER BY added_at NULLS FIRST, id`,
    [rows.map(({ id }) => id)],
  );
  const pupils = await manager.query<(Pupil & { classId: string })[]>(
    `SELECT member.class_id AS "classId", player.id, player.name, player.avatar,
       player.given_name AS "givenName", player.surnames, player.school_id AS "schoolId", member.joined_at AS "joinedAt",
       member.time_allowance AS "timeAllowance", member.speed_bonus AS "speedBonus",
       member.reads_transcripts AS "readsTranscripts", member.is_admitted AS "isAdmitted", player.role <> 'PLAYER' AS "isStaff"
     FROM class_members member JOIN players player ON player.id = member.player_id
     WHERE member.class_id = ANY($1)`,
    [rows.map(({ id }) => id)],
  );
  return rows.map(
    ({ id, name, code, isGroup, isOpen, showsRanking, createdAt, teacherId, archivedAt, schoolYear }) => ({
      id,
      name,
      code,
      isGroup,
      isOpen,
      showsRanking,
      createdAt,
      archivedYear: archivedAt && schoolYear,
      teacherId,
      teacherName: teachers.find((teacher) => teacher.id === teacherId)?.name ?? null,
      teachers: teachers.filter(({ classId }) => classId === id),
      pupils: pupils.filter(({ classId }) => classId === id).sort(byName),
    }),
  );
}

export async function classView(manager: EntityManager, row: ClassRow): Promise<Class> {
  const [view] = await classViews(manager, [row]);
  return view as Class;
}

export const listClasses = async ({ db }: Services, caller: Player): Promise<Class[]> =>
  (
    await classViews(
      db.manager,
      await db.manager.findBy(ClassRow, { ...taughtBy(caller), archivedAt: IsNull() }),
    )
  ).sort(byName);

export const readClass = async ({ db }: Services, caller: Player, id: string): Promise<Class> =>
  classView(db.manager, await ownClass(db.manager, caller, id));

export const joinedClasses = (manager: EntityManager, playerId: string): Promise<JoinedClass[]> =>
  manager.query(
    `SELECT class.id, class.name, teacher.name AS "teacherName", class.shows_ranking AS "showsRanking",
       member.time_allowance AS "timeAllowance", member.speed_bonus AS "speedBonus",
       member.reads_transcripts AS "readsTranscripts"
     FROM class_members member JOIN classes class ON class.id = member.class_id
     LEFT JOIN players teacher ON teacher.id = class.teacher_id
     WHERE member.player_id = $1 AND class.archived_at IS NULL ORDER BY member.joined_at, class.name, class.id`,
    [playerId],
  );

export const listTeachers = async ({ db }: Services): Promise<Player[]> =>
  (await db.manager.findBy(PlayerRow, { role: Not('PLAYER') })).map(playerView).sort(byName);

export const listColleagues = async (services: Services): Promise<Colleague[]> =>
  (await listTeachers(services)).map(({ id, name, role }) => ({ id, name, role }));
