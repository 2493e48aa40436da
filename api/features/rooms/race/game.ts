import type { EntityManager } from 'typeorm';
import { HISTORY, usualOf } from '../../../../rules/live/race/fairness.ts';
import {
  advanceRace,
  endRace,
  hasHeatsLeft,
  isRaceDue,
  raceStepMs,
} from '../../../../rules/live/race/heats.ts';
import type { Heat } from '../../../../rules/live/race/state.ts';
import type { Services } from '../../../platform/services.ts';
import { momentOf, type StoredRace } from '../store.ts';

const DAY_MS = 24 * 3_600_000;

/** Earlier heats are among them, and so is whatever a guest has typed. */
const SPEEDS = `
SELECT number, ARRAY(
  SELECT words_per_minute FROM typing_runs WHERE player_id = seats.player_id AND (recordable OR is_late) AND finished_at > $2
  ORDER BY sequence DESC LIMIT ${HISTORY.runs}
) AS speeds FROM seats WHERE room_id = $1 AND NOT is_removed`;

async function usualsIn(manager: EntityManager, roomId: string, now: number): Promise<Heat['usuals']> {
  const since = new Date(now - HISTORY.days * DAY_MS);
  const rows = await manager.query<{ number: number; speeds: number[] }[]>(SPEEDS, [roomId, since]);
  return Object.fromEntries(
    rows.flatMap(({ number, speeds }) => {
      const usual = usualOf(speeds);
      return usual === null ? [] : [[number, usual]];
    }),
  );
}

export const raceGame = {
  async advance(room: StoredRace, manager: EntityManager, { clock }: Services): Promise<StoredRace> {
    const needsUsuals = room.game.isFair && room.phase !== 'ASKING' && hasHeatsLeft(room);
    const usuals = needsUsuals ? await usualsIn(manager, room.id, clock.now()) : {};
    return advanceRace(room, momentOf(clock), usuals);
  },
  end: (room: StoredRace, _manager: EntityManager, { clock }: Services): StoredRace =>
    endRace(room, momentOf(clock)),
  isDue: isRaceDue,
  stepMs: raceStepMs,
};
