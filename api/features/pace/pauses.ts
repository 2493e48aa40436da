import { type EntityManager, LessThan, MoreThan } from 'typeorm';
import {
  type ClassPause,
  LONGEST_PAUSE_MS,
  RESUME_DELAY_MS,
  unpausedMs,
} from '../../../rules/lessons/pauses.ts';
import { ClassPauseRow } from '../../entities/class.ts';
import type { PlayRow } from '../../entities/play.ts';
import type { Player } from '../../generated/schema.ts';
import { milliseconds } from '../../platform/database/milliseconds.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import type { Clock, Services } from '../../platform/services.ts';
import { ownClass } from '../classes/index.ts';

/** A pause is kept for as long as a typing run can last. */
const KEPT_MS = 24 * 3_600_000;

/** Long enough for a slow game to leave its battle. */
const EXCUSED_MS = 10_000;

const pausesOfPlayer = (playerId: string, since: string): string => `(
  SELECT coalesce(jsonb_agg(jsonb_build_object(
    'from', ${milliseconds('pause.started_at')},
    'until', ${milliseconds('pause.ends_at')}
  ) ORDER BY pause.started_at), '[]')
  FROM class_pauses pause JOIN class_members member USING (class_id)
  WHERE member.player_id = ${playerId} AND pause.ends_at > ${since}
)`;

/** The pauses of a player's classes that had not ended by `since`. All of this file is in steady time. */
export async function pausesSince(
  manager: EntityManager,
  playerId: string,
  since: number,
): Promise<ClassPause[]> {
  const [row] = await runPrepared<{ pauses: ClassPause[] }>(
    manager,
    `SELECT ${pausesOfPlayer('$1', '$2')} AS pauses`,
    [playerId, new Date(since).toISOString()],
  );
  return row?.pauses ?? [];
}

type Start = Pick<PlayRow, 'startedAt' | 'timedFrom'>;

/** The columns of a typing run or a board that starts in `ms`. */
export const startingIn = (clock: Clock, ms: number): Start => ({
  startedAt: new Date(clock.now() + ms),
  timedFrom: new Date(clock.steady() + ms),
});

export const steadyStartOf = ({ startedAt, timedFrom }: Start): number => (timedFrom ?? startedAt).getTime();

/** How long a board has lasted, leaving out the pauses of its player's classes and the server's stoppages. */
export async function playedMs(manager: EntityManager, play: PlayRow, clock: Clock): Promise<number> {
  const [start, now] = [steadyStartOf(play), clock.steady()];
  return unpausedMs(
    [...(await pausesSince(manager, play.playerId, start)), ...clock.stoppages()],
    start,
    now,
  );
}

const CLOCK_RUNS_FROM = `coalesce(to_timestamp((scroll ->> 'runningSince')::float8 / 1000), $2)`;

async function copyToBattles(manager: EntityManager, classId: string, now: number): Promise<void> {
  // Locked first and in order: another class that shares pupils then neither deadlocks nor goes unseen.
  const battles = await manager.query<{ id: string }[]>(
    `SELECT battles.id FROM battles JOIN class_members USING (player_id)
     WHERE class_id = $1 AND outcome = 'PLAYING' ORDER BY battles.id FOR UPDATE OF battles`,
    [classId],
  );
  await manager.query(
    `UPDATE battles SET class_pauses = ${pausesOfPlayer('battles.player_id', CLOCK_RUNS_FROM)} WHERE id = ANY($1::uuid[])`,
    [battles.map(({ id }) => id), new Date(now)],
  );
}

/** For a player whom a teacher calls away: a short pause of their own, in which stopping an open scroll is free. */
export async function excuseStop(manager: EntityManager, playerId: string, now: number): Promise<void> {
  const pauses: ClassPause[] = [{ from: now, until: now + EXCUSED_MS }];
  await manager.query(
    `UPDATE battles SET class_pauses = class_pauses || $2::jsonb
     WHERE player_id = $1 AND outcome = 'PLAYING' AND scroll ->> 'runningSince' IS NOT NULL`,
    [playerId, JSON.stringify(pauses)],
  );
}

export const currentPause = (
  manager: EntityManager,
  classId: string,
  now: number,
): Promise<ClassPauseRow | null> =>
  manager.findOneBy(ClassPauseRow, { classId, endsAt: MoreThan(new Date(now)) });

export const msLeftOf = (pause: ClassPauseRow | null, now: number): number =>
  pause ? pause.endsAt.getTime() - now : 0;

export function pauseClass({ db, clock }: Services, teacher: Player, classId: string): Promise<number> {
  return db.transaction(async (manager) => {
    await ownClass(manager, teacher, classId, { lock: true });
    const now = clock.steady();
    const current = await currentPause(manager, classId, now);
    if (msLeftOf(current, now) > RESUME_DELAY_MS) return msLeftOf(current, now);
    await manager.delete(ClassPauseRow, { classId, endsAt: LessThan(new Date(now - KEPT_MS)) });
    const pause = current ?? { classId, startedAt: new Date(now) };
    await manager.save(ClassPauseRow, { ...pause, endsAt: new Date(now + LONGEST_PAUSE_MS) });
    await copyToBattles(manager, classId, now);
    return LONGEST_PAUSE_MS;
  });
}

/** The caller holds the class's row. Gives what is left of the pause, which is the countdown at most. */
export async function endPause(manager: EntityManager, classId: string, now: number): Promise<number> {
  const current = await currentPause(manager, classId, now);
  if (!current || msLeftOf(current, now) <= RESUME_DELAY_MS) return msLeftOf(current, now);
  await manager.update(ClassPauseRow, { id: current.id }, { endsAt: new Date(now + RESUME_DELAY_MS) });
  await copyToBattles(manager, classId, now);
  return RESUME_DELAY_MS;
}

export function resumeClass({ db, clock }: Services, teacher: Player, classId: string): Promise<number> {
  return db.transaction(async (manager) => {
    await ownClass(manager, teacher, classId, { lock: true });
    return endPause(manager, classId, clock.steady());
  });
}
