import { SettingRow } from '../../entities/setting.ts';
import type { MutationSetUpAdminArgs, Player } from '../../generated/schema.ts';
import { whileMigrating } from '../../platform/database/migrate.ts';
import { Failure } from '../../platform/errors.ts';
import { type Context, requirePrivateLine } from '../../platform/graphql/context.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { startLogin } from '../accounts/index.ts';
import { type Credentials, hasAdmin, prepareAdmin, saveAdmin } from './admin-account.ts';

const SETTING = 'setUpToken';

/** Does nothing once there is an admin, so a start never undoes a later change to that account. */
export async function ensureFirstAdmin(services: Services, credentials: Credentials): Promise<void> {
  if (await hasAdmin(services.db.manager)) return;
  const admin = await prepareAdmin(services, credentials);
  await whileMigrating(services.db, async (manager) => {
    if (!(await hasAdmin(manager))) await saveAdmin(manager, admin);
  });
}

/** A token that replaces any earlier one, or null when there is an admin already. */
export async function issueSetUpToken({ db, entropy }: Services): Promise<string | null> {
  if (await hasAdmin(db.manager)) {
    await db.manager.delete(SettingRow, { name: SETTING });
    return null;
  }
  const token = entropy.bytes(16).toString('hex');
  await db.manager.upsert(SettingRow, { name: SETTING, value: { hash: sha256(token) } }, ['name']);
  return token;
}

export async function setUpAdmin(context: Context, input: MutationSetUpAdminArgs): Promise<Player> {
  requirePrivateLine(context);
  const link = { name: SETTING, hash: sha256(input.token) };
  const isLink = `name = :name AND value ->> 'hash' = :hash`;
  if (!(await context.db.createQueryBuilder(SettingRow, 'setting').where(isLink, link).getExists()))
    throw new Failure('SET_UP_LINK_SPENT');
  const admin = await prepareAdmin(context, input);
  return startLogin(context, input.remember ?? false, async (manager) => {
    // Of two requests sent together, only one deletes the row.
    const spent = await manager.createQueryBuilder().delete().from(SettingRow).where(isLink, link).execute();
    if (!spent.affected || (await hasAdmin(manager))) throw new Failure('SET_UP_LINK_SPENT');
    return saveAdmin(manager, admin);
  });
}
