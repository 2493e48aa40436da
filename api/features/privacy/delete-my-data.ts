import type { Player } from '../../generated/schema.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { checkedAccount } from '../accounts/index.ts';
import { deletePlayer } from '../players/index.ts';

/** Laptops are shared, so being signed in is not enough to delete an account. */
export async function deleteMyData(context: Context, player: Player, password: string): Promise<string> {
  if (!player.isGuest) await checkedAccount(context, { name: player.name, password });
  await deletePlayer(context, player.id);
  context.cookie.set('', 0);
  context.caller = null;
  return player.id;
}
