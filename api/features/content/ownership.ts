import type { EntityManager, EntityTarget } from 'typeorm';
import type { ImportableRow } from '../../entities/import.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import type { BankScope, Player } from '../../generated/schema.ts';
import { idSlices, type Rows, rowsOf } from './bulk.ts';
import { SHOWN, SUBJECT_SHOWN } from './shown.ts';

/** A teacher or an admin. */
export type Editor = Pick<Player, 'id' | 'role'>;

/** Whose bank an editor adds to: a teacher to their own, an admin to the shared one. */
export const homeOf = ({ id, role }: Editor): string | null => (role === 'ADMIN' ? null : id);

/** A teacher's new subject may be an exam, so pupils meet it only in assignments until the teacher opens it. */
export const startsInFreePlay = (ownerId: string | null): boolean => ownerId === null;

// Conditions on a row with an `owner_id`. Each takes the placeholder of a parameter, such as `$1`. Only a subject's id is
// ever among the shares, so for a phrase they come down to its owner.

/** The shared bank and a teacher's own. With null, the shared bank alone. */
export const usableBy = (teacherId: string): string => `(owner_id IS NULL OR owner_id = ${teacherId})`;

const sharedWith = (teacherId: string, which = 'true'): string =>
  `id IN (SELECT subject_id FROM subject_shares WHERE teacher_id = ${teacherId} AND ${which})`;

/** What an editor may rename, open, share or delete, given their `homeOf`. For an admin, everything. */
export const managedFrom = (home: string): string => `(CAST(${home} AS uuid) IS NULL OR owner_id = ${home})`;

/** What an editor may write in, given their `homeOf`. */
export const editableFrom = (home: string): string =>
  `(${managedFrom(home)} OR ${sharedWith(home, 'can_edit')})`;

/** What an editor may read, copy and set, given their `homeOf`. */
export const visibleFrom = (home: string): string =>
  `(owner_id IS NULL OR ${managedFrom(home)} OR ${sharedWith(home)})`;

const IN_SCOPE: Record<BankScope, string> = {
  SHARED: 'owner_id IS NULL',
  PRIVATE: `owner_id IS NOT NULL AND ${managedFrom(':home')}`,
  COLLEAGUES: sharedWith(':home'),
};

/** A condition on a table's rows, as the arguments of a query builder's `where`. */
export type Condition = [sql: string, parameters: { home: string | null }];

/** What an editor may read, within a scope if one is given. */
export const readable = (editor: Editor, scope?: BankScope | null): Condition => [
  scope ? IN_SCOPE[scope] : visibleFrom(':home'),
  { home: homeOf(editor) },
];

export const editable = (editor: Editor): Condition => [editableFrom(':home'), { home: homeOf(editor) }];

export const managed = (editor: Editor): Condition => [managedFrom(':home'), { home: homeOf(editor) }];

/** A condition on owners as one on a table's rows, less any that do not show. A question's owner is its subject's. */
export function shownIn(table: EntityTarget<ImportableRow>, [sql, parameters]: Condition): Condition {
  const subject = `${sql} AND ${SUBJECT_SHOWN}`;
  if (table === SubjectRow) return [subject, parameters];
  const owned = table === QuestionRow ? `subject_id IN (SELECT id FROM subjects WHERE ${subject})` : sql;
  return [`${owned} AND ${SHOWN}`, parameters];
}

export const shownRows = <Row extends ImportableRow>(
  manager: EntityManager,
  table: EntityTarget<Row>,
  owners: Condition = ['true', { home: null }],
): Rows<Row> => rowsOf(manager, table, ...shownIn(table, owners));

export const ownedBy = (ownerId: string | null): Condition => [
  'owner_id IS NOT DISTINCT FROM CAST(:home AS uuid)',
  { home: ownerId },
];

/** Those of one bank, newest first. */
export const subjectsOf = (manager: EntityManager, ownerId: string | null): Promise<SubjectRow[]> =>
  shownRows(manager, SubjectRow, ownedBy(ownerId)).orderBy('content.sequence', 'DESC').getMany();

async function heirOf(manager: EntityManager, ownerId: string): Promise<string | undefined> {
  const [heir] = await manager.query<{ id: string }[]>(
    `SELECT id FROM players WHERE role = 'ADMIN' AND id <> $1 ORDER BY created_at, id LIMIT 1`,
    [ownerId],
  );
  return heir?.id;
}

/**
 * Passes the content of an account that is about to be deleted to the longest-standing other admin. It stays private,
 * and leaves free play so that the admin's own classes do not meet it.
 */
export async function handOverContent(manager: EntityManager, ownerId: string): Promise<void> {
  const heirId = await heirOf(manager, ownerId);
  if (!heirId) return;
  await manager.query('UPDATE subjects SET in_free_play = false WHERE owner_id = $1', [ownerId]);
  for (const table of ['subjects', 'deleted_subjects', 'phrases', 'imports'])
    await manager.query(`UPDATE ${table} SET owner_id = $2 WHERE owner_id = $1`, [ownerId, heirId]);
}

/** Goes before `handOverContent`'s transaction, since phrases come by the thousand and each names its owner. */
export async function handOverPhrases(manager: EntityManager, ownerId: string): Promise<void> {
  const heirId = (await manager.existsBy(PhraseRow, { ownerId })) && (await heirOf(manager, ownerId));
  if (!heirId) return;
  for await (const ids of idSlices(rowsOf(manager, PhraseRow, 'owner_id = :ownerId', { ownerId })))
    await manager.query('UPDATE phrases SET owner_id = $2 WHERE id = ANY($1::uuid[])', [ids, heirId]);
}
