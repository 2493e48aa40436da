import { type EntityManager, MoreThan, MoreThanOrEqual } from 'typeorm';
import { mostMissedKeys, speedOverTime } from '../../../rules/typing/analysis.ts';
import { lettersOf } from '../../../rules/typing/letters.ts';
import { flawOf, LEAST_ACCURACY, markKeystrokes } from '../../../rules/typing/run.ts';
import { TypingRunRow } from '../../entities/play.ts';
import type { EarnedScore } from '../../entities/score.ts';
import type { Player, TypingResult, Unranked } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';

/** The highest-scoring recordable run among those that match; the oldest of equals. */
export const bestRun = (
  manager: EntityManager,
  among: Partial<Pick<TypingRunRow, 'level' | 'text'>> & { playerId: string },
): Promise<TypingRunRow | null> =>
  manager.findOne(TypingRunRow, {
    // Older runs were stored as recordable however they were typed.
    where: { ...among, recordable: true, score: MoreThan(0), accuracy: MoreThanOrEqual(LEAST_ACCURACY) },
    order: { score: 'DESC', sequence: 'ASC' },
  });

/** Null for a finished run that can be recorded. */
export function whyUnranked(run: TypingRunRow): Unranked | null {
  const { text, keystrokes, score, wordsPerMinute, accuracy } = run;
  if (run.isDetour || run.isPractice || run.isRace) return 'PRACTICE';
  if (run.isLate) return 'ARRIVED_LATE';
  const marks = markKeystrokes(lettersOf(text), keystrokes ?? []);
  return flawOf(marks, { score, wordsPerMinute: wordsPerMinute ?? 0, accuracy: accuracy ?? 0 });
}

export async function resultView(manager: EntityManager, run: TypingRunRow): Promise<TypingResult> {
  const { playerId, level, score, keystrokes, durationMs, wordsPerMinute, accuracy } = run;
  if (!keystrokes || durationMs === null || wordsPerMinute === null || accuracy === null)
    throw new Failure('NOT_FINISHED');
  const marks = markKeystrokes(lettersOf(run.text), keystrokes);
  const best = await bestRun(manager, { playerId, level });
  const why = whyUnranked(run);
  return {
    runId: run.id,
    assignmentId: run.assignmentId,
    level,
    score,
    wordsPerMinute,
    accuracy,
    recordable: why === null,
    whyUnranked: why,
    isPractice: run.isPractice,
    durationMs,
    speedOverTime: speedOverTime(marks, durationMs),
    missedKeys: mostMissedKeys(marks),
    personalBest: best && { runId: best.id, score: best.score, wordsPerMinute: best.wordsPerMinute ?? 0 },
  };
}

export const findTypingResult = ({ db }: Services, player: Player, runId: string): Promise<TypingResult> =>
  db.transaction(async (manager) =>
    resultView(manager, await lockOwnRow(manager, TypingRunRow, player.id, runId)),
  );

const REFUSALS: Record<Unranked, string> = {
  PRACTICE: 'Practice, races and chants at a shrine are never ranked.',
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
