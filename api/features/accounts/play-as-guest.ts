import { nameKey } from '../../../rules/accounts/name.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { MutationPlayAsGuestArgs, Player } from '../../generated/schema.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { startLogin } from './logins.ts';
import { allowedName } from './names.ts';
import { checkNotStaffName } from './staff-names.ts';

export async function playAsGuest(context: Context, input: MutationPlayAsGuestArgs): Promise<Player> {
  const { db, clock, caller } = context;
  const name = await allowedName(db, input.name);
  await checkNotStaffName(db.manager, name);
  const guest = {
    name,
    nameKey: nameKey(name),
    avatar: input.avatar ?? null,
    role: 'PLAYER' as const,
    isGuest: true,
    createdAt: new Date(clock.now()),
  };
  // On a shared laptop, another name is another person.
  const isSame = caller?.isGuest && nameKey(caller.name) === nameKey(name);
  // A guest cannot sign in again, so their login starts afresh with each game and does not end in one.
  return startLogin(context, false, async (manager) => {
    const where = { id: caller?.id, isGuest: true };
    const same = isSame && (await manager.findOne(PlayerRow, { where, lock: { mode: 'for_no_key_update' } }));
    return manager.save(PlayerRow, same ? { ...same, avatar: guest.avatar ?? same.avatar } : guest);
  });
}
