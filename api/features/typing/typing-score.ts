import type { EntityManager } from 'typeorm';
import { TypingRunRow } from '../../entities/typing-run.ts';
import { lockOwnRow } from '../../platform/database/own-row.ts';
import { Failure } from '../../platform/errors.ts';
import type { EarnedScore } from '../ranking/earned-score.ts';

export async function typingScore(
  manager: EntityManager,
  playerId: string,
  id: string,
): Promise<EarnedScore> {
  const { level, score, recordable, wordsPerMinute, accuracy, isDetour, isPractice } = await lockOwnRow(
    manager,
    TypingRunRow,
    playerId,
    id,
  );
  if (wordsPerMinute === null || accuracy === null) throw new Failure('NOT_FINISHED');
  if (isDetour) throw new Failure('NOT_RECORDABLE', { message: 'A chant at a shrine is not ranked.' });
  if (isPractice) throw new Failure('NOT_RECORDABLE', { message: 'Practice is never ranked.' });
  if (!recordable) throw new Failure('NOT_RECORDABLE', { message: 'A run that fast cannot be recorded.' });
  return { level, points: score, details: { wordsPerMinute, accuracy } };
}
