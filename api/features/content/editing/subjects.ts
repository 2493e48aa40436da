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
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { byLanguageAndName } from '../subjects.ts';
import { checkedLanguage, checkedText } from './checks.ts';
import { checkPage } from './listing.ts';
import { lockRow } from './rows.ts';

const counted = (manager: EntityManager, onlyId: string | null = null): Promise<BankSubject[]> =>
  manager.query(
    `SELECT subject.id, name, subject.language, count(question.id)::int AS "questionCount",
            count(missing_image)::int AS "draftCount"
     FROM subjects subject LEFT JOIN questions question ON subject_id = subject.id
     WHERE $1::uuid IS NULL OR subject.id = $1 GROUP BY subject.id`,
    [onlyId],
  );

export async function listSubjects(
  { db }: Services,
  { first, offset = 0 }: QueryBankSubjectsArgs,
): Promise<BankSubjectPage> {
  checkPage(first ?? 1, offset);
  const all = (await counted(db.manager)).sort(byLanguageAndName);
  return { total: all.length, subjects: all.slice(offset, offset + (first ?? Infinity)) };
}

async function save(
  manager: EntityManager,
  subject: MutationCreateSubjectArgs & { id?: string },
): Promise<BankSubject> {
  const name = checkedText('name', subject.name.replace(/\s+/g, ' '), MAX_SUBJECT_NAME_LENGTH);
  const language = checkedLanguage(subject.language);
  const others = (await manager.findBy(SubjectRow, { language })).filter(({ id }) => id !== subject.id);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw new Failure('SUBJECT_TAKEN');
  const { id } = await manager.save(SubjectRow, { ...subject, name, language });
  return (await counted(manager, id))[0] as BankSubject;
}

export const createSubject = ({ db }: Services, input: MutationCreateSubjectArgs): Promise<BankSubject> =>
  save(db.manager, input);

export const updateSubject = (
  { db }: Services,
  { id, name, language }: MutationUpdateSubjectArgs,
): Promise<BankSubject> =>
  db.transaction(async (manager) => {
    const old = await lockRow(manager, SubjectRow, id);
    return save(manager, { id, name: name ?? old.name, language: language ?? old.language });
  });

export const deleteSubject = ({ db }: Services, id: string): Promise<number> =>
  db.transaction(async (manager) => {
    await lockRow(manager, SubjectRow, id);
    const { affected } = await manager.delete(QuestionRow, { subjectId: id });
    await manager.delete(SubjectRow, { id });
    return affected ?? 0;
  });
