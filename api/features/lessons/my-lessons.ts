import { type EntityManager, In } from 'typeorm';
import { AssignmentRow } from '../../entities/assignment.ts';
import type { Lesson, Player, Task } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { openWorkOf } from '../classes/index.ts';
import { readAllowance } from '../pace/index.ts';
import { DUE_AT, followBank, noteFinished, readSheets } from '../papers/index.ts';
import { loadSettings } from '../settings/index.ts';
import { type Progress, readProgress } from './progress.ts';

const FINISHED_WORK_STAYS_MS = 7 * 24 * 3_600_000;

const NOT_LONG_FINISHED = `
SELECT id, mode <> 'COUNT' AND finished_at IS NULL AS "isUnnoted"
FROM assignments LEFT JOIN papers ON assignment_id = id AND player_id = $1
WHERE class_id = ANY($2::uuid[]) AND (opens_at > $3) IS NOT TRUE
  AND (finished_at IS NULL OR greatest(finished_at, ${DUE_AT}) > $4)`;

type Membership = Omit<Lesson, 'tasks'> & { isAdmitted: boolean };

interface Own {
  row: AssignmentRow;
  progress: Progress;
  isAdmitted: boolean;
}

async function taskViews(manager: EntityManager, playerId: string, all: Own[], now: number): Promise<Task[]> {
  if (all.length === 0) return [];
  const finished = all.filter(({ row, progress }) => row.mode !== 'COUNT' && progress.completedAt);
  const sheets = await readSheets(
    manager,
    finished.map(({ row }) => row.id),
    playerId,
  );
  const { questionMs } = await loadSettings(manager);
  const { timeFactor } = await readAllowance(manager, playerId);
  return all.map(({ row, progress, isAdmitted }) => {
    const { id, title, game, mode, showsKeys } = row;
    const { goal, dueAt, done, completedAt } = progress;
    const isOverdue = now > dueAt.getTime();
    const seconds = (row.questionSeconds ?? questionMs / 1_000) * timeFactor;
    return {
      ...{ id, title, game, mode, goal, dueAt, done: Math.min(goal, done) },
      isLate: completedAt ? progress.isLate : isOverdue,
      mark: sheets.find(({ assignmentId }) => assignmentId === id)?.mark ?? null,
      awaitsAdmission: mode !== 'COUNT' && !isAdmitted,
      questionSeconds: game === 'BATTLE' && Number.isFinite(seconds) ? Math.round(seconds) : null,
      holdsKeys: mode === 'ONCE_EACH' && !showsKeys && !isOverdue,
    };
  });
}

const isCurrent = ({ completedAt, dueAt }: Progress, now: number): boolean =>
  !completedAt || now - Math.max(dueAt.getTime(), completedAt.getTime()) < FINISHED_WORK_STAYS_MS;

export async function readMyLessons(services: Services, player: Player): Promise<Lesson[]> {
  const { manager } = services.db;
  const classes = await manager.query<Membership[]>(
    `SELECT class_id AS "classId", name AS "className", shows_ranking AS "showsRanking", is_admitted AS "isAdmitted"
     FROM class_members JOIN classes ON classes.id = class_id WHERE player_id = $1 AND archived_at IS NULL
     ORDER BY name, class_id`,
    [player.id],
  );
  if (classes.length === 0) return [];
  const now = services.clock.now();
  const open = await manager.query<{ id: string; isUnnoted: boolean }[]>(NOT_LONG_FINISHED, [
    player.id,
    classes.map(({ classId }) => classId),
    new Date(now),
    new Date(now - FINISHED_WORK_STAYS_MS),
  ]);
  const assignmentIds = open.map(({ id }) => id);
  const assignments = await manager.find(AssignmentRow, {
    where: { id: In(assignmentIds) },
    order: { dueAt: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
  if (assignments.some(({ mode }) => mode !== 'COUNT')) await followBank(services);
  const progresses = new Map(
    (await readProgress(manager, { playerId: player.id, assignmentIds })).map((row) => [
      row.assignmentId,
      row,
    ]),
  );
  const newlyFinished = open.flatMap(({ id, isUnnoted }) =>
    isUnnoted && progresses.get(id)?.completedAt ? id : [],
  );
  if (newlyFinished.length > 0) await noteFinished(services.db, player.id, newlyFinished);
  const current = assignments.flatMap((row) => {
    const progress = progresses.get(row.id);
    const isAdmitted = classes.some((one) => one.classId === row.classId && one.isAdmitted);
    return progress && isCurrent(progress, now) ? { row, progress, isAdmitted } : [];
  });
  const tasks = await taskViews(manager, player.id, current, now);
  return classes.map(({ classId, className, showsRanking }) => ({
    ...{ classId, className, showsRanking },
    tasks: tasks.filter((_, place) => current[place]?.row.classId === classId),
  }));
}

export async function readMyTask(services: Services, player: Player, id: string): Promise<Task> {
  const { manager } = services.db;
  const now = services.clock.now();
  const work = await openWorkOf(manager, player.id, { id }, now);
  if (work.row.mode !== 'COUNT') await followBank(services);
  const [progress] = await readProgress(manager, { assignmentIds: [id], playerId: player.id });
  const [task] = progress ? await taskViews(manager, player.id, [{ ...work, progress }], now) : [];
  if (!task) throw new Failure('NOT_FOUND', { field: 'assignmentId' });
  return task;
}
