import type { Client } from '../../net/client.ts';
import { FindBattleDocument } from '../../net/generated/operations.ts';
import type { PlayableGame } from '../../ui/playable-games.ts';

/** How a finished game went. */
export interface GameResult {
  isWon: boolean;
  points: number;
  monsters?: { beaten: number; count: number; lastLook: string };
}

/** Each gives null for a game that is not finished. */
export const RESULT_OF: Record<PlayableGame, (client: Client, id: string) => Promise<GameResult | null>> = {
  async BATTLE(client, id) {
    const { battle } = await client.send(FindBattleDocument, { id });
    if (!battle || battle.outcome === 'PLAYING') return null;
    return {
      isWon: battle.outcome === 'WON',
      points: battle.score,
      monsters: { beaten: battle.monstersBeaten, count: battle.monsterCount, lastLook: battle.monster.look },
    };
  },
};
