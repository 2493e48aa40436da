import { type EntityManager, Not } from 'typeorm';
import { LoginRow } from '../../entities/login.ts';
import { PlayerRow } from '../../entities/player.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { checkedHash } from './passwords.ts';
import { forgetAttempts } from './throttle.ts';

/** Whoever forgot a password has usually locked their name by guessing, so the lock goes too. */
export async function storePassword(
  manager: EntityManager,
  { id, nameKey }: PlayerRow,
  password: { passwordHash: string; hasCardPassword: boolean },
  keptLogin?: string,
): Promise<void> {
  await manager.update(PlayerRow, { id }, password);
  await manager.delete(LoginRow, { playerId: id, ...(keptLogin && { tokenHash: Not(sha256(keptLogin)) }) });
  await forgetAttempts(manager, nameKey);
}

export async function resetPassword(services: Services, player: PlayerRow, password: string): Promise<void> {
  const passwordHash = await checkedHash(services, password);
  await services.db.transaction((manager) =>
    storePassword(manager, player, { passwordHash, hasCardPassword: false }),
  );
}
