import type { EntityManager } from 'typeorm';
import type { AssignmentRow } from '../../entities/assignment.ts';
import { teachersOfPupil } from '../../entities/class.ts';
import type { Subject } from '../../generated/schema.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { type Editor, homeOf, visibleFrom } from './ownership.ts';
import { PLAYABLE, SUBJECT_SHOWN } from './shown.ts';

type Named = Pick<Subject, 'name' | 'language'>;

// Sorted here, because the two databases collate accents differently.
export const byLanguageAndName = (a: Named, b: Named): number =>
  a.language.localeCompare(b.language) || a.name.localeCompare(b.name, a.language);

async function withQuestions(
  manager: EntityManager,
  condition: string,
  id: string | null,
): Promise<Subject[]> {
  const subjects = await runPrepared<Subject>(
    manager,
    `SELECT id, name, language FROM subjects
     WHERE (${condition}) AND ${SUBJECT_SHOWN}
       AND EXISTS (SELECT FROM questions WHERE subject_id = subjects.id AND ${PLAYABLE} OFFSET 0)`,
    [id],
  );
  return subjects.sort(byLanguageAndName);
}

/** For free play: the shared subjects, those of the player's teachers, and their own. Null is a visitor. */
export const playableSubjects = (manager: EntityManager, playerId: string | null): Promise<Subject[]> =>
  withQuestions(
    manager,
    `owner_id = $1 OR in_free_play AND (owner_id IS NULL OR owner_id IN ${teachersOfPupil('$1')})`,
    playerId,
  );

/** For an assignment: those that the editor may read, in free play or not. */
export const usableSubjects = (manager: EntityManager, editor: Editor): Promise<Subject[]> =>
  withQuestions(manager, visibleFrom('$1'), homeOf(editor));

/** The names that anyone may read, as on a public ranking. */
export async function sharedNames(manager: EntityManager, subjects: Subject[]): Promise<string[]> {
  const shared = await manager.query<{ id: string }[]>(
    'SELECT id FROM subjects WHERE owner_id IS NULL AND id = ANY($1::uuid[])',
    [subjects.map(({ id }) => id)],
  );
  return subjects.filter(({ id }) => shared.some((row) => row.id === id)).map(({ name }) => name);
}

/** Those that can still be played. They were checked when they were set, so a class keeps them if it changes hands. */
export const assignedSubjects = (manager: EntityManager, { id }: AssignmentRow): Promise<Subject[]> =>
  withQuestions(
    manager,
    '(SELECT subject_ids FROM assignments WHERE assignments.id = $1) ? subjects.id::text',
    id,
  );

/** The same for two subjects that one owner cannot both have. */
export const subjectIdentity = (name: string, language: string): string =>
  `${language} ${name.normalize('NFC').toLowerCase()}`;
