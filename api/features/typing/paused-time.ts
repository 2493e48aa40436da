import { unpausedMs } from '../../../rules/lessons/pauses.ts';
import { TypingRunRow } from '../../entities/typing-run.ts';
import type { Player } from '../../generated/schema.ts';
import { lockOwnRow } from '../../platform/database/own-row.ts';
import type { Services } from '../../platform/services.ts';
import { pausesSince, steadyStartOf } from '../pace/index.ts';

export const typingPausedMs = ({ db, clock }: Services, player: Player, runId: string): Promise<number> =>
  db.transaction(async (manager) => {
    const start = steadyStartOf(await lockOwnRow(manager, TypingRunRow, player.id, runId));
    const pauses = await pausesSince(manager, player.id, start);
    const now = Math.max(start, clock.steady());
    return Math.round(now - start - unpausedMs(pauses, start, now));
  });
