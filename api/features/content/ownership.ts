import type { EntityManager } from 'typeorm';
import type { BankScope, Player } from '../../generated/schema.ts';

/** A teacher or an admin. */
export type Editor = Pick<Player, 'id' | 'role'>;

/** Whose bank an editor adds to: a teacher to their own, an admin to the shared one. */
export const homeOf = ({ id, role }: Editor): string | null => (role === 'ADMIN' ? null : id);

// Conditions on a row with an `owner_id`. Each takes the placeholder of a parameter, such as `$1`.

/** What a teacher may set for a class: the shared bank and their own. With null, the shared bank alone. */
export const usableBy = (teacherId: string): string => `(owner_id IS NULL OR owner_id = ${teacherId})`;

/** What an editor may change, given their `homeOf`. An admin may change everything. */
export const editableFrom = (home: string): string => `(CAST(${home} AS uuid) IS NULL OR owner_id = ${home})`;

/** What an editor may read, given their `homeOf`. */
export const visibleFrom = (home: string): string => `(owner_id IS NULL OR ${editableFrom(home)})`;

const IN_SCOPE = { SHARED: 'owner_id IS NULL', PRIVATE: 'owner_id IS NOT NULL' };

/** A condition on a table's rows, as the arguments of a query builder's `where`. */
export type Condition = [sql: string, parameters: { home: string | null }];

/** What an editor may read, within a scope if one is given. */
export const readable = (editor: Editor, scope?: BankScope | null): Condition => [
  `${visibleFrom(':home')} AND ${scope ? IN_SCOPE[scope] : 'true'}`,
  { home: homeOf(editor) },
];

export const editable = (editor: Editor): Condition => [editableFrom(':home'), { home: homeOf(editor) }];

/** The same condition for questions, which belong to their subject's owner. */
export const bySubject = ([sql, parameters]: Condition): Condition => [
  `subject_id IN (SELECT id FROM subjects WHERE ${sql})`,
  parameters,
];

/**
 * Passes the content of an account that is about to be deleted to the longest-standing other admin. It stays private,
 * and leaves free play so that the admin's own classes do not meet it.
 */
export async function handOverContent(manager: EntityManager, ownerId: string): Promise<void> {
  const [heir] = await manager.query<{ id: string }[]>(
    `SELECT id FROM players WHERE role = 'ADMIN' AND id <> $1 ORDER BY created_at, id LIMIT 1`,
    [ownerId],
  );
  if (!heir) return;
  await manager.query('UPDATE subjects SET in_free_play = false WHERE owner_id = $1', [ownerId]);
  for (const table of ['subjects', 'deleted_subjects', 'phrases', 'imports'])
    await manager.query(`UPDATE ${table} SET owner_id = $2 WHERE owner_id = $1`, [ownerId, heir.id]);
}
