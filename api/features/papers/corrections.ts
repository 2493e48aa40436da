// A corrected key marks everyone again, and every mark that changes is written down.
import type { EntityManager } from 'typeorm';
import { asksAlike, canMark, isSameQuestion, offersTheSame } from '../../../rules/questions/corrections.ts';
import { type Card, judge } from '../../../rules/questions/question.ts';
import { AnswerRow } from '../../entities/answer.ts';
import { AssignmentRow, MarkChangeRow, PaperRow, SetQuestionRow } from '../../entities/assignment.ts';
import { classesTaughtBy, ClassRow } from '../../entities/class.ts';
import type { Services } from '../../platform/services.ts';
import { paced } from '../../platform/slices.ts';
import { CARD } from '../answers/index.ts';
import { PLAYABLE } from '../content/index.ts';
import { readSheets } from './papers.ts';
import { asSet } from './pool.ts';

/** The caller holds the assignment's row. */
export async function withMarkChanges(
  manager: EntityManager,
  assignment: AssignmentRow,
  cause: Pick<MarkChangeRow, 'questionId' | 'changedAt'>,
  change: () => Promise<unknown>,
): Promise<MarkChangeRow[]> {
  // First, so that no answer is judged by the old key meanwhile: a battle that is put down reads its cards again.
  await manager.query(
    `UPDATE battles SET off_limits = NULL WHERE id IN (
       SELECT id FROM battles WHERE player_id IN (SELECT player_id FROM papers WHERE assignment_id = $1)
         AND assignment_id = $1 AND outcome = 'PLAYING' ORDER BY id FOR NO KEY UPDATE)`,
    [assignment.id],
  );
  const marks = new Map(
    (await readSheets(manager, [assignment.id])).map(({ playerId, mark }) => [playerId, mark]),
  );
  await change();
  await manager.update(PaperRow, { assignmentId: assignment.id }, { finishedAt: null });
  const changes = (await readSheets(manager, [assignment.id]))
    .map(({ playerId, mark }) => ({ playerId, before: marks.get(playerId) ?? null, after: mark }))
    .filter(({ before, after }) => before !== after);
  return manager.save(
    MarkChangeRow,
    changes.map((one) => ({ ...one, ...cause, assignmentId: assignment.id })),
  );
}

/** A pass or a time-out stays what it was. */
async function markAgain(manager: EntityManager, assignmentId: string, card: Card): Promise<void> {
  for (const answer of await manager.findBy(AnswerRow, { assignmentId, questionId: card.questionId })) {
    const { sourceId, number, playerId, response } = answer;
    if (response.length === 0 || !canMark(card, response)) continue;
    const { verdict, share } = judge(card, response);
    const told = answer.toldVerdict ?? answer.verdict;
    const toldVerdict = told === verdict ? null : told;
    if (share !== answer.share)
      await manager.update(AnswerRow, { sourceId, number, playerId }, { verdict, share, toldVerdict });
  }
}

/** The caller holds the assignment's row. */
export function replaceCard(
  manager: EntityManager,
  assignment: AssignmentRow,
  { card, hasOwnKey }: Pick<SetQuestionRow, 'card' | 'hasOwnKey'>,
  now: number,
): Promise<MarkChangeRow[]> {
  const { questionId } = card;
  return withMarkChanges(manager, assignment, { questionId, changedAt: new Date(now) }, async () => {
    await manager.save(SetQuestionRow, { assignmentId: assignment.id, questionId, card, hasOwnKey });
    await markAgain(manager, assignment.id, card);
  });
}

type Key = Pick<SetQuestionRow, 'assignmentId' | 'questionId'>;

async function follow(manager: EntityManager, key: Key, now: number): Promise<MarkChangeRow[]> {
  const lock = { mode: 'for_no_key_update' } as const;
  const assignment = await manager.findOne(AssignmentRow, { where: { id: key.assignmentId }, lock });
  const held = await manager.findOne(SetQuestionRow, { where: { ...key, isStale: true }, lock });
  if (!assignment || !held) return [];
  await manager.update(SetQuestionRow, key, { isStale: false });
  const [live] = await manager.query<Card[]>(`SELECT ${CARD} FROM questions WHERE id = $1 AND ${PLAYABLE}`, [
    key.questionId,
  ]);
  const { archivedAt } = await manager.findOneByOrFail(ClassRow, { id: assignment.classId });
  if (!live || archivedAt) return [];
  // It stays in the subject that the work chose it by, wherever the bank has moved it.
  const { subjectId, subject } = held.card;
  const edited = { ...asSet(live, assignment.mode), subjectId, subject };
  if (!isSameQuestion(held.card, edited) && (held.hasOwnKey || (await manager.existsBy(AnswerRow, key))))
    return [];
  const hasOwnKey = held.hasOwnKey && offersTheSame(held.card, edited);
  return replaceCard(
    manager,
    assignment,
    { card: hasOwnKey ? { ...edited, body: held.card.body } : edited, hasOwnKey },
    now,
  );
}

/**
 * Brings marked work up to date with the bank's edits, however they were made. A question that has been answered,
 * or given a key of its own, and is then rewritten into another stays as it was. So does all of an archived class's.
 */
export async function followBank({ db, clock }: Pick<Services, 'db' | 'clock'>): Promise<MarkChangeRow[]> {
  const stale = await db.query<Key[]>(
    'SELECT assignment_id AS "assignmentId", question_id AS "questionId" FROM set_questions WHERE is_stale ORDER BY 1, position',
  );
  const changes: MarkChangeRow[] = [];
  for await (const key of paced(stale))
    changes.push(...(await db.transaction((manager) => follow(manager, key, clock.now()))));
  return changes;
}

const OWN_KEYS = `
SELECT DISTINCT ON (question_id) fresh.card, earlier.card AS corrected
FROM set_questions fresh JOIN set_questions earlier USING (question_id)
JOIN assignments ON assignments.id = earlier.assignment_id JOIN classes ON classes.id = class_id
WHERE fresh.assignment_id = $1 AND earlier.has_own_key AND class_id IN ${classesTaughtBy('$2')} AND archived_at IS NULL
ORDER BY question_id, assignments.created_at DESC`;

/** New work starts with the keys that its teacher's other work has had corrected outside the bank. */
export async function inheritKeys(
  manager: EntityManager,
  assignmentId: string,
  teacherId: string,
): Promise<void> {
  const pairs = await manager.query<{ card: Card; corrected: Card }[]>(OWN_KEYS, [assignmentId, teacherId]);
  for (const { card, corrected } of pairs.filter((pair) => asksAlike(pair.corrected, pair.card)))
    await manager.save(SetQuestionRow, {
      assignmentId,
      questionId: card.questionId,
      card: { ...card, body: corrected.body },
      hasOwnKey: true,
    });
}
