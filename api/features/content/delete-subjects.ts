import type { EntityManager } from 'typeorm';

/** Deletes the empty subjects that meet a condition on `$1`. Those that have answers are remembered for reports. */
export async function deleteSubjects(manager: EntityManager, where: string, value: string): Promise<void> {
  await manager.query(
    `WITH gone AS (DELETE FROM subjects WHERE ${where} RETURNING id, name, language, owner_id)
     INSERT INTO deleted_subjects (id, name, language, owner_id)
     SELECT * FROM gone WHERE id IN (SELECT subject_id FROM answers)`,
    [value],
  );
}
