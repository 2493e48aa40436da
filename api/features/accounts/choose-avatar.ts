import { PlayerRow } from '../../entities/player.ts';
import type { Avatar, Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';

export async function chooseAvatar({ db }: Services, player: Player, avatar: Avatar): Promise<Player> {
  await db.manager.update(PlayerRow, { id: player.id }, { avatar });
  return { ...player, avatar };
}
