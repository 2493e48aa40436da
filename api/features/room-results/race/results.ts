import type { EntityManager } from 'typeorm';
import type { Race, RaceSeat } from '../../../../rules/live/race/state.ts';
import { type RaceRoomRow, SeatRow } from '../../../entities/room.ts';
import type * as Api from '../../../generated/schema.ts';
import { runViews } from '../../rooms/index.ts';

export const raceSummary = ({ isFair, heatCount, heats }: Race): Api.RaceSummary => ({
  isFair,
  heatCount,
  playedCount: heats.filter(({ result }) => result).length,
});

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

function rowOf(room: RaceRoomRow, { playerId, number, plays }: SeatRow): Api.RaceRow {
  const runs = runViews(room, { number, plays: plays as RaceSeat['plays'] });
  const speeds = runs
    .filter(({ flaw, typedCount }) => !flaw && typedCount > 0)
    .map((run) => run.wordsPerMinute);
  const typed = sumOf(runs.map(({ typedCount }) => typedCount));
  return {
    ...{ playerId, runs },
    wordsPerMinute: speeds.length > 0 ? sumOf(speeds) / speeds.length : null,
    accuracy: typed > 0 ? sumOf(runs.map(({ accuracy, typedCount }) => accuracy * typedCount)) / typed : null,
    place: room.game.podium.findIndex((placing) => placing.number === number) + 1 || null,
  };
}

export async function raceResults(manager: EntityManager, room: RaceRoomRow): Promise<Api.RaceResults> {
  const seats = await manager.find(SeatRow, { where: { roomId: room.id }, order: { number: 'ASC' } });
  const idOf = (number: number): string | null =>
    seats.find((seat) => seat.number === number)?.playerId ?? null;
  return {
    heats: room.deck.slice(0, room.round).map(({ text, language, letterCount }, index) => ({
      ...{ number: index + 1, text, language, letterCount },
      isOpen: room.phase === 'ASKING' && room.round === index + 1,
      podium: room.game.heats[index]?.result?.podium.map(({ number }) => idOf(number)) ?? [],
    })),
    rows: seats.map((seat) => rowOf(room, seat)),
  };
}
