import { nameKey } from '../../../rules/accounts/name.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { Player } from '../../generated/schema.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { startLogin } from './logins.ts';
import { allowedName } from './names.ts';
import { checkNotStaffName } from './staff-names.ts';

export async function playAsGuest(context: Context, typedName: string): Promise<Player> {
  const { db, clock, caller } = context;
  const name = await allowedName(db, typedName);
  await checkNotStaffName(db.manager, name);
  // On a shared laptop, another name is another person.
  if (caller?.isGuest && nameKey(caller.name) === nameKey(name)) return caller;
  const guest = {
    name,
    nameKey: nameKey(name),
    avatar: null,
    role: 'PLAYER' as const,
    isGuest: true,
    createdAt: new Date(clock.now()),
  };
  return startLogin(context, false, (manager) => manager.save(PlayerRow, guest));
}
