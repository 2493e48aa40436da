import type { EntityManager } from 'typeorm';
import { type EarnedScore, RemovedScoreRow, ScoreRow } from '../../entities/score.ts';
import type { Game, MutationRecordScoreArgs, Player, Score } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { battleScore } from '../battle/index.ts';
import { mastermindScore } from '../mastermind/index.ts';
import { typingScore } from '../typing/index.ts';
import { ALL_TIME } from './board.ts';
import { lockBoards, readKeptBoard, settleBoards } from './keep-boards.ts';
import { placeScore } from './kept-standings.ts';

/** Each locks the player's game, and refuses one that cannot be ranked. */
const SCORERS: Record<Game, (manager: EntityManager, playerId: string, id: string) => Promise<EarnedScore>> =
  {
    BATTLE: battleScore,
    TYPING: typingScore,
    MASTERMIND: mastermindScore,
  };

const removed = (): Failure => new Failure('NOT_RECORDABLE', { message: 'An admin has removed this score.' });

export async function recordScore(
  { db, clock, ticket }: Context,
  player: Player,
  { game, id }: MutationRecordScoreArgs,
): Promise<Score> {
  const row = await db.transaction(async (manager) => {
    const earned = await SCORERS[game](manager, player.id, id);
    const now = clock.now();
    const play = { game, playId: id };
    // The lock waits for a removal that is under way, so that the next lines see it.
    await lockBoards(manager);
    const recorded = await manager.findOneBy(ScoreRow, play);
    if (await manager.existsBy(RemovedScoreRow, { playerId: player.id, playId: id })) throw removed();
    const saved =
      recorded ??
      (await manager.save(ScoreRow, { ...play, ...earned, playerId: player.id, recordedAt: new Date(now) }));
    await settleBoards(manager);
    return saved;
  });
  const board = { game, level: row.level, endless: row.endless, since: ALL_TIME };
  const score = await readKeptBoard({ db, ticket }, board, clock.now(), (manager, boardId) =>
    placeScore(manager, boardId, row.id),
  );
  if (!score) throw removed();
  return { ...score, playerName: score.wholeName };
}
