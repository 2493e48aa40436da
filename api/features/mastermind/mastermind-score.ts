import type { EntityManager } from 'typeorm';
import { winningScore } from '../../../rules/mastermind/game.ts';
import { MastermindGameRow } from '../../entities/play.ts';
import type { EarnedScore } from '../../entities/score.ts';
import { lockOwnRow } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';

export async function mastermindScore(
  manager: EntityManager,
  playerId: string,
  id: string,
): Promise<EarnedScore> {
  const { outcome, level, score, guesses, day, isDetour } = await lockOwnRow(
    manager,
    MastermindGameRow,
    playerId,
    id,
  );
  if (outcome === 'PLAYING') throw new Failure('NOT_FINISHED');
  if (outcome === 'LOST') throw new Failure('NOT_RECORDABLE', { message: 'A lost game scores nothing.' });
  if (day) throw new Failure('NOT_RECORDABLE', { message: 'The daily code is not ranked.' });
  if (isDetour) throw new Failure('NOT_RECORDABLE', { message: 'A rune chest is not ranked.' });
  const speedPoints = score - winningScore(level, guesses.length, Infinity);
  return { level, points: score, speedPoints, details: { guesses: guesses.length } };
}
