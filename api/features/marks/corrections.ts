import { isDeepStrictEqual } from 'node:util';
import { type EntityManager, In, IsNull } from 'typeorm';
import { accepting } from '../../../rules/questions/accepting.ts';
import { asksAlike, offersTheSame } from '../../../rules/questions/corrections.ts';
import {
  type Card,
  contentOf,
  questionFault,
  withSettledKeys,
  writtenOf,
} from '../../../rules/questions/question.ts';
import { AssignmentRow, MarkChangeRow, SetQuestionRow } from '../../entities/assignment.ts';
import { ClassRow } from '../../entities/class.ts';
import { QuestionRow } from '../../entities/question.ts';
import type {
  KeyInput,
  MarkChange,
  MutationCorrectKeyArgs,
  MutationLeaveOutQuestionArgs,
  Player,
  QueryMarkChangesArgs,
} from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { recheckBattlesFor, withdrawBattlesOf } from '../battle/index.ts';
import { taughtBy } from '../classes/index.ts';
import { editable, shownRows } from '../content/index.ts';
import { ownAssignment } from '../lessons/index.ts';
import { followBank, redrawPapers, replaceCard, withMarkChanges } from '../papers/index.ts';

const NAMED = `
SELECT sequence, assignment_id AS "assignmentId", title, classes.name AS "className", player_id AS "pupilId",
  players.name AS "pupilName", question_id AS "questionId", before, after, changed_at AS "changedAt"
FROM mark_changes JOIN assignments ON assignments.id = assignment_id JOIN classes ON classes.id = class_id
JOIN players ON players.id = player_id
WHERE sequence = ANY($1::integer[]) ORDER BY changed_at DESC, classes.name, players.name, sequence DESC`;

export const changeViews = (manager: EntityManager, rows: { sequence: number }[]): Promise<MarkChange[]> =>
  manager.query(NAMED, [rows.map(({ sequence }) => sequence)]);

/** The caller's marked work that has the question, in classes that are not archived. */
async function workAsking(manager: EntityManager, teacher: Player, questionId: string): Promise<string[]> {
  const classes = await manager.findBy(ClassRow, { ...taughtBy(teacher), archivedAt: IsNull() });
  const rows = await manager.query<{ id: string }[]>(
    `SELECT id FROM assignments JOIN set_questions ON assignment_id = id
     WHERE question_id = $1 AND class_id = ANY($2::uuid[]) ORDER BY id`,
    [questionId, classes.map(({ id }) => id)],
  );
  return rows.map(({ id }) => id);
}

export async function lastMarkChange(services: Services): Promise<number> {
  await followBank(services);
  return (await services.db.manager.maximum(MarkChangeRow, 'sequence')) ?? 0;
}

export async function markChanges(
  services: Services,
  teacher: Player,
  { questionId, after = 0 }: QueryMarkChangesArgs,
): Promise<MarkChange[]> {
  const { manager } = services.db;
  if (questionId != null && !isUuid(questionId)) return [];
  await followBank(services);
  const classes = await manager.findBy(ClassRow, { ...taughtBy(teacher), archivedAt: IsNull() });
  const rows = await manager.query<{ sequence: number }[]>(
    `SELECT sequence FROM mark_changes JOIN assignments ON id = assignment_id
     WHERE sequence > $1 AND class_id = ANY($2::uuid[]) AND ($3::uuid IS NULL OR question_id = $3)`,
    [after, classes.map(({ id }) => id), questionId ?? null],
  );
  return changeViews(manager, rows);
}

async function setQuestion(
  manager: EntityManager,
  assignmentId: string,
  questionId: string,
): Promise<SetQuestionRow> {
  const row =
    isUuid(questionId) &&
    (await manager.findOneBy(SetQuestionRow, { assignmentId, questionId, isDropped: false }));
  if (!row)
    throw new Failure('NOT_FOUND', { field: 'questionId', message: 'The work has no such question.' });
  return row;
}

function withKey(card: Card, { accepted, ...key }: KeyInput): Card {
  const written = writtenOf(card);
  const rekeyed = withSettledKeys({ ...written, ...key }, written, card.language);
  const widened = accepted ? accepting(rekeyed, accepted, card.language) : rekeyed;
  if (!widened) throw invalid('key', 'Only a typed answer can be accepted.');
  const content = contentOf(widened);
  const fault = questionFault(content);
  if (fault) throw new Failure(fault[0], { field: fault[1] });
  if (!offersTheSame(card, content))
    throw invalid('key', 'A new key leaves the options and the items as they were asked.');
  return { ...card, body: content.body };
}

export async function correctKey(
  services: Services,
  teacher: Player,
  { assignmentId, questionId, key }: MutationCorrectKeyArgs,
): Promise<MarkChange[]> {
  await followBank(services);
  return services.db.transaction(async (manager) => {
    await ownAssignment(manager, teacher, assignmentId);
    await setQuestion(manager, assignmentId, questionId);
    const assignments = await manager.find(AssignmentRow, {
      where: { id: In(await workAsking(manager, teacher, questionId)) },
      order: { id: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
    // Read behind the locks, so that two answers accepted at once are both kept.
    const { card: asked } = await setQuestion(manager, assignmentId, questionId);
    const row = await shownRows(manager, QuestionRow, editable(teacher))
      .andWhere({ id: questionId })
      .getOne();
    const inBank = row && { ...asked, ...contentOf(writtenOf(row)) };
    const banked = inBank && asksAlike(asked, inBank) ? withKey(inBank, key) : null;
    if (banked) await manager.save(QuestionRow, { id: questionId, body: banked.body });
    const changes: MarkChangeRow[] = [];
    for (const assignment of assignments) {
      const held = await manager.findOneBy(SetQuestionRow, { assignmentId: assignment.id, questionId });
      if (!held || !asksAlike(held.card, asked)) continue;
      // Each copy's own key, since it may accept answers that this one does not.
      const card = withKey(held.card, key);
      const hasOwnKey = !isDeepStrictEqual(card.body, banked?.body);
      changes.push(...(await replaceCard(manager, assignment, { card, hasOwnKey }, services.clock.now())));
    }
    return changeViews(manager, changes);
  });
}

export function leaveOutQuestion(
  { db, clock, entropy }: Services,
  teacher: Player,
  { assignmentId, questionId, isLeftOut = true }: MutationLeaveOutQuestionArgs,
): Promise<MarkChange[]> {
  return db.transaction(async (manager) => {
    const assignment = await ownAssignment(manager, teacher, assignmentId, { lock: true });
    if ((await setQuestion(manager, assignmentId, questionId)).isLeftOut === isLeftOut) return [];
    if (
      isLeftOut &&
      (await manager.countBy(SetQuestionRow, { assignmentId, isLeftOut: false, isDropped: false })) === 1
    )
      throw new Failure('NO_QUESTIONS', {
        field: 'questionId',
        message: 'It is the last question that counts.',
      });
    await withdrawBattlesOf(manager, assignment);
    const changes = await withMarkChanges(
      manager,
      assignment,
      { questionId, changedAt: new Date(clock.now()) },
      async () => {
        await manager.update(SetQuestionRow, { assignmentId, questionId }, { isLeftOut });
        await redrawPapers(manager, assignment, entropy.random, { onlyEmpty: true });
      },
    );
    await recheckBattlesFor(manager, assignment);
    return changeViews(manager, changes);
  });
}
