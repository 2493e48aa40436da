import { IsNull } from 'typeorm';
import { feedbackFor } from '../../../rules/mastermind/code.ts';
import { MASTERMIND_LEVELS } from '../../../rules/mastermind/game.ts';
import { MastermindGameRow } from '../../entities/play.ts';
import type { MastermindGame, Player } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/rows.ts';
import type { Services } from '../../platform/services.ts';
import { detourView, lockDetourOf, type StoredDetour } from '../detours/index.ts';

export function gameView(
  { id, outcome, level, colors, guesses, secret, score, day, assignmentId }: MastermindGameRow,
  chest: StoredDetour | null = null,
): MastermindGame {
  const { hintPerPeg } = MASTERMIND_LEVELS[level];
  const rows = guesses.map((guess) => ({ guess, ...feedbackFor(secret, guess, hintPerPeg) }));
  const detour = chest && detourView(chest);
  return {
    id,
    outcome,
    level,
    colors,
    rows,
    score,
    day,
    assignmentId,
    detour,
    secret: outcome === 'PLAYING' ? null : secret,
  };
}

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
