import type { EntityManager } from 'typeorm';
import type { EarnedScore } from '../../entities/score.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';
import type { Unranked } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/own-row.ts';
import { Failure } from '../../platform/errors.ts';
import { whyUnranked } from './typing-result.ts';

const REFUSALS: Record<Unranked, string> = {
  PRACTICE: 'Practice and chants at a shrine are never ranked.',
  TOO_FAST: 'A run that fast cannot be recorded.',
  TOO_MANY_MISTAKES: 'A run with so many mistakes cannot be recorded.',
  ARRIVED_LATE: 'The run arrived too late for its time to be checked.',
};

export async function typingScore(
  manager: EntityManager,
  playerId: string,
  id: string,
): Promise<EarnedScore> {
  const run = await lockOwnRow(manager, TypingRunRow, playerId, id);
  const { level, score, wordsPerMinute, accuracy } = run;
  if (wordsPerMinute === null || accuracy === null) throw new Failure('NOT_FINISHED');
  const why = whyUnranked(run);
  if (why) throw new Failure('NOT_RECORDABLE', { message: REFUSALS[why] });
  return { level, points: score, details: { wordsPerMinute, accuracy } };
}
