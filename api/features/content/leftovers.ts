import type { DataSource, EntityManager } from 'typeorm';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import { withBankLock } from './bank-lock.ts';
import { byMemories, deleteSlices, idSlices, rowsOf } from './bulk.ts';
import { deleteSubjects } from './delete-subjects.ts';
import { restoreUpdated } from './import-updates.ts';
import { SHOWN, SUBJECT_SHOWN } from './shown.ts';

const IS_ANY_HIDDEN = `SELECT EXISTS (SELECT FROM imports WHERE state <> 'WHOLE')
  OR EXISTS (SELECT FROM subjects WHERE is_deleted) AS "isSo"`;
const HIDDEN_QUESTION = `NOT (${SHOWN}) OR subject_id IN (SELECT id FROM subjects WHERE is_deleted)`;
const ONCE_SHOWN = `NOT EXISTS (SELECT FROM imports WHERE id = import_id AND state = 'SAVING')`;
const OTHERS_QUESTIONS = `FROM questions
  WHERE subject_id = subjects.id AND import_id IS DISTINCT FROM subjects.import_id`;

/** A subject that holds more than its own import's questions outlives it, and goes when a later one is undone. */
export async function passOnFilled(manager: EntityManager, subjectIds: string[]): Promise<void> {
  await manager.query(
    `UPDATE subjects SET import_id = (SELECT import_id ${OTHERS_QUESTIONS} ORDER BY import_id NULLS FIRST LIMIT 1)
     WHERE id = ANY($1::uuid[]) AND EXISTS (SELECT ${OTHERS_QUESTIONS} OFFSET 0)`,
    [subjectIds],
  );
}

/** Takes back undone and unfinished imports, and deletes the rows of deleted subjects. The caller holds the bank's lock. */
export async function removeHidden(manager: EntityManager): Promise<void> {
  const [{ isSo }] = await manager.query<[{ isSo: boolean }]>(IS_ANY_HIDDEN);
  if (!isSo) return;
  await restoreUpdated(manager);
  const questions = idSlices(rowsOf(manager, QuestionRow, HIDDEN_QUESTION));
  await deleteSlices(manager, QuestionRow, byMemories(manager, questions), HIDDEN_QUESTION);
  await deleteSlices(manager, PhraseRow, idSlices(rowsOf(manager, PhraseRow, `NOT (${SHOWN})`)), 'true');
  for await (const ids of idSlices(rowsOf(manager, SubjectRow, `NOT ${SUBJECT_SHOWN}`)))
    await manager.transaction(async (inner) => {
      // Waits for anyone who is adding a question to one of them, so that the next statement sees it.
      await inner.query('SELECT FROM subjects WHERE id = ANY($1::uuid[]) FOR UPDATE', [ids]);
      await deleteSubjects(inner, ids, ONCE_SHOWN);
      await passOnFilled(inner, ids);
    });
  await manager.query(`DELETE FROM imports WHERE state <> 'WHOLE'`);
}

const SUBJECTS_LANGUAGE = '(SELECT language FROM subjects WHERE id = subject_id)';

/** Gives each question its subject's language. The caller holds the bank's lock. */
export async function alignLanguages(manager: EntityManager): Promise<void> {
  for await (const ids of idSlices(rowsOf(manager, QuestionRow, `language <> ${SUBJECTS_LANGUAGE}`)))
    await manager.query(`UPDATE questions SET language = ${SUBJECTS_LANGUAGE} WHERE id = ANY($1::uuid[])`, [
      ids,
    ]);
}

/** Finishes what a server that died left half done. */
export const clearLeftovers = (db: DataSource): Promise<void> =>
  withBankLock(db, async (manager) => {
    await removeHidden(manager);
    await alignLanguages(manager);
  });
