import type { EntityManager } from 'typeorm';
import { mostMissedKeys, speedOverTime } from '../../../rules/typing/analysis.ts';
import { lettersOf } from '../../../rules/typing/letters.ts';
import { markKeystrokes } from '../../../rules/typing/run.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';
import type { Player, TypingResult } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/own-row.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { bestRun } from './best-run.ts';

export async function resultView(manager: EntityManager, run: TypingRunRow): Promise<TypingResult> {
  const { playerId, level, score, recordable, keystrokes, durationMs, wordsPerMinute, accuracy } = run;
  if (!keystrokes || durationMs === null || wordsPerMinute === null || accuracy === null)
    throw new Failure('NOT_FINISHED');
  const marks = markKeystrokes(lettersOf(run.text), keystrokes);
  const best = await bestRun(manager, { playerId, level });
  return {
    runId: run.id,
    assignmentId: run.assignmentId,
    level,
    score,
    wordsPerMinute,
    accuracy,
    recordable,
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
