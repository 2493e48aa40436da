import type { EntityManager } from 'typeorm';
import { chestLoot } from '../../../rules/detours/chest.ts';
import { countedMs } from '../../../rules/lessons/pace.ts';
import {
  isSameCode,
  isValidGuess,
  outcomeOf,
  SLOWEST_ORDINARY_BOARD_MS,
  winningScore,
} from '../../../rules/mastermind/game.ts';
import { MastermindGameRow } from '../../entities/play.ts';
import type { MastermindGame, MutationGuessMastermindArgs, Player } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { checkNotLeftBehind, finishDetour, lockDetourOf } from '../detours/index.ts';
import { playedMs, readAllowance } from '../pace/index.ts';
import { gameView } from './game-view.ts';

async function countedTime(
  { clock, entropy }: Services,
  manager: EntityManager,
  game: MastermindGameRow,
): Promise<number> {
  const tookMs = await playedMs(manager, game, clock);
  return countedMs(
    tookMs,
    await readAllowance(manager, game.playerId),
    SLOWEST_ORDINARY_BOARD_MS,
    entropy.random,
  );
}

export function guessMastermind(
  services: Services,
  player: Player,
  { gameId, row, guess }: MutationGuessMastermindArgs,
): Promise<MastermindGame> {
  const { db, clock } = services;
  return db.transaction(async (manager) => {
    const chest = await lockDetourOf(manager, player.id, gameId);
    const game = await lockOwnRow(manager, MastermindGameRow, player.id, gameId);
    if (row === game.guesses.length - 1 && isSameCode(guess, game.guesses[row])) return gameView(game, chest);
    if (game.outcome !== 'PLAYING') throw new Failure('GAME_OVER');
    if (chest) checkNotLeftBehind(chest);
    if (row !== game.guesses.length)
      throw new Failure('STALE_TURN', { message: `The next row is ${game.guesses.length}.` });
    if (!isValidGuess(guess, game.colors)) throw new Failure('BAD_GUESS');

    const now = clock.now();
    const guesses = [...game.guesses, guess];
    const outcome = outcomeOf(game.secret, guesses);
    const score =
      outcome === 'WON' && !chest
        ? winningScore(game.level, guesses.length, await countedTime(services, manager, game))
        : 0;
    const guessedAt = new Date(now);
    const finishedAt = outcome === 'PLAYING' ? null : guessedAt;
    const progress = { guesses, outcome, score, guessedAt, finishedAt };
    await manager.update(MastermindGameRow, { id: game.id }, progress);
    const played = { ...game, ...progress };
    if (!chest || outcome === 'PLAYING') return gameView(played, chest);

    const potions = outcome === 'WON' ? chestLoot(chest.battle.state, guesses.length) : [];
    return gameView(played, await finishDetour(manager, chest, { potions, mana: 0 }, now));
  });
}
