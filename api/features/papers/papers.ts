// Which questions are each pupil's, and how they have gone. Marks are never stored: they follow from the answers.
import { type EntityManager, IsNull, Not } from 'typeorm';
import type { WorkLeft } from '../../../rules/battle/work.ts';
import { type Standing, standingOf, type Try } from '../../../rules/lessons/marks.ts';
import { groupBy } from '../../../rules/lists.ts';
import { type Random, shuffle } from '../../../rules/random.ts';
import type { AnswerRow } from '../../entities/answer.ts';
import { type AssignmentRow, PaperRow, SetQuestionRow } from '../../entities/assignment.ts';
import { milliseconds } from '../../platform/database/milliseconds.ts';

/** SQL on `assignments` with the pupil's `papers` left-joined: their own due date. */
export const DUE_AT = 'greatest(assignments.due_at, papers.due_at)';

export type SheetTry = Try &
  Pick<AnswerRow, 'playerId' | 'versionId' | 'response' | 'verdict' | 'tookMs' | 'afterPause'>;

/** One pupil's marked work. */
export interface Sheet extends Standing<SheetTry> {
  playerId: string;
  dueAt: Date;
  /** Whether they have a paper. */
  hasBegun: boolean;
}

const TRIES = `
SELECT player_id AS "playerId", question_id AS "questionId", version_id AS "versionId", response, verdict, share,
  told_verdict AS "toldVerdict", is_first_try AS "isFirstTry", took_ms AS "tookMs", after_pause AS "afterPause",
  (${milliseconds('answered_at')})::float8 AS "answeredAt"
FROM answers WHERE assignment_id = $1 AND ($2::uuid IS NULL OR player_id = $2) ORDER BY answered_at, number`;

type Pool = Pick<SetQuestionRow, 'questionId' | 'isLeftOut'>[];

const poolOf = (manager: EntityManager, assignmentId: string): Promise<Pool> =>
  manager.find(SetQuestionRow, {
    select: { questionId: true, isLeftOut: true },
    where: { assignmentId },
    order: { position: 'ASC' },
  });

const counted = (pool: Pool): string[] => pool.flatMap((one) => (one.isLeftOut ? [] : one.questionId));

/** Of every pupil who has begun or has an extension, or of just one. */
export async function readSheets(
  manager: EntityManager,
  { id: assignmentId, mode, dueAt: usual }: AssignmentRow,
  playerId?: string,
): Promise<Sheet[]> {
  const papers = await manager.findBy(PaperRow, { assignmentId, ...(playerId && { playerId }) });
  if (papers.length === 0) return [];
  const counts = new Set(counted(await poolOf(manager, assignmentId)));
  const tries = groupBy(
    await manager.query<SheetTry[]>(TRIES, [assignmentId, playerId]),
    (one) => one.playerId,
  );
  return papers.map(({ playerId, questionIds, dueAt: own }) => {
    const dueAt = own && own > usual ? own : usual;
    const paper = (questionIds ?? []).filter((id) => counts.has(id));
    const standing = standingOf(paper, tries.get(playerId) ?? [], mode, dueAt.getTime());
    return { ...standing, playerId, dueAt, hasBegun: questionIds !== null };
  });
}

/** Whatever the pupil has tried stays theirs, so that no change gives them a second draw. */
const drawPaper = (pool: Pool, length: number, tried: string[], random: Random): string[] =>
  [
    ...new Set([
      ...tried.filter((id) => pool.some((one) => one.questionId === id)),
      ...shuffle(counted(pool), random),
    ]),
  ].slice(0, length);

/** After the work's questions have changed. */
export async function redrawPapers(
  manager: EntityManager,
  { id, goal }: AssignmentRow,
  random: Random,
): Promise<void> {
  const papers = await manager.findBy(PaperRow, { assignmentId: id, questionIds: Not(IsNull()) });
  if (papers.length === 0) return;
  const pool = await poolOf(manager, id);
  const tries = groupBy(await manager.query<SheetTry[]>(TRIES, [id, null]), (one) => one.playerId);
  for (const { playerId } of papers) {
    const tried = (tries.get(playerId) ?? []).map(({ questionId }) => questionId);
    await manager.update(
      PaperRow,
      { assignmentId: id, playerId },
      { questionIds: drawPaper(pool, goal, tried, random) },
    );
  }
}

const BEGIN = `
INSERT INTO papers (assignment_id, player_id, question_ids) VALUES ($1, $2, $3::text::jsonb)
ON CONFLICT (assignment_id, player_id) DO UPDATE SET question_ids = coalesce(papers.question_ids, excluded.question_ids)`;

/** Draws the pupil's paper the first time. The caller holds the pupil's lock. */
export async function workLeftFor(
  manager: EntityManager,
  assignment: AssignmentRow,
  playerId: string,
  random: Random,
): Promise<WorkLeft> {
  const paper = drawPaper(await poolOf(manager, assignment.id), assignment.goal, [], random);
  await manager.query(BEGIN, [assignment.id, playerId, JSON.stringify(paper)]);
  const [{ cells }] = (await readSheets(manager, assignment, playerId)) as [Sheet];
  const left = cells.filter(({ doneAt }) => doneAt === null);
  const idsOf = (isTried: boolean): string[] =>
    left.filter(({ tries }) => tries.length > 0 === isTried).map(({ questionId }) => questionId);
  return { untried: idsOf(false), missed: idsOf(true), untilRight: assignment.mode === 'UNTIL_RIGHT' };
}
