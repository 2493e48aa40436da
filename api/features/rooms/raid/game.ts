import type { EntityManager } from 'typeorm';
import {
  advanceRaid,
  endRaid,
  isRaidDue,
  raidStepMs,
  skipQuestion,
  type Turning,
} from '../../../../rules/live/raid/rounds.ts';
import type { Services } from '../../../platform/services.ts';
import { blockedWords } from '../../accounts/index.ts';
import type { StoredRaid } from '../store.ts';

const move =
  (rule: (room: StoredRaid, turning: Turning) => StoredRaid) =>
  async (room: StoredRaid, manager: EntityManager, { clock, entropy }: Services): Promise<StoredRaid> => {
    const { phase, game } = room;
    const isTyped = phase === 'ASKING' && (game.dealt?.slots ?? game.dealt?.options.length === 0);
    const words = isTyped ? await blockedWords(manager) : [];
    return rule(room, { now: clock.steady(), random: entropy.random, blockedWords: words });
  };

export const raidGame = {
  advance: move(advanceRaid),
  end: move(endRaid),
  skip: move(skipQuestion),
  isDue: isRaidDue,
  stepMs: raidStepMs,
};
