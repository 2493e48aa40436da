import type { PlayerRow } from '../../entities/player.ts';
import type { Player } from '../../generated/schema.ts';

export const playerView = ({ id, name, avatar, isGuest, role }: PlayerRow): Player => ({
  id,
  name,
  avatar,
  isGuest,
  role,
});
