import type { EntityManager } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { PlayerRow } from '../../entities/player.ts';
import { isUniqueViolation } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { checkedHash, resetPassword, takeNameFromGuests, wellFormedName } from '../accounts/index.ts';

export interface Credentials {
  name: string;
  password: string;
}

type NewAdmin = Omit<PlayerRow, 'id'>;

export const hasAdmin = (manager: EntityManager): Promise<boolean> =>
  manager.existsBy(PlayerRow, { role: 'ADMIN' });

/** Apart from saving, since hashing is too slow to do inside a transaction. */
export async function prepareAdmin(services: Services, credentials: Credentials): Promise<NewAdmin> {
  const name = wellFormedName(credentials.name);
  return {
    name,
    nameKey: nameKey(name),
    avatar: 'STUDIOUS_WOMAN',
    isGuest: false,
    role: 'ADMIN',
    passwordHash: await checkedHash(services, credentials.password),
    createdAt: new Date(services.clock.now()),
  };
}

/** Always a new account: whoever already has the name may be a pupil. */
export async function saveAdmin(manager: EntityManager, admin: NewAdmin): Promise<PlayerRow> {
  try {
    const saved = await manager.save(PlayerRow, admin);
    await takeNameFromGuests(manager, saved.name);
    return saved;
  } catch (error) {
    throw isUniqueViolation(error) ? new Failure('NAME_TAKEN') : error;
  }
}

export async function createAdmin(services: Services, credentials: Credentials): Promise<void> {
  await saveAdmin(services.db.manager, await prepareAdmin(services, credentials));
}

export async function resetAdminPassword(services: Services, { name, password }: Credentials): Promise<void> {
  const admins = await services.db.manager.find(PlayerRow, {
    where: { role: 'ADMIN' },
    order: { nameKey: 'ASC' },
  });
  const admin = admins.find((one) => one.nameKey === nameKey(name));
  if (!admin) {
    const names = admins.map((one) => one.name).join(', ') || 'none';
    throw new Failure('NOT_FOUND', { message: `No admin has that name. The admins are: ${names}.` });
  }
  await resetPassword(services, admin, password);
}
