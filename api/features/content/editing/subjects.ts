import type { EntityManager } from 'typeorm';
import { MAX_SUBJECT_NAME_LENGTH } from '../../../../rules/content/limits.ts';
import { QuestionRow } from '../../../entities/question.ts';
import { SubjectRow } from '../../../entities/subject.ts';
import type {
  BankSubject,
  BankSubjectPage,
  MutationCreateSubjectArgs,
  MutationUpdateSubjectArgs,
  QueryBankSubjectsArgs,
} from '../../../generated/schema.ts';
import { checkedLanguage, checkedText, checkPage } from '../../../platform/checks.ts';
import { rangesOf } from '../../../platform/database/ranges.ts';
import { Failure } from '../../../platform/errors.ts';
import { isUuid } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import { readWhole, withBankLock } from '../bank-lock.ts';
import { rowsOf } from '../bulk.ts';
import { alignLanguages, removeHidden } from '../leftovers.ts';
import {
  editableFrom,
  type Editor,
  homeOf,
  managed,
  managedFrom,
  startsInFreePlay,
  subjectsOf,
  visibleFrom,
} from '../ownership.ts';
import { NO_DRAFT, SHOWN, SUBJECT_SHOWN } from '../shown.ts';
import { byLanguageAndName } from '../subjects.ts';
import { lockManaged, rowsAmong } from './owned-rows.ts';

type Counts = Pick<BankSubject, 'questionCount' | 'draftCount'>;

const SHARES = `(
  SELECT json_agg(json_build_object('teacherId', teacher_id, 'teacherName', players.name, 'canEdit', can_edit) ORDER BY name_key)
  FROM subject_shares JOIN players ON players.id = teacher_id WHERE subject_id = subjects.id)`;

const uncounted = (manager: EntityManager, editor: Editor, onlyId: string | null): Promise<BankSubject[]> =>
  manager.query(
    `SELECT id, name, language, (SELECT name FROM players WHERE id = owner_id) AS "ownerName",
            in_free_play AS "inFreePlay", 0 AS "questionCount", 0 AS "draftCount",
            CASE WHEN ${managedFrom('$2')} THEN 'MANAGE' WHEN ${editableFrom('$2')} THEN 'EDIT' ELSE 'USE' END AS access,
            coalesce(CASE WHEN ${managedFrom('$2')} THEN ${SHARES} END, '[]') AS shares
     FROM subjects WHERE ($1::uuid IS NULL OR id = $1) AND ${visibleFrom('$2')} AND ${SUBJECT_SHOWN}`,
    [onlyId, homeOf(editor)],
  );

async function counted(
  manager: EntityManager,
  editor: Editor,
  onlyId: string | null = null,
): Promise<BankSubject[]> {
  const subjects = await uncounted(manager, editor, onlyId);
  const byId = new Map(subjects.map((subject) => [subject.id, subject]));
  const counts = rowsOf(manager, QuestionRow, SHOWN)
    .andWhere(onlyId ? { subjectId: onlyId } : 'true')
    .select('subject_id', 'id')
    .addSelect('CAST(count(*) AS integer)', 'questionCount')
    .addSelect(`CAST(count(*) FILTER (WHERE NOT ${NO_DRAFT}) AS integer)`, 'draftCount')
    .groupBy('subject_id');
  for await (const range of rangesOf(counts, 'sequence'))
    for (const { id, questionCount, draftCount } of await range.getRawMany<Counts & { id: string }>()) {
      const subject = byId.get(id);
      if (!subject) continue;
      subject.questionCount += questionCount;
      subject.draftCount += draftCount;
    }
  return subjects;
}

export async function countedOne(manager: EntityManager, editor: Editor, id: string): Promise<BankSubject> {
  const [subject] = await counted(manager, editor, id);
  if (!subject) throw new Failure('NOT_FOUND', { field: 'id' });
  return subject;
}

export async function listSubjects(
  { db }: Services,
  editor: Editor,
  { first, offset = 0 }: QueryBankSubjectsArgs,
): Promise<BankSubjectPage> {
  checkPage(first ?? 1, offset);
  const all = (await readWhole(db, (manager) => counted(manager, editor))).sort(byLanguageAndName);
  return { total: all.length, subjects: all.slice(offset, offset + (first ?? Infinity)) };
}

async function save(
  manager: EntityManager,
  subject: Pick<SubjectRow, 'name' | 'language' | 'ownerId' | 'inFreePlay'> & { id?: string },
): Promise<string> {
  const name = checkedText('name', subject.name.replace(/\s+/g, ' '), MAX_SUBJECT_NAME_LENGTH);
  const language = checkedLanguage(subject.language);
  const others = (await subjectsOf(manager, subject.ownerId)).filter(({ id }) => id !== subject.id);
  if (others.some((other) => other.language === language && other.name.toLowerCase() === name.toLowerCase()))
    throw new Failure('SUBJECT_TAKEN');
  return (await manager.save(SubjectRow, { ...subject, name, language })).id;
}

export async function createSubject(
  { db: { manager } }: Services,
  editor: Editor,
  input: MutationCreateSubjectArgs,
): Promise<BankSubject> {
  const ownerId = homeOf(editor);
  const inFreePlay = input.inFreePlay ?? startsInFreePlay(ownerId);
  const id = await save(manager, { ...input, ownerId, inFreePlay });
  return (await uncounted(manager, editor, id))[0] as BankSubject;
}

export async function updateSubject(
  { db }: Services,
  editor: Editor,
  { id, name, language, inFreePlay }: MutationUpdateSubjectArgs,
): Promise<BankSubject> {
  const update = (outer: EntityManager, newLanguage?: string): Promise<string> =>
    outer.transaction(async (manager) => {
      const old = await lockManaged(manager, editor, id);
      return save(manager, {
        id,
        ownerId: old.ownerId,
        name: name ?? old.name,
        language: newLanguage ?? old.language,
        inFreePlay: inFreePlay ?? old.inFreePlay,
      });
    });
  const current = await rowsAmong(db.manager, SubjectRow, [id], managed(editor)).getOne();
  if (typeof language !== 'string' || language === current?.language) await update(db.manager);
  else
    await withBankLock(db, async (manager) => {
      await update(manager, language);
      await alignLanguages(manager);
    });
  return countedOne(db.manager, editor, id);
}

export const deleteSubject = ({ db }: Services, editor: Editor, id: string): Promise<number> =>
  withBankLock(db, async (outer) => {
    const [subject] = isUuid(id) ? await counted(outer, editor, id) : [];
    await outer.transaction(async (manager) => {
      await lockManaged(manager, editor, id);
      await manager.update(SubjectRow, { id }, { isDeleted: true });
    });
    await removeHidden(outer);
    return subject?.questionCount ?? 0;
  });
