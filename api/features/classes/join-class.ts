import { type EntityManager, IsNull } from 'typeorm';
import { ClassMemberRow, ClassRow } from '../../entities/class.ts';
import type {
  ClassInvitation,
  JoinedClass,
  MutationRegisterInClassArgs,
  Player,
} from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { classTopic } from '../../platform/push/topics.ts';
import { register } from '../accounts/index.ts';
import { findByCode } from './find-by-code.ts';
import { anyAvatar, checkRoom } from './new-pupils.ts';
import { joinedClasses } from './read-classes.ts';

/** The class is read again under a lock: it may have closed, filled or changed its code since it was found. */
async function admit(
  manager: EntityManager,
  { id, code }: ClassRow,
  playerId: string,
  now: number,
): Promise<void> {
  const found = await manager.findOne(ClassRow, {
    where: { id, code, archivedAt: IsNull() },
    lock: { mode: 'for_no_key_update' },
  });
  if (!found) throw new Failure('CLASS_CODE_UNKNOWN');
  if (await manager.existsBy(ClassMemberRow, { classId: id, playerId })) return;
  if (!found.isOpen) throw new Failure('CLASS_CLOSED');
  await checkRoom(manager, id, 1);
  await manager.insert(ClassMemberRow, { classId: id, playerId, joinedAt: new Date(now), isAdmitted: false });
}

export async function classInvitation(context: Context, code: string): Promise<ClassInvitation> {
  const { id, name, isOpen } = await findByCode(context, code);
  const { caller, db } = context;
  const isMember =
    caller !== null && (await db.manager.existsBy(ClassMemberRow, { classId: id, playerId: caller.id }));
  if (!isOpen && !isMember) throw new Failure('CLASS_CLOSED');
  return { name, isMember };
}

export async function joinClass(context: Context, caller: Player, code: string): Promise<JoinedClass> {
  const found = await findByCode(context, code);
  context.outbox.add(classTopic(found.id));
  return context.db.transaction(async (manager) => {
    await admit(manager, found, caller.id, context.clock.now());
    return (await joinedClasses(manager, caller.id)).find(({ id }) => id === found.id) as JoinedClass;
  });
}

/** The code is the teacher's permission, so this works while public registration is closed. */
export async function registerInClass(
  context: Context,
  { code, ...account }: MutationRegisterInClassArgs,
): Promise<Player> {
  const found = await findByCode(context, code);
  if (!found.isOpen) throw new Failure('CLASS_CLOSED');
  context.outbox.add(classTopic(found.id));
  return register(context, { ...account, avatar: anyAvatar(context.entropy) }, (manager, { id }) =>
    admit(manager, found, id, context.clock.now()),
  );
}
