import type { EntityManager } from 'typeorm';
import type { DataFile } from './data-file.ts';

/**
 * Keeps the questions of the subjects that still hold a seeded one. A school that has deleted a subject, or has
 * emptied it for questions of its own, wants no more of them.
 */
export async function stillWanted(manager: EntityManager, data: DataFile): Promise<DataFile> {
  const subjects = await manager.query<{ key: string }[]>(
    `SELECT key FROM subjects WHERE key = ANY($1)
     AND EXISTS (SELECT FROM questions WHERE subject_id = subjects.id AND questions.key IS NOT NULL)`,
    [data.questions.map(({ subject }) => subject)],
  );
  const keys = new Set(subjects.map(({ key }) => key));
  return { ...data, questions: data.questions.filter(({ subject }) => keys.has(subject)) };
}
