// A simulated class's raid, played by the real rules.
import type { EntityManager } from 'typeorm';
import { advanceRaid, judgeCast } from '../../../rules/live/raid/rounds.ts';
import { type RaidRoom, scrollOf } from '../../../rules/live/raid/state.ts';
import type { Random } from '../../../rules/random.ts';
import { RoomRow, SeatRow } from '../../entities/room.ts';
import { answerOf as recordOf, recordAnswers } from '../../features/answers/index.ts';
import { answerOf } from './answer.ts';

const ROUND_MS = 40_000;
const SILENCE_CHANCE = 0.04;
/** Most miss it, so it comes back. */
const HARD_ROUND = 4;

interface Raider {
  playerId: string;
  /** The chance of a right answer. */
  ability: number;
}

/** Plays a lobby to its end. */
export async function playRaid(
  manager: EntityManager,
  lobby: RaidRoom & { id: string },
  raiders: Raider[],
  random: Random,
): Promise<void> {
  const arrival = { team: null, firstRound: 1, isAway: false, timeFactor: 1, response: null };
  let room: RaidRoom = {
    ...lobby,
    seats: raiders.map(({ playerId }, place) => ({ ...arrival, playerId, number: place + 1, plays: {} })),
  };
  let now = lobby.clock.startedAt;
  const answers: object[] = [];
  while (room.phase !== 'ENDED') {
    now += ROUND_MS / 2;
    room = advanceRaid(room, { now, random, blockedWords: [] });
    const [scroll, { round }] = [scrollOf(room), room];
    if (room.phase !== 'ASKING' || !scroll) continue;
    const { card, dealt } = scroll;
    const ease = round === HARD_ROUND ? -0.4 : 0.3 * random();
    for (const [place, seat] of room.seats.entries()) {
      const answer = answerOf(card, dealt, random() < (raiders[place]?.ability ?? 0) + ease, random);
      const judged = judgeCast(room, seat, { round, answer }, { now, stoppages: [] });
      if (typeof judged === 'string' || random() < SILENCE_CHANCE) continue;
      seat.plays[round] = { isRight: judged.verdict === 'RIGHT' };
      const tookMs = Math.round(4_000 + 14_000 * random());
      const { playerId } = seat;
      answers.push(
        recordOf(
          { mode: 'RAID', sourceId: lobby.id, number: round, playerId, assignmentId: null },
          { ...judged, card, tookMs, points: 0, afterPause: false },
          now + tookMs,
        ),
      );
    }
  }
  const [{ phase, step, round, clock, game }, endedAt] = [room, new Date(now)];
  await manager.save(RoomRow, { id: lobby.id, phase, step, round, clock, game, endedAt });
  await manager.save(
    SeatRow,
    room.seats.map((seat) => ({ ...seat, roomId: lobby.id, isRemoved: false, seenAt: endedAt })),
  );
  await recordAnswers(manager, answers);
}
