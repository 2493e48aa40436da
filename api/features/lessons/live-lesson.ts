import { byName } from '../../../rules/lists.ts';
import type { LiveLesson, LivePupil, Player, QueryLiveLessonArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { ownClass } from '../classes/index.ts';
import { currentPause, msLeftOf } from '../pace/index.ts';
import { assignmentsOf, assignmentView } from './assignments.ts';
import { readProgress } from './progress.ts';

export async function readLiveLesson(
  { db: { manager }, clock }: Services,
  teacher: Player,
  { classId, assignmentId }: QueryLiveLessonArgs,
): Promise<LiveLesson> {
  const { name } = await ownClass(manager, teacher, classId);
  const [now, steady] = [clock.now(), clock.steady()];
  const all = await assignmentsOf(manager, classId);
  const open = all.filter(({ opensAt }) => !opensAt || opensAt.getTime() <= now);
  const shown =
    all.find(({ id }) => id === assignmentId) ??
    open.filter(({ dueAt }) => dueAt.getTime() >= now).at(-1) ??
    open[0];
  const progress = shown ? await readProgress(manager, { assignmentIds: [shown.id] }) : [];
  const doneBy = new Map(
    progress.map(({ playerId, done, goal }) => [playerId, { goal, done: Math.min(done, goal) }]),
  );
  const pupils = await manager.query<Omit<LivePupil, 'done' | 'goal'>[]>(
    'SELECT players.id, name, avatar FROM class_members JOIN players ON players.id = player_id WHERE class_id = $1',
    [classId],
  );
  return {
    className: name,
    pauseLeftMs: msLeftOf(await currentPause(manager, classId, steady), steady),
    assignment: shown ? assignmentView(shown, progress) : null,
    pupils: pupils.map((pupil) => ({ ...pupil, done: 0, goal: 0, ...doneBy.get(pupil.id) })).sort(byName),
  };
}
