// A new year is decided in one transaction, which stores its plan, and then carried out a class at a time.
import { type EntityManager, IsNull, Not } from 'typeorm';
import { MAX_YEAR_NAME_LENGTH } from '../../../rules/classes/school-year.ts';
import { ClassRow } from '../../entities/class.ts';
import { EndedYearRow, type YearPlan } from '../../entities/year.ts';
import type { ClassMoveInput, EndedYear, MutationStartNewYearArgs, NewYear } from '../../generated/schema.ts';
import { checkedText, oneLine } from '../../platform/checks.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { paced } from '../../platform/slices.ts';
import { freeCode } from '../classes/index.ts';
import { mostGenerousOf } from '../pace/index.ts';
import { followBank } from '../papers/index.ts';
import { archive, endingYear } from './archive.ts';
import { closeAccount, HAS_LEFT, leaversOf } from './leavers.ts';
import { checkedPlan, movesOf } from './plan.ts';
import { lockArchive } from './read-only.ts';

// An allowance is the pupil's, whichever of the year's classes gave it.
const MOVE_PUPILS = `
INSERT INTO class_members (class_id, player_id, joined_at, is_admitted, time_allowance, speed_bonus, reads_transcripts)
SELECT $2, old.player_id, $3, is_admitted, allowed.*
FROM class_members old, LATERAL (${mostGenerousOf('player_id = old.player_id AND class_id = ANY($4::uuid[])')}) allowed
WHERE old.class_id = $1 AND old.player_id <> ALL($5::uuid[])`;

async function addNextClass(
  { clock, entropy }: Services,
  manager: EntityManager,
  { id: oldId, teacherId, isGroup, isOpen, showsRanking }: ClassRow,
  name: string,
  { classes, leaverIds }: YearPlan,
): Promise<void> {
  const createdAt = new Date(clock.now());
  const code = await freeCode(manager, entropy);
  const { id } = await manager.save(ClassRow, {
    name,
    code,
    createdAt,
    teacherId,
    isGroup,
    isOpen,
    showsRanking,
  });
  await manager.query(
    'INSERT INTO co_teachers (class_id, teacher_id, added_at) SELECT $2, teacher_id, added_at FROM co_teachers WHERE class_id = $1',
    [oldId, id],
  );
  await manager.query(MOVE_PUPILS, [oldId, id, createdAt, classes.map((one) => one.id), leaverIds]);
}

/** Carries out whatever is left of a plan. Each step is whole or not done, and none is done twice. */
export async function finishNewYear(services: Services): Promise<void> {
  const { db, clock } = services;
  const { name: year, plan } = (await db.manager.findOneBy(EndedYearRow, { plan: Not(IsNull()) })) ?? {};
  if (!year || !plan) return;
  for await (const { id, nextName } of paced(plan.classes))
    await db.transaction(async (manager) => {
      await lockArchive(manager);
      const old = await manager.findOneBy(ClassRow, { id, archivedAt: IsNull() });
      if (!old) return;
      await archive(manager, clock, id, year);
      if (nextName) await addNextClass(services, manager, old, nextName, plan);
    });
  for await (const id of paced(plan.leaverIds)) await closeAccount(db, id, year);
  await db.manager.update(EndedYearRow, { name: year }, { plan: null });
}

export async function previewNewYear(services: Services, chosen: ClassMoveInput[]): Promise<NewYear> {
  const { manager } = services.db;
  // Half a new year would be offered for moving up again.
  await finishNewYear(services);
  const classes = await movesOf(manager, chosen);
  return {
    year: await endingYear(manager, services.clock.now()),
    classes,
    leavers: await leaversOf(manager, classes),
  };
}

export const listEndedYears = ({ db }: Services): Promise<EndedYear[]> =>
  db.query(
    `SELECT name, ended_at AS "endedAt",
       (SELECT count(*)::int FROM classes WHERE school_year = ended_years.name AND archived_at IS NOT NULL) AS "classCount",
       (SELECT count(*)::int FROM players WHERE left_year = ended_years.name AND ${HAS_LEFT}) AS "leaverCount"
     FROM ended_years ORDER BY ended_at DESC, name DESC`,
  );

/** Whether the year has ended with just these classes, so that the request is a second click or follows a crash. */
async function isRepeat(
  manager: EntityManager,
  ended: EndedYearRow,
  moves: ClassMoveInput[],
): Promise<boolean> {
  const archived = await manager.findBy(ClassRow, { schoolYear: ended.name, archivedAt: Not(IsNull()) });
  const done = new Set([...archived, ...(ended.plan?.classes ?? [])].map(({ id }) => id));
  return moves.every(({ id, fate }) => fate === 'KEEP' || done.has(id));
}

export async function startNewYear(services: Services, input: MutationStartNewYearArgs): Promise<EndedYear> {
  const { db, clock } = services;
  const name = checkedText('year', oneLine(input.year), MAX_YEAR_NAME_LENGTH);
  // Keys corrected in the bank until now still count.
  await followBank(services);
  await db.transaction(async (manager) => {
    await lockArchive(manager);
    const ended = await manager.findOneBy(EndedYearRow, { name });
    if (ended && (await isRepeat(manager, ended, input.moves))) return;
    if (ended) throw new Failure('YEAR_ENDED');
    if (await manager.existsBy(EndedYearRow, { plan: Not(IsNull()) })) throw new Failure('CLASSES_CHANGED');
    await manager.save(EndedYearRow, {
      name,
      endedAt: new Date(clock.now()),
      plan: await checkedPlan(manager, input),
    });
  });
  await finishNewYear(services);
  return (await listEndedYears(services)).find((year) => year.name === name) as EndedYear;
}
