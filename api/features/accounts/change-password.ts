import type { MutationChangePasswordArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { checkedAccount, lockChecked } from './login.ts';
import { checkedHash } from './passwords.ts';
import { storePassword } from './reset-password.ts';

/** Laptops are shared, so being signed in is not enough. Guesses count with those made at sign-in. */
export async function changePassword(
  context: Context,
  { name }: Player,
  { oldPassword, password }: MutationChangePasswordArgs,
): Promise<boolean> {
  const wrong = new Failure('WRONG_PASSWORD');
  const account = await checkedAccount(context, { name, password: oldPassword }, wrong);
  // The same password would still be the one on the card.
  if (password.normalize('NFKC') === oldPassword.normalize('NFKC')) throw new Failure('PASSWORD_UNCHANGED');
  const passwordHash = await checkedHash(context, password);
  await context.db.transaction(async (manager) => {
    if (!(await lockChecked(manager, account))) throw wrong;
    await storePassword(manager, account, { passwordHash, hasCardPassword: false }, context.cookie.token);
  });
  return true;
}
