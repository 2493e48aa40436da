import { nameKey } from '../../../rules/accounts/name.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { MutationLoginArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { startLogin } from './logins.ts';
import { wellFormedName } from './names.ts';
import { passwordMatches } from './passwords.ts';
import { countAttempt } from './throttle.ts';

/** The account with this name and password. Wrong guesses are throttled. */
export async function checkedAccount(context: Context, input: MutationLoginArgs): Promise<PlayerRow> {
  const key = nameKey(wellFormedName(input.name));
  const takeAttemptBack = await countAttempt(context, key, context.address);
  const player = await context.db
    .createQueryBuilder(PlayerRow, 'player')
    .addSelect('player.passwordHash')
    .where('player.nameKey = :key AND NOT player.isGuest', { key })
    .getOne();
  const matches = await passwordMatches(input.password, player?.passwordHash);
  if (!player || !matches) throw new Failure('WRONG_CREDENTIALS');
  await takeAttemptBack();
  return player;
}

export async function login(context: Context, input: MutationLoginArgs): Promise<Player> {
  const player = await checkedAccount(context, input);
  return startLogin(context, input.remember ?? false, () => Promise.resolve(player));
}
