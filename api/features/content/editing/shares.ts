import { type EntityManager, In, Not } from 'typeorm';
import { PlayerRow } from '../../../entities/player.ts';
import { SubjectShareRow } from '../../../entities/subject.ts';
import type { BankSubject, MutationShareSubjectArgs } from '../../../generated/schema.ts';
import { Failure, invalid } from '../../../platform/errors.ts';
import { isUuid } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import type { Editor } from '../ownership.ts';
import { lockManaged } from './owned-rows.ts';
import { countedOne } from './subjects.ts';

export async function shareSubject(
  { db }: Services,
  editor: Editor,
  { id: subjectId, shares }: MutationShareSubjectArgs,
): Promise<BankSubject> {
  const wanted = new Map(shares.map(({ teacherId, canEdit }) => [teacherId.toLowerCase(), canEdit ?? false]));
  await db.transaction(async (manager) => {
    // Held, so that none loses their role and keeps the subject.
    const staff = await manager.find(PlayerRow, {
      where: { id: In([...wanted.keys()].filter(isUuid)), role: Not('PLAYER') },
      order: { id: 'ASC' },
      lock: { mode: 'pessimistic_read' },
    });
    const { ownerId } = await lockManaged(manager, editor, subjectId);
    if (ownerId === null) throw invalid('id', 'Every teacher can use a subject of the shared bank.');
    if (staff.length < wanted.size)
      throw new Failure('NOT_FOUND', { field: 'shares', message: 'There is no such teacher.' });
    const rows = staff
      .filter(({ id }) => id !== ownerId)
      .map(({ id }) => ({ subjectId, teacherId: id, canEdit: wanted.get(id) }));
    await manager.delete(SubjectShareRow, {
      subjectId,
      teacherId: Not(In(rows.map((row) => row.teacherId))),
    });
    if (rows.length > 0) await manager.upsert(SubjectShareRow, rows, ['subjectId', 'teacherId']);
  });
  return countedOne(db.manager, editor, subjectId);
}

/** For an account that is losing its role. What it shared with others stays shared. */
export async function endSharesWith(manager: EntityManager, teacherId: string): Promise<void> {
  await manager.delete(SubjectShareRow, { teacherId });
}
