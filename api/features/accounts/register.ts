import type { EntityManager } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { LoginRow } from '../../entities/login.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { MutationRegisterArgs, Player } from '../../generated/schema.ts';
import { isUniqueViolation } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { startLogin } from './logins.ts';
import { allowedName } from './names.ts';
import { checkedHash } from './passwords.ts';
import { checkNotStaffName } from './staff-names.ts';

/** `enrol` runs in the same transaction: if it fails, there is no account. */
export async function register(
  context: Context,
  input: MutationRegisterArgs,
  enrol?: (manager: EntityManager, player: PlayerRow) => Promise<void>,
): Promise<Player> {
  const { db, clock, caller } = context;
  const name = await allowedName(db, input.name);
  await checkNotStaffName(db.manager, name);
  const passwordHash = await checkedHash(context, input.password);
  const account = { name, nameKey: nameKey(name), avatar: input.avatar, isGuest: false, passwordHash };
  try {
    return await startLogin(context, input.remember ?? false, async (manager) => {
      // A guest becomes the account, and so keeps their scores.
      const guest =
        input.keepScores !== false &&
        caller?.isGuest &&
        (await manager.findOne(PlayerRow, {
          where: { id: caller.id, isGuest: true },
          lock: { mode: 'pessimistic_write' },
        }));
      if (guest) await manager.delete(LoginRow, { playerId: guest.id });
      const player = await manager.save(PlayerRow, {
        createdAt: new Date(clock.now()),
        ...(guest || {}),
        ...account,
      });
      await enrol?.(manager, player);
      return player;
    });
  } catch (error) {
    throw isUniqueViolation(error) ? new Failure('NAME_TAKEN') : error;
  }
}
