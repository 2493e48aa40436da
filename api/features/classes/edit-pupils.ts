import { type EntityManager, In } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { ClassMemberRow } from '../../entities/class.ts';
import { PlayerRow } from '../../entities/player.ts';
import type {
  Class,
  MutationRemovePupilArgs,
  MutationResetPupilPasswordsArgs,
  MutationUpdatePupilArgs,
  Player,
  SignInCard,
} from '../../generated/schema.ts';
import { isUniqueViolation } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { allowedName, storePassword } from '../accounts/index.ts';
import { withCardPasswords } from './new-pupils.ts';
import { ownClass } from './own-class.ts';
import { classView } from './read-classes.ts';
import { accountsInCare } from './school-accounts.ts';

async function checkMembers(manager: EntityManager, classId: string, ids: string[]): Promise<void> {
  const found = ids.every(isUuid) && (await manager.countBy(ClassMemberRow, { classId, playerId: In(ids) }));
  if (found !== ids.length) throw new Failure('NOT_FOUND', { message: 'The class has no such pupil.' });
}

/** Holds the accounts, so that none is promoted between this check and the change. */
async function lockPupilAccounts(
  manager: EntityManager,
  caller: Player,
  classId: string,
  ids: string[],
): Promise<PlayerRow[]> {
  const inCare = await accountsInCare(manager, caller, classId);
  await checkMembers(manager, classId, ids);
  const accounts = await manager.find(PlayerRow, {
    where: { id: In(ids) },
    order: { id: 'ASC' },
    lock: { mode: 'for_no_key_update' },
  });
  if (accounts.some(({ role }) => role !== 'PLAYER')) throw new Failure('PUPIL_IS_STAFF');
  if (ids.some((id) => !inCare.includes(id))) throw new Failure('ACCOUNT_NOT_IN_CARE');
  return accounts;
}

export async function updatePupil(
  { db }: Services,
  caller: Player,
  input: MutationUpdatePupilArgs,
): Promise<Class> {
  const { classId, playerId } = input;
  const schoolClass = await ownClass(db.manager, caller, classId);
  const name = typeof input.name === 'string' ? await allowedName(db, input.name) : null;
  const needs = {
    timeAllowance: input.timeAllowance ?? undefined,
    speedBonus: input.speedBonus ?? undefined,
    readsTranscripts: input.readsTranscripts ?? undefined,
  };
  try {
    return await db.transaction(async (manager) => {
      await checkMembers(manager, classId, [playerId]);
      if (name) {
        await lockPupilAccounts(manager, caller, classId, [playerId]);
        await manager.update(PlayerRow, { id: playerId }, { name, nameKey: nameKey(name), isListed: true });
      }
      if (Object.values(needs).some((value) => value !== undefined))
        await manager.update(ClassMemberRow, { classId, playerId }, needs);
      return classView(manager, schoolClass);
    });
  } catch (error) {
    throw isUniqueViolation(error) ? new Failure('NAME_TAKEN') : error;
  }
}

export async function resetPupilPasswords(
  services: Services,
  caller: Player,
  { classId, playerIds, locale }: MutationResetPupilPasswordsArgs,
): Promise<SignInCard[]> {
  const ids = [...new Set(playerIds)];
  const lockAccounts = (manager: EntityManager): Promise<PlayerRow[]> =>
    lockPupilAccounts(manager, caller, classId, ids);
  // The manager's own transaction, which is over before the hashing.
  const accounts = await services.db.manager.transaction(lockAccounts);
  const cards = await withCardPasswords(services, accounts, locale);
  await services.db.transaction(async (manager) => {
    // Again, since hashing takes long enough for a promotion.
    await lockAccounts(manager);
    for (const card of cards)
      await storePassword(manager, card, { passwordHash: card.passwordHash, hasCardPassword: true });
  });
  return cards
    .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .map(({ id, name, password }) => ({ playerId: id, name, password }));
}

export async function removePupil(
  { db }: Services,
  caller: Player,
  { classId, playerId }: MutationRemovePupilArgs,
): Promise<Class> {
  const schoolClass = await ownClass(db.manager, caller, classId);
  await checkMembers(db.manager, classId, [playerId]);
  await db.manager.delete(ClassMemberRow, { classId, playerId });
  return classView(db.manager, schoolClass);
}
