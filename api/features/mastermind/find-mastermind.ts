import { IsNull } from 'typeorm';
import { MastermindGameRow } from '../../entities/mastermind-game.ts';
import type { MastermindGame, Player } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/own-row.ts';
import type { Services } from '../../platform/services.ts';
import { lockDetourOf } from '../detours/index.ts';
import { gameView } from './game-view.ts';

export async function findMastermind(
  { db }: Services,
  player: Player,
  id?: string | null,
): Promise<MastermindGame | null> {
  if (id != null)
    return db.transaction(async (manager) => {
      const chest = await lockDetourOf(manager, player.id, id);
      return gameView(await lockOwnRow(manager, MastermindGameRow, player.id, id), chest);
    });
  const latest = await db.manager.findOne(MastermindGameRow, {
    where: { playerId: player.id, day: IsNull(), assignmentId: IsNull(), isDetour: false },
    order: { sequence: 'DESC' },
  });
  return latest?.outcome === 'PLAYING' ? gameView(latest) : null;
}
