// Which assignments a change to the bank would reach, and how. It foretells what `papers/pool.ts` and a battle's draw do.
import type { EntityManager, EntityTarget } from 'typeorm';
import { groupBy } from '../../../rules/lists.ts';
import { isStorable } from '../../../rules/questions/faults.ts';
import type { AssignmentRow } from '../../entities/assignment.ts';
import { ClassRow } from '../../entities/class.ts';
import type { ImportableRow } from '../../entities/import.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import type {
  AffectedWork,
  NamedWork,
  Player,
  QueryAffectedWorkArgs,
  WorkEffect,
} from '../../generated/schema.ts';
import { rangesOf } from '../../platform/database/ranges.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { paced, slicesOf } from '../../platform/slices.ts';
import { taughtBy } from '../classes/index.ts';
import { among, editable, PLAYABLE, type Rows, shownRows } from '../content/index.ts';

/** The gravest first. */
const EFFECTS: WorkEffect[] = ['EMPTIED', 'LOSES', 'GAINS', 'MARKED_AGAIN', 'FOLLOWS', 'KEEPS_COPIES'];

type Work = NamedWork &
  Pick<AssignmentRow, 'classId' | 'subjectIds' | 'questionIds' | 'phraseIds'> & {
    isMarked: boolean;
    /** Marked work that a pupil has begun asks its own copies, whatever the bank holds. */
    isFixed: boolean;
  };

interface Reached {
  work: Work;
  effect: WorkEffect;
}

interface Question {
  id: string;
  subjectId: string;
  isPlayable: boolean;
}

const WORK = `
SELECT assignments.id, title, class_id AS "classId", name AS "className", subject_ids AS "subjectIds",
  question_ids AS "questionIds", phrase_ids AS "phraseIds", mode <> 'COUNT' AS "isMarked",
  mode <> 'COUNT' AND EXISTS (
    SELECT FROM papers WHERE assignment_id = assignments.id AND papers.question_ids IS NOT NULL OFFSET 0
  ) AS "isFixed"
FROM assignments JOIN classes ON classes.id = class_id`;

const findWork = (manager: EntityManager, condition: string, values: unknown[] = []): Promise<Work[]> =>
  manager.query(
    `${WORK} WHERE archived_at IS NULL AND (${condition}) ORDER BY due_at DESC, name, title`,
    values,
  );

async function rowsIn<Found>(parts: AsyncIterable<Rows>, columns: string): Promise<Found[]> {
  const found: Found[] = [];
  for await (const part of parts) found.push(...(await part.select(columns).getRawMany<Found>()));
  return found;
}

const questionsIn = (parts: AsyncIterable<Rows>): Promise<Question[]> =>
  rowsIn(parts, `id, subject_id AS "subjectId", ${PLAYABLE} AS "isPlayable"`);

const idsIn = async (parts: AsyncIterable<Rows>): Promise<Set<string>> =>
  new Set((await rowsIn<{ id: string }>(parts, 'id')).map(({ id }) => id));

/** The work that names a subject of the questions or holds a copy of one, and the ids of the latter. */
async function workAround(
  manager: EntityManager,
  questions: Question[],
  toSubjectId: string | null = null,
): Promise<{ works: Work[]; holders: Set<string> }> {
  const holders = new Set<string>();
  if (questions.length === 0) return { works: [], holders };
  for await (const slice of slicesOf(questions)) {
    const rows = await manager.query<{ id: string }[]>(
      'SELECT DISTINCT assignment_id AS id FROM set_questions WHERE question_id = ANY($1::uuid[]) AND NOT is_dropped',
      [slice.map(({ id }) => id)],
    );
    for (const { id } of rows) holders.add(id);
  }
  const subjectIds = [...new Set(questions.map(({ subjectId }) => subjectId)), toSubjectId];
  const condition = 'subject_ids ?| $1::text[] OR assignments.id = ANY($2::uuid[])';
  return { works: await findWork(manager, condition, [subjectIds, [...holders]]), holders };
}

function askedBy({ subjectIds, questionIds }: Work, questions: Question[]): Question[] {
  const [subjects, chosen] = [new Set(subjectIds), new Set(questionIds)];
  return questions.filter(
    ({ id, subjectId, isPlayable }) =>
      isPlayable && subjects.has(subjectId) && (chosen.size === 0 || chosen.has(id)),
  );
}

async function ofEditing(manager: EntityManager, questions: Question[]): Promise<Reached[]> {
  const { works, holders } = await workAround(manager, questions);
  const reached: Reached[] = [];
  for await (const work of paced(works.filter(({ isMarked }) => isMarked)))
    if (work.isFixed ? holders.has(work.id) : askedBy(work, questions).length > 0)
      reached.push({ work, effect: work.isFixed ? 'MARKED_AGAIN' : 'FOLLOWS' });
  return reached;
}

