import type { EntityManager } from 'typeorm';
import { PlayerRow } from '../../entities/player.ts';
import type { Avatar, Player } from '../../generated/schema.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import type { Services } from '../../platform/services.ts';

export const playerView = ({ id, name, avatar, isGuest, role }: PlayerRow): Player => ({
  id,
  name,
  avatar,
  isGuest,
  role,
});

/** A new game has no row to lock yet, so the player's keeps a double click from starting two. */
export async function lockPlayer(manager: EntityManager, playerId: string): Promise<void> {
  await runPrepared(manager, 'SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE', [playerId]);
}

export async function chooseAvatar({ db }: Services, player: Player, avatar: Avatar): Promise<Player> {
  await db.manager.update(PlayerRow, { id: player.id }, { avatar });
  return { ...player, avatar };
}
