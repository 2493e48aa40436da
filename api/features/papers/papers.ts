// Which questions are each pupil's, and how they have gone. Marks are never stored: they follow from the answers.
import { type DataSource, type EntityManager, IsNull, Not } from 'typeorm';
import type { WorkLeft } from '../../../rules/battle/work.ts';
import type { AssignmentMode } from '../../../rules/lessons/assignment.ts';
import { type Standing, standingOf, type Try } from '../../../rules/lessons/marks.ts';
import { groupBy } from '../../../rules/lists.ts';
import { type Random, shuffle } from '../../../rules/random.ts';
import type { AnswerRow } from '../../entities/answer.ts';
import { type AssignmentRow, PaperRow, SetQuestionRow } from '../../entities/assignment.ts';
import { milliseconds } from '../../platform/database/milliseconds.ts';

/** SQL on `assignments` with the pupil's `papers` left-joined: their own due date. */
export const DUE_AT = 'greatest(assignments.due_at, papers.due_at)';

/** SQL on `set_questions`. */
export const COUNTS = 'NOT (is_left_out OR is_dropped)';

export type SheetTry = Try &
  Pick<
    AnswerRow,
    'assignmentId' | 'playerId' | 'response' | 'verdict' | 'toldVerdict' | 'tookMs' | 'afterPause'
  >;

/** One pupil's marked work. */
export interface Sheet extends Standing<SheetTry> {
  assignmentId: string;
  playerId: string;
  dueAt: Date;
}

const WANTED = 'assignment_id = ANY($1::uuid[]) AND ($2::uuid IS NULL OR player_id = $2)';

const TRIES = `
SELECT assignment_id AS "assignmentId", player_id AS "playerId", question_id AS "questionId", response, verdict, share,
  told_verdict AS "toldVerdict", is_first_try AS "isFirstTry", took_ms AS "tookMs", after_pause AS "afterPause",
  (${milliseconds('answered_at')})::float8 AS "answeredAt"
FROM answers WHERE ${WANTED} ORDER BY answered_at, number`;

type Pool = Pick<SetQuestionRow, 'questionId' | 'isLeftOut'>[];

const poolOf = (manager: EntityManager, assignmentId: string): Promise<Pool> =>
  manager.find(SetQuestionRow, {
    select: { questionId: true, isLeftOut: true },
    where: { assignmentId, isDropped: false },
    order: { position: 'ASC' },
  });

const counted = (pool: Pool): string[] => pool.flatMap((one) => (one.isLeftOut ? [] : one.questionId));

const PAPERS = `
SELECT assignment_id AS "assignmentId", player_id AS "playerId", mode, ${DUE_AT} AS "dueAt", ARRAY(
    SELECT question_id::text FROM set_questions
    WHERE assignment_id = papers.assignment_id AND ${COUNTS} AND papers.question_ids ? question_id::text
    ORDER BY strpos(papers.question_ids::text, question_id::text)
  ) AS paper
FROM papers JOIN assignments ON id = assignment_id WHERE ${WANTED} AND papers.question_ids IS NOT NULL`;

type Paper = Pick<Sheet, 'assignmentId' | 'playerId' | 'dueAt'> & { mode: AssignmentMode; paper: string[] };

/** Of every pupil who has begun, or of just one. */
export async function readSheets(
  manager: EntityManager,
  assignmentIds: string[],
  playerId: string | null = null,
): Promise<Sheet[]> {
  if (assignmentIds.length === 0) return [];
  const papers = await manager.query<Paper[]>(PAPERS, [assignmentIds, playerId]);
  const all = await manager.query<SheetTry[]>(TRIES, [assignmentIds, playerId]);
  const tries = groupBy(all, (one) => `${one.assignmentId} ${one.playerId}`);
  return papers.map(({ mode, paper, ...whose }) => ({
    ...standingOf(
      paper,
      tries.get(`${whose.assignmentId} ${whose.playerId}`) ?? [],
      mode,
      whose.dueAt.getTime(),
    ),
    ...whose,
  }));
}

/**
 * What the pupil already has stays theirs, so that no change gives them a second draw. Questions that are left out fill
 * any room that remains, in case they are put back. If none would count, a second paper follows the first.
 */
function drawPaper(pool: Pool, length: number, held: string[], random: Random): string[] {
  const [all, counting] = [pool.map(({ questionId }) => questionId), counted(pool)];
  const order = [
    ...new Set([...held.filter((id) => all.includes(id)), ...shuffle(counting, random), ...all]),
  ];
  const counts = (id: string): boolean => counting.includes(id);
  const paper = order.slice(0, length);
  return paper.some(counts) ? paper : [...paper, ...order.filter(counts).slice(0, length)];
}

/** After the work's questions have changed. With `onlyEmpty`, a paper stays as it is while any of it counts. */
export async function redrawPapers(
  manager: EntityManager,
  { id, goal }: AssignmentRow,
  random: Random,
  { onlyEmpty = false } = {},
): Promise<void> {
  const papers = await manager.findBy(PaperRow, { assignmentId: id, questionIds: Not(IsNull()) });
  if (papers.length === 0) return;
  const pool = await poolOf(manager, id);
  const tries = groupBy(await manager.query<SheetTry[]>(TRIES, [[id], null]), (one) => one.playerId);
  for (const { playerId, questionIds } of papers) {
    const drawn = questionIds ?? [];
    if (onlyEmpty && counted(pool).some((one) => drawn.includes(one))) continue;
    const tried = (tries.get(playerId) ?? []).map(({ questionId }) => questionId);
    await manager.update(
      PaperRow,
      { assignmentId: id, playerId },
      { questionIds: drawPaper(pool, goal, [...tried, ...drawn], random) },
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
  const [{ cells }] = (await readSheets(manager, [assignment.id], playerId)) as [Sheet];
  const left = cells.filter(({ doneAt }) => doneAt === null);
  const idsOf = (isTried: boolean): string[] =>
    left.filter(({ tries }) => tries.length > 0 === isTried).map(({ questionId }) => questionId);
  return { untried: idsOf(false), missed: idsOf(true), untilRight: assignment.mode === 'UNTIL_RIGHT' };
}

/** Notes which of a pupil's papers are finished. It waits for any change to their work, and reads them again after it. */
export const noteFinished = (db: DataSource, playerId: string, assignmentIds: string[]): Promise<void> =>
  db.transaction(async (manager) => {
    await manager.query('SELECT FROM assignments WHERE id = ANY($1::uuid[]) ORDER BY id FOR SHARE', [
      assignmentIds,
    ]);
    for (const { assignmentId, finishedAt } of await readSheets(manager, assignmentIds, playerId))
      if (finishedAt !== null)
        await manager.update(PaperRow, { assignmentId, playerId }, { finishedAt: new Date(finishedAt) });
  });
