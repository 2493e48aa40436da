import type { EntityManager } from 'typeorm';
import { mostMissedKeys, speedOverTime } from '../../../rules/typing/analysis.ts';
import { lettersOf } from '../../../rules/typing/letters.ts';
import { flawOf, markKeystrokes } from '../../../rules/typing/run.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';
import type { Player, TypingResult, Unranked } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/own-row.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { bestRun } from './best-run.ts';

/** Null for a finished run that can be recorded. */
export function whyUnranked(run: TypingRunRow): Unranked | null {
  const { text, keystrokes, score, wordsPerMinute, accuracy } = run;
  if (run.isDetour || run.isPractice) return 'PRACTICE';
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
