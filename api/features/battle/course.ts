// What a new battle is played on: the player's choice of subjects, practice that was set, or marked work.
import type { EntityManager } from 'typeorm';
import { type BattleKind, MODE_OF } from '../../../rules/battle/kinds.ts';
import type { OffLimits } from '../../../rules/battle/off-limits.ts';
import type { Shortlist } from '../../../rules/battle/shortlist.ts';
import type { BattleSetup } from '../../../rules/battle/start.ts';
import { fitTo, questionsLeft } from '../../../rules/battle/work.ts';
import { localeOf } from '../../../rules/locale.ts';
import type { AssignmentRow } from '../../entities/assignment.ts';
import type { MutationStartBattleArgs, Player, Subject } from '../../generated/schema.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { workSetFor } from '../classes/index.ts';
import { assignedSubjects, playableSubjects, usableSubjects, PLAYABLE } from '../content/index.ts';
import { followBank, topUpPool, workLeftFor } from '../papers/index.ts';
import { loadSettings } from '../settings/index.ts';
import { loadLineup } from '../world/index.ts';
import { drawAfresh, drawForWork } from './candidates.ts';
import { readOffLimits } from './off-limits.ts';

interface Course {
  kind: BattleKind;
  subjects: Subject[];
  offLimits: OffLimits;
  setup: BattleSetup;
  shortlist?: Shortlist;
}

const OWN_MARKED_WORK = `SELECT FROM assignments JOIN class_members USING (class_id)
  WHERE id = $1 AND player_id = $2 AND mode <> 'COUNT'`;

/** Before the battle's own transaction, since each step takes locks in an order of its own. */
export async function prepareWork(services: Services, playerId: string, assignmentId: string): Promise<void> {
  const { db } = services;
  if ((await runPrepared(db.manager, OWN_MARKED_WORK, [assignmentId, playerId])).length === 0) return;
  await topUpPool(db, assignmentId);
  await followBank(services);
}

async function chosenSubjects(
  manager: EntityManager,
  player: Player,
  { locale, subjectIds }: MutationStartBattleArgs,
): Promise<Subject[]> {
  const offered = await playableSubjects(manager, player.id);
  // Staff may try whatever they can assign, which includes the shared bank's hidden subjects.
  const assignable = subjectIds && player.role !== 'PLAYER' ? await usableSubjects(manager, player) : [];
  const chosen = [
    ...offered,
    ...assignable.filter(({ id }) => !offered.some((open) => open.id === id)),
  ].filter(({ id, language }) => (subjectIds ? subjectIds.includes(id) : localeOf(language) === locale));
  if (subjectIds && chosen.length < new Set(subjectIds).size) throw new Failure('UNKNOWN_SUBJECT');
  return chosen;
}

const ownTimeOf = (assignment: AssignmentRow | null): { questionMs?: number } =>
  assignment?.questionSeconds ? { questionMs: assignment.questionSeconds * 1_000 } : {};

/** Marked work keeps back its copies of deleted questions too, and those will not return to play. */
async function isAnyInBank(
  manager: EntityManager,
  ids: string[],
  subjects: { id: string }[],
  chosenIds: string[] = [],
): Promise<boolean> {
  const rows = await manager.query<unknown[]>(
    `SELECT 1 FROM questions WHERE id = ANY($1::uuid[]) AND subject_id = ANY($2::uuid[]) AND ${PLAYABLE} LIMIT 1`,
    [ids.filter((id) => chosenIds.length === 0 || chosenIds.includes(id)), subjects.map(({ id }) => id)],
  );
  return rows.length > 0;
}

const SUBJECTS_SET = `
SELECT DISTINCT ON (1) card ->> 'subjectId' AS id, card ->> 'subject' AS name, card ->> 'language' AS language
FROM set_questions WHERE assignment_id = $1 AND NOT is_dropped`;

async function markedCourse(
  { clock, entropy }: Services,
  manager: EntityManager,
  playerId: string,
  assignment: AssignmentRow,
): Promise<Course> {
  const { id: assignmentId, level } = assignment;
  const left = await workLeftFor(manager, assignment, playerId, entropy.random);
  if (questionsLeft(left) === 0) throw new Failure('WORK_DONE');
  const subjects = await manager.query<Subject[]>(SUBJECTS_SET, [assignmentId]);
  const offLimits = await readOffLimits(manager, { id: null, playerId, assignmentId, subjects }, clock.now());
  const { cards: candidates } = await drawForWork(manager, { playerId, assignmentId, offLimits }, left);
  if (candidates.length === 0) throw new Failure('OPEN_ELSEWHERE');
  // With no bank, every pupil has the same time for each question.
  const settings = {
    ...(await loadSettings(manager)),
    ...MODE_OF.MARKED,
    ...ownTimeOf(assignment),
    maxBankedMs: 0,
  };
  const setup = { level, settings, candidates, ...fitTo(left, await loadLineup(manager)) };
  return { kind: 'MARKED', subjects, offLimits, setup };
}

/** The caller holds the player's battles, and has put the others down. */
export async function courseOf(
  services: Services,
  manager: EntityManager,
  player: Player,
  input: MutationStartBattleArgs,
): Promise<Course> {
  const [playerId, now] = [player.id, services.clock.now()];
  const { assignmentId = null, importId } = input;
  const assignment = assignmentId ? await workSetFor(manager, playerId, assignmentId, 'BATTLE', now) : null;
  if (assignment && assignment.mode !== 'COUNT') return markedCourse(services, manager, playerId, assignment);

  const subjects = await (assignment
    ? assignedSubjects(manager, assignment)
    : chosenSubjects(manager, player, input));
  const kind = assignment ? 'MAIN' : (input.kind ?? 'MAIN');
  const level = assignment?.level ?? input.level ?? 'MEDIUM';
  const narrowing = {
    ...(importId && { importId }),
    ...(assignment?.questionIds.length && { questionIds: assignment.questionIds }),
  };
  const offLimits = await readOffLimits(manager, { id: null, playerId, assignmentId, subjects }, now);
  const { keptBackIds = [] } = offLimits;
  const { cards, skipped, shortlist } = await drawAfresh(
    manager,
    { playerId, now, random: services.entropy.random, keptBackIds, ...narrowing },
    subjects.map(({ id }) => id),
    { level, askedIds: [], offLimits },
  );
  if (skipped.length > 0 && cards.length === 0) throw new Failure('OPEN_ELSEWHERE');
  if (cards.length === 0) {
    if (await isAnyInBank(manager, keptBackIds, subjects, assignment?.questionIds))
      throw new Failure('KEPT_FOR_MARKS');
    throw new Failure(assignment ? 'WORK_GONE' : 'NO_QUESTIONS');
  }
  const settings = {
    ...(await loadSettings(manager)),
    ...MODE_OF[kind],
    ...ownTimeOf(assignment),
    ...narrowing,
  };
  const setup = { level, settings, monsters: await loadLineup(manager), candidates: cards };
  return { kind, subjects, offLimits, setup, shortlist };
}
