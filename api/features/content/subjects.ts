import type { EntityManager } from 'typeorm';
import type { Subject } from '../../generated/schema.ts';

type Named = Pick<Subject, 'name' | 'language'>;

// Sorted here, because the two databases collate accents differently.
export const byLanguageAndName = (a: Named, b: Named): number =>
  a.language.localeCompare(b.language) || a.name.localeCompare(b.name, a.language);

export async function playableSubjects(manager: EntityManager): Promise<Subject[]> {
  const subjects = await manager.query<Subject[]>(
    'SELECT id, name, language FROM subjects WHERE EXISTS (SELECT FROM questions WHERE subject_id = subjects.id AND missing_image IS NULL)',
  );
  return subjects.sort(byLanguageAndName);
}
