import type { EntityManager } from 'typeorm';

/** Deletes those of the subjects that are empty. Reports can still name the ones that meet `mayHaveAnswers`. */
export async function deleteSubjects(
  manager: EntityManager,
  ids: string[],
  mayHaveAnswers: string,
): Promise<void> {
  await manager.query(
    `WITH gone AS (
       DELETE FROM subjects WHERE id = ANY($1::uuid[])
         AND NOT EXISTS (SELECT FROM questions WHERE subject_id = subjects.id OFFSET 0)
       RETURNING *
     ) INSERT INTO deleted_subjects (id, name, language, owner_id)
       SELECT id, name, language, owner_id FROM gone WHERE ${mayHaveAnswers}`,
    [ids],
  );
}