/** With no subject to go to, they are deleted. */
async function ofLeaving(
  manager: EntityManager,
  questions: Question[],
  toSubjectId: string | null,
): Promise<Reached[]> {
  const leaving = questions.filter(({ subjectId }) => subjectId !== toSubjectId);
  const { works, holders } = await workAround(manager, leaving, toSubjectId);
  if (works.length === 0) return [];
  const subjectIds = [...new Set(works.flatMap((work) => work.subjectIds))];
  const bank = shownRows(manager, QuestionRow).andWhere('subject_id IN (:...subjectIds)', { subjectIds });
  const leavingIds = new Set(leaving.map(({ id }) => id));
  const staying = (await questionsIn(rangesOf(bank, 'sequence'))).filter(({ id }) => !leavingIds.has(id));
  const arriving = toSubjectId ? leaving.map((question) => ({ ...question, subjectId: toSubjectId })) : [];

  function effectOn(work: Work): WorkEffect | null {
    if (work.isFixed) return holders.has(work.id) ? 'KEEPS_COPIES' : null;
    const [before, after] = [askedBy(work, leaving).length, askedBy(work, arriving).length];
    if (after >= before) return after > before ? 'GAINS' : null;
    if (askedBy(work, staying).length > 0) return 'LOSES';
    return work.isMarked ? 'KEEPS_COPIES' : 'EMPTIED';
  }
  const reached: Reached[] = [];
  for await (const work of paced(works)) {
    const effect = effectOn(work);
    if (effect) reached.push({ work, effect });
  }
  return reached;
}

async function ofDeletingPhrases(manager: EntityManager, ids: Set<string>): Promise<Reached[]> {
  if (ids.size === 0) return [];
  const works = (await findWork(manager, `phrase_ids <> '[]'`)).filter(({ phraseIds }) =>
    phraseIds.some((id) => ids.has(id)),
  );
  const others = works.flatMap(({ phraseIds }) => phraseIds.filter((id) => !ids.has(id)));
  const staying = await idsIn(among(shownRows(manager, PhraseRow), others));
  return works.map((work) => ({
    work,
    effect: work.phraseIds.some((id) => staying.has(id)) ? 'LOSES' : 'EMPTIED',
  }));
}

async function reachedBy(
  manager: EntityManager,
  teacher: Player,
  { change, questionIds, phraseIds, subjectId, passage, importId, toSubjectId }: QueryAffectedWorkArgs,
): Promise<Reached[]> {
  /** The caller's rows that are listed, or that meet a condition on an id. */
  async function* named(
    table: EntityTarget<ImportableRow>,
    listed: string[] | null | undefined,
    conditions: Record<string, string | null | undefined>,
  ): AsyncGenerator<Rows> {
    const own = shownRows(manager, table, editable(teacher));
    yield* among(own, listed ?? []);
    for (const [condition, id] of Object.entries(conditions))
      if (id && isUuid(id)) yield* rangesOf(own.clone().andWhere(condition, { id, passage }), 'sequence');
  }
  const imported = { 'import_id = :id': importId };
  const inSubject = passage
    ? { 'subject_id = :id AND passage = :passage': isStorable(passage) ? subjectId : null }
    : { 'subject_id = :id': subjectId };
  const questions = await questionsIn(named(QuestionRow, questionIds, { ...inSubject, ...imported }));
  if (change === 'EDIT') return ofEditing(manager, questions);
  if (change === 'MOVE') {
    const isOwn = (await idsIn(named(SubjectRow, toSubjectId ? [toSubjectId] : [], {}))).size > 0;
    return isOwn ? ofLeaving(manager, questions, toSubjectId ?? null) : [];
  }
  const updated = { 'id IN (SELECT question_id FROM import_updates WHERE import_id = :id)': importId };
  return [
    ...(await ofLeaving(manager, questions, null)),
    ...(await ofDeletingPhrases(manager, await idsIn(named(PhraseRow, phraseIds, imported)))),
    ...(await ofEditing(manager, await questionsIn(named(QuestionRow, [], updated)))),
  ];
}

export async function affectedWork(
  { db: { manager } }: Services,
  teacher: Player,
  args: QueryAffectedWorkArgs,
): Promise<AffectedWork[]> {
  const reached = groupBy(await reachedBy(manager, teacher, args), ({ effect }) => effect);
  if (reached.size === 0) return [];
  const taught = new Set((await manager.findBy(ClassRow, taughtBy(teacher))).map(({ id }) => id));
  return EFFECTS.flatMap((effect) => {
    const works = reached.get(effect)?.map(({ work }) => work);
    if (!works) return [];
    const assignments = works
      .filter(({ classId }) => taught.has(classId))
      .map(({ id, title, className }) => ({ id, title, className }));
    return { effect, assignments, othersCount: works.length - assignments.length };
  });
}
