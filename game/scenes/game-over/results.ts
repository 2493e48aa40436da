import { reasonOf } from '../../net/client.ts';
import {
  type BattleFragment,
  FindBattleDocument,
  FindScoreStatusDocument,
  FindTypingResultDocument,
  ReviewBattleDocument,
  type ReviewBattleQuery,
  type ScoreStatus,
  type TypingResultFragment,
} from '../../net/generated/operations.ts';
import type { Shell } from '../../shell/shell.ts';

export type Review = ReviewBattleQuery['battleReview'];

/** Mastermind ends on its own Winner and Loser screens, beside its board. */
export type GameResult = { id: string; isWon: boolean; points: number; status: ScoreStatus } & (
  { game: 'BATTLE'; battle: BattleFragment; review: Review } | { game: 'TYPING'; run: TypingResultFragment }
);

async function fetchResult({ client, router }: Shell): Promise<GameResult | null> {
  const game = router.param('game');
  const id = router.param('id');
  if (!id) return null;
  const { scoreStatus: status } = await client.send(FindScoreStatusDocument, { id });
  if (game === 'TYPING') {
    const run = (await client.send(FindTypingResultDocument, { runId: id })).typingResult;
    return { game, id, status, isWon: run.whyUnranked !== 'TOO_MANY_MISTAKES', points: run.score, run };
  }
  if (game !== 'BATTLE') return null;
  const { battle } = await client.send(FindBattleDocument, { id });
  if (!battle || battle.outcome === 'PLAYING') return null;
  const review = (await client.send(ReviewBattleDocument, { battleId: id })).battleReview;
  return { game, id, status, isWon: battle.outcome === 'WON', points: battle.score, battle, review };
}

/** Null when the address names no finished game of the player's. */
export const loadResult = (shell: Shell): Promise<GameResult | null> =>
  fetchResult(shell).catch((error: unknown) => {
    // Back can lead to the last player's result on a shared laptop, which is no error to show.
    if (reasonOf(error) === null) shell.problem.value = error;
    return null;
  });
