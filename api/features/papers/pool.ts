// The questions of marked work. It keeps its own copies, so nothing that happens to the bank takes work away.
import { type DataSource, type EntityManager, In, IsNull, Not } from 'typeorm';
import { type AssignmentMode, MAX_POOL, PAPER_RANGE } from '../../../rules/lessons/assignment.ts';
import type { Card } from '../../../rules/questions/question.ts';
import { asFirstMet } from '../../../rules/questions/word-pair.ts';
import type { Random } from '../../../rules/random.ts';
import { AssignmentRow, PaperRow, SetQuestionRow } from '../../entities/assignment.ts';
import { ClassRow } from '../../entities/class.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { Failure } from '../../platform/errors.ts';
import { CARD, memoryOf } from '../answers/index.ts';
import { PLAYABLE, SUBJECT_SHOWN } from '../content/index.ts';
import { redrawPapers } from './papers.ts';

type Choice = Pick<AssignmentRow, 'mode' | 'subjectIds' | 'questionIds'>;

/** A mark needs every pupil to be asked alike: a word is a choice for mastery, and typed in a quiz. */
export const asSet = (card: Card, mode: AssignmentMode): Card =>
  mode === 'UNTIL_RIGHT' ? asFirstMet(card) : card;

const CHOSEN = `
SELECT ${CARD} FROM questions
WHERE subject_id IN (SELECT id FROM subjects WHERE id = ANY($1::uuid[]) AND ${SUBJECT_SHOWN}) AND ${PLAYABLE}
  AND (cardinality($2::uuid[]) = 0 OR id = ANY($2))
ORDER BY array_position($2, id), array_position($1, subject_id), sequence LIMIT ${MAX_POOL + 1}`;

/** What the bank now has of an assignment's choice. One more than the limit means that there are too many. */
async function chosenCards(manager: EntityManager, choice: Choice): Promise<Card[]> {
  const cards = await manager.query<Card[]>(CHOSEN, [choice.subjectIds, choice.questionIds]);
  return cards.map((card) => asSet(card, choice.mode));
}

const paperLength = ({ questionCount }: AssignmentRow, pool: number): number =>
  Math.min(questionCount ?? pool, pool);

const fits = (assignment: AssignmentRow, pool: number): boolean =>
  pool <= MAX_POOL && paperLength(assignment, pool) <= PAPER_RANGE.max;

// A key of its own lasts unless a new mode asks the question in another way.
const UPSERT = `
INSERT INTO set_questions AS held (assignment_id, question_id, position, card)
SELECT $1, (card ->> 'questionId')::uuid, position, card
FROM jsonb_array_elements($2::text::jsonb) WITH ORDINALITY list (card, position)
ON CONFLICT (assignment_id, question_id) DO UPDATE
SET position = excluded.position, is_dropped = false, (card, has_own_key) = (
  SELECT CASE WHEN stays THEN held.card ELSE excluded.card END, stays AND held.has_own_key
  FROM (SELECT $3 OR held.has_own_key AND held.card -> 'kind' = excluded.card -> 'kind' AS stays) choice)`;

const FORGET_UNANSWERED = `
DELETE FROM set_questions WHERE assignment_id = $1 AND is_dropped
  AND question_id <> ALL(ARRAY(SELECT DISTINCT question_id FROM answers WHERE assignment_id = $1))`;

export const hasBegun = (manager: EntityManager, assignmentId: string): Promise<boolean> =>
  manager.existsBy(PaperRow, { assignmentId, questionIds: Not(IsNull()) });

async function store(manager: EntityManager, assignment: AssignmentRow, cards: Card[]): Promise<number> {
  const { id: assignmentId } = assignment;
  const questionId = Not(In(cards.map((card) => card.questionId)));
  await manager.update(SetQuestionRow, { assignmentId, questionId }, { isDropped: true });
  await manager.query(FORGET_UNANSWERED, [assignmentId]);
  await manager.query(UPSERT, [assignmentId, JSON.stringify(cards), await hasBegun(manager, assignmentId)]);
  const goal = paperLength(assignment, cards.length);
  await manager.update(AssignmentRow, { id: assignmentId }, { goal });
  return goal;
}

/** The bank's, and those that the work already has and the bank has lost. None, if all of them are left out. */
async function poolOf(manager: EntityManager, assignment: AssignmentRow): Promise<Card[]> {
  const { id: assignmentId, subjectIds, questionIds } = assignment;
  const live = await chosenCards(manager, assignment);
  const held = await manager.find(SetQuestionRow, { where: { assignmentId }, order: { position: 'ASC' } });
  const isChosen = ({ questionId, subjectId }: Card): boolean =>
    questionIds.length > 0 ? questionIds.includes(questionId) : subjectIds.includes(subjectId);
  const isLive = ({ questionId }: Card): boolean => live.some((card) => card.questionId === questionId);
  const keepsLost = live.length === 0 || (await hasBegun(manager, assignmentId));
  const cards = [
    ...live,
    ...held.map(({ card }) => card).filter((card) => keepsLost && isChosen(card) && !isLive(card)),
  ];
  const leftOut = new Set(held.flatMap(({ questionId, isLeftOut }) => (isLeftOut ? questionId : [])));
  return cards.every(({ questionId }) => leftOut.has(questionId)) ? [] : cards;
}

/** For work that is new, or whose choice has changed. The caller holds its row. Gives the length of a paper. */
export async function fillPool(
  manager: EntityManager,
  assignment: AssignmentRow,
  random: Random,
): Promise<number> {
  const cards = await poolOf(manager, assignment);
  if (cards.length === 0) throw new Failure('NO_QUESTIONS');
  if (!fits(assignment, cards.length)) throw new Failure('TOO_MANY_QUESTIONS');
  const goal = await store(manager, assignment, cards);
  await redrawPapers(manager, { ...assignment, goal }, random);
  return goal;
}

/** Until a pupil begins, work follows what is added to its subjects and deleted from them. Then it is the same for all. */
export async function topUpPool(db: DataSource, id: string): Promise<void> {
  if (await hasBegun(db.manager, id)) return;
  await db.transaction(async (manager) => {
    const assignment = await manager.findOne(AssignmentRow, {
      where: { id, mode: Not('COUNT') },
      lock: { mode: 'for_no_key_update' },
    });
    if (!assignment || (await hasBegun(manager, id))) return;
    if (await manager.existsBy(ClassRow, { id: assignment.classId, archivedAt: Not(IsNull()) })) return;
    const cards = await poolOf(manager, assignment);
    if (cards.length > 0 && fits(assignment, cards.length)) await store(manager, assignment, cards);
  });
}

const SET_CARDS = `
SELECT card || jsonb_build_object('memory', ${memoryOf('$2', 'set_questions.question_id')}) AS card
FROM set_questions WHERE assignment_id = $1 AND question_id = ANY($3::uuid[]) ORDER BY array_position($3, question_id)`;

export async function readSetCards(
  manager: EntityManager,
  { assignmentId, playerId }: { assignmentId: string | null; playerId: string },
  questionIds: string[],
): Promise<Card[]> {
  const rows = await runPrepared<{ card: Card }>(manager, SET_CARDS, [
    assignmentId,
    playerId,
    `{${questionIds.join()}}`,
  ]);
  return rows.map(({ card }) => card);
}
