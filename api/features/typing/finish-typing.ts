import { manaFor } from '../../../rules/detours/shrine.ts';
import { type ClassPause, unpausedMs } from '../../../rules/lessons/pauses.ts';
import { lettersOf } from '../../../rules/typing/letters.ts';
import { flawOf, isLate, markKeystrokes, runFault, tally, withoutPauses } from '../../../rules/typing/run.ts';
import { TypingRunRow } from '../../entities/play.ts';
import type { MutationFinishTypingArgs, Player, TypingResult } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import type { Services } from '../../platform/services.ts';
import { checkNotLeftBehind, finishDetour, lockDetourOf } from '../detours/index.ts';
import { pausesSince, steadyStartOf } from '../pace/index.ts';
import { resultView } from './typing-result.ts';

const RUN_LASTS_MS = 24 * 3_600_000;

export function finishTyping(
  { db, clock, receivedAt }: Context,
  player: Player,
  { runId, keystrokes: typed }: MutationFinishTypingArgs,
): Promise<TypingResult> {
  const now = clock.now();
  return db.transaction(async (manager) => {
    const shrine = await lockDetourOf(manager, player.id, runId);
    const run = await lockOwnRow(manager, TypingRunRow, player.id, runId);
    const start = steadyStartOf(run);
    const sinceStart = (all: readonly ClassPause[]): ClassPause[] =>
      all
        .filter(({ until }) => until > start)
        .map(({ from, until }) => ({ from: from - start, until: until - start }));
    const pauses = sinceStart(await pausesSince(manager, player.id, start));
    const stoppages = sinceStart(clock.stoppages());
    // Until the request arrived, so that a busy server does not slow the player down.
    const serverMs = receivedAt - start;
    if (run.finishedAt || unpausedMs(stoppages, 0, serverMs) > RUN_LASTS_MS) throw new Failure('GAME_OVER');
    if (shrine) checkNotLeftBehind(shrine);
    const letters = lettersOf(run.text);
    // A server whose date was set back while it was down does not know how long that was.
    const fault = runFault(letters, typed, stoppages.length > 0 ? RUN_LASTS_MS : serverMs);
    if (fault) throw new Failure(fault);
    const keystrokes = withoutPauses(typed, pauses);
    const durationMs = keystrokes.at(-1)?.atMs ?? 0;
    const marks = markKeystrokes(letters, keystrokes);
    const figures = tally(marks, durationMs, run.level);
    const isSound = flawOf(marks, figures) === null;
    const counts = isSound && !shrine && !run.isPractice;
    const cameLate = isLate(durationMs, unpausedMs([...pauses, ...stoppages], 0, serverMs));
    const ending = {
      ...figures,
      ...(shrine && { score: 0 }),
      recordable: counts && !cameLate,
      isLate: counts && cameLate,
      keystrokes,
      durationMs,
      finishedAt: new Date(now),
    };
    await manager.update(TypingRunRow, { id: run.id }, ending);
    if (shrine) {
      const { level, settings } = shrine.battle.state;
      await finishDetour(
        manager,
        shrine,
        { potions: [], mana: isSound ? manaFor(level, settings.maxMana, figures) : 0 },
        now,
      );
    }
    return resultView(manager, { ...run, ...ending });
  });
}

export const typingPausedMs = ({ db, clock }: Services, player: Player, runId: string): Promise<number> =>
  db.transaction(async (manager) => {
    const start = steadyStartOf(await lockOwnRow(manager, TypingRunRow, player.id, runId));
    const pauses = await pausesSince(manager, player.id, start);
    const now = Math.max(start, clock.steady());
    return Math.round(now - start - unpausedMs(pauses, start, now));
  });
