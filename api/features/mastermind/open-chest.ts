import { CHESTS } from '../../../rules/detours/chest.ts';
import { drawCode } from '../../../rules/mastermind/game.ts';
import { MastermindGameRow } from '../../entities/play.ts';
import type { MastermindGame, MutationOpenChestArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { chestRefusal, insertDetour, lockGap } from '../detours/index.ts';
import { gameView } from './game-view.ts';
import { emptyBoard } from './start-mastermind.ts';

export function openChest(
  { db, clock, entropy }: Services,
  player: Player,
  input: MutationOpenChestArgs,
): Promise<MastermindGame> {
  return db.transaction(async (manager) => {
    const gap = await lockGap(manager, player.id, input);
    const { taken } = gap;
    if (taken?.kind === 'CHEST')
      return gameView(await manager.findOneByOrFail(MastermindGameRow, { id: taken.playId }), {
        ...gap,
        taken,
      });
    const refusal = chestRefusal(gap);
    if (refusal) throw new Failure(refusal);

    const level = CHESTS[gap.battle.state.level].board;
    const game = await manager.save(MastermindGameRow, {
      ...emptyBoard(player, clock),
      ...drawCode(level, entropy.random),
      level,
      day: null,
      isDetour: true,
    });
    return gameView(game, await insertDetour(manager, gap, 'CHEST', game.id));
  });
}
