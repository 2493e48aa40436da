import { manaFor } from '../../../rules/detours/shrine.ts';
import { lettersOf } from '../../../rules/typing/letters.ts';
import { durationOf, markKeystrokes, runFault, tally } from '../../../rules/typing/run.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';
import type { MutationFinishTypingArgs, Player, TypingResult } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/own-row.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { checkNotLeftBehind, finishDetour, lockDetourOf } from '../detours/store.ts';
import { playedMs } from '../lessons/pauses.ts';
import { resultView } from './typing-result.ts';

const RUN_LASTS_MS = 24 * 3_600_000;

export function finishTyping(
  { db, clock }: Services,
  player: Player,
  { runId, keystrokes }: MutationFinishTypingArgs,
): Promise<TypingResult> {
  // Read before waiting for the database, so that a busy server does not slow the player down.
  const now = clock.now();
  return db.transaction(async (manager) => {
    const shrine = await lockDetourOf(manager, player.id, runId);
    const run = await lockOwnRow(manager, TypingRunRow, player.id, runId);
    const serverMs = now - run.startedAt.getTime();
    if (run.finishedAt || serverMs > RUN_LASTS_MS) throw new Failure('GAME_OVER');
    if (shrine) checkNotLeftBehind(shrine);
    const letters = lettersOf(run.text);
    const fault = runFault(letters, keystrokes, serverMs);
    if (fault) throw new Failure(fault);
    const durationMs = Math.round(durationOf(keystrokes, await playedMs(manager, run, now)));
    const figures = tally(markKeystrokes(letters, keystrokes), durationMs, run.level);
    const ending = {
      ...figures,
      ...(shrine && { score: 0, recordable: false }),
      ...(run.isPractice && { recordable: false }),
      keystrokes: keystrokes.map(({ character, atMs }) => ({ character, atMs })),
      durationMs,
      finishedAt: new Date(now),
    };
    await manager.update(TypingRunRow, { id: run.id }, ending);
    if (shrine) {
      const { level, settings } = shrine.battle.state;
      await finishDetour(
        manager,
        shrine,
        { potions: [], mana: manaFor(level, settings.maxMana, figures) },
        now,
      );
    }
    return resultView(manager, { ...run, ...ending });
  });
}
