import { LoginRow } from '../../entities/login.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { Services } from '../../platform/services.ts';
import { checkedHash } from './passwords.ts';
import { forgetAttempts } from './throttle.ts';

/** Whoever forgot a password has usually locked their name by guessing, so the lock goes too. */
export async function resetPassword(
  services: Services,
  { id, nameKey }: PlayerRow,
  password: string,
): Promise<void> {
  const passwordHash = await checkedHash(services, password);
  await services.db.transaction(async (manager) => {
    await manager.update(PlayerRow, { id }, { passwordHash, hasCardPassword: false });
    await manager.delete(LoginRow, { playerId: id });
    await forgetAttempts(manager, nameKey);
  });
}
