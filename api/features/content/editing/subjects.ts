import { type EntityManager, IsNull } from 'typeorm';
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
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { deleteSubjects } from '../delete-subjects.ts';
import { type Editor, homeOf, visibleFrom } from '../ownership.ts';
import { byLanguageAndName } from '../subjects.ts';
import { checkedLanguage, checkedText } from './checks.ts';
import { checkPage } from './listing.ts';
import { lockChangeable } from './owned-rows.ts';

export const counted = (
  manager: EntityManager,
  editor: Editor,
  onlyId: string | null = null,
): Promise<BankSubject[]> =>
  manager.query(
    `SELECT subject.id, subject.name, subject.language, owner.name AS "ownerName", in_free_play AS "inFreePlay",
            count(question.id)::int AS "questionCount",
            count(missing_image)::int AS "draftCount"
     FROM subjects subject LEFT JOIN questions question ON subject_id = subject.id
     LEFT JOIN players owner ON owner.id = owner_id
     WHERE ($1::uuid IS NULL OR subject.id = $1) AND ${visibleFrom('$2')} GROUP BY subject.id, owner.id`,
    [onlyId, homeOf(editor)],
  );

export async function listSubjects(
  { db }: Services,
  editor: Editor,
  { first, offset = 0 }: QueryBankSubjectsArgs,
): Promise<BankSubjectPage> {
  checkPage(first ?? 1, offset);
  const all = (await counted(db.manager, editor)).sort(byLanguageAndName);
  return { total: all.length, subjects: all.slice(offset, offset + (first ?? Infinity)) };
}

async function save(
  manager: EntityManager,
  editor: Editor,
  subject: Pick<SubjectRow, 'name' | 'language' | 'ownerId' | 'inFreePlay'> & { id?: string },
): Promise<BankSubject> {
  const name = checkedText('name', subject.name.replace(/\s+/g, ' '), MAX_SUBJECT_NAME_LENGTH);
  const language = checkedLanguage(subject.language);
  const others = (
    await manager.findBy(SubjectRow, { language, ownerId: subject.ownerId ?? IsNull() })
  ).filter(({ id }) => id !== subject.id);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw new Failure('SUBJECT_TAKEN');
  const { id } = await manager.save(SubjectRow, { ...subject, name, language });
  return (await counted(manager, editor, id))[0] as BankSubject;
}

export const createSubject = (
  { db }: Services,
  editor: Editor,
  input: MutationCreateSubjectArgs,
): Promise<BankSubject> =>
  save(db.manager, editor, { ...input, ownerId: homeOf(editor), inFreePlay: input.inFreePlay ?? true });

export const updateSubject = (
  { db }: Services,
  editor: Editor,
  { id, name, language, inFreePlay }: MutationUpdateSubjectArgs,
): Promise<BankSubject> =>
  db.transaction(async (manager) => {
    const old = await lockChangeable(manager, editor, SubjectRow, id);
    return save(manager, editor, {
      id,
      ownerId: old.ownerId,
      name: name ?? old.name,
      language: language ?? old.language,
      inFreePlay: inFreePlay ?? old.inFreePlay,
    });
  });

export const deleteSubject = ({ db }: Services, editor: Editor, id: string): Promise<number> =>
  db.transaction(async (manager) => {
    await lockChangeable(manager, editor, SubjectRow, id);
    const { affected } = await manager.delete(QuestionRow, { subjectId: id });
    await deleteSubjects(manager, 'id = $1', id);
    return affected ?? 0;
  });
