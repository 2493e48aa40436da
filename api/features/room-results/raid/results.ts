import type { EntityManager } from 'typeorm';
import { groupBy } from '../../../../rules/lists.ts';
import { mostMissed } from '../../../../rules/live/raid/ending.ts';
import { starsOf } from '../../../../rules/live/raid/fight.ts';
import { type Raid, type Round, roundOf } from '../../../../rules/live/raid/state.ts';
import type { Card } from '../../../../rules/questions/question.ts';
import type { RaidRoomRow } from '../../../entities/room.ts';
import type * as Api from '../../../generated/schema.ts';
import { milliseconds } from '../../../platform/database/milliseconds.ts';
import { questionView, type ShownTry, tryView } from '../../marks/index.ts';

export function raidSummary(raid: Raid): Api.RaidSummary {
  const firsts = raid.rounds.filter(({ isComeback }) => !isComeback);
  const volleys = firsts.flatMap(({ volley }) => volley ?? []);
  const sumOf = (count: 'right' | 'counted'): number => volleys.reduce((sum, one) => sum + one[count], 0);
  const stars = starsOf(raid);
  return {
    boss: raid.boss,
    isBossBeaten: stars.isBossBeaten,
    starCount: Object.values(stars).filter(Boolean).length,
    questionCount: firsts.length,
    playedCount: volleys.length,
    rightShare: sumOf('counted') > 0 ? sumOf('right') / sumOf('counted') : null,
  };
}

type Answer = ShownTry & { number: number };

const ANSWERS = `
SELECT number, player_id AS "playerId", response, verdict, told_verdict AS "toldVerdict", share, took_ms AS "tookMs",
  after_pause AS "afterPause", ${milliseconds('answered_at')} AS "answeredAt"
FROM answers WHERE source_id = $1 AND number = ANY($2::integer[]) AND mode = 'RAID' ORDER BY number, player_id`;

interface Asking extends Round {
  number: number;
  state: Api.RaidRoundState;
  /** Null while pupils are being asked it. */
  shown: Card | null;
}

function askingsOf(room: RaidRoomRow): Asking[] {
  const open = room.phase === 'ASKING' ? roundOf(room) : undefined;
  return room.game.rounds.flatMap((round, index) => {
    const state = round === open ? 'OPEN' : round.volley ? 'REVEALED' : round.isSkipped ? 'SKIPPED' : null;
    const shown = round.card === open?.card ? null : (room.deck[round.card] ?? null);
    return state ? { ...round, number: index + 1, state, shown } : [];
  });
}

function cellOf({ state, silent, shown }: Asking, seat: number, answer: Answer | undefined): Api.RaidCell {
  if (answer)
    return { state: answer.verdict === 'RIGHT' ? 'RIGHT' : 'WRONG', answer: shown && tryView(shown, answer) };
  if (state !== 'REVEALED') return { state: null, answer: null };
  return { state: silent?.includes(seat) ? 'NO_ANSWER' : 'NOT_THERE', answer: null };
}

function rowOf(playerId: string, askings: Asking[], cells: Api.RaidCell[]): Api.RaidRow {
  function score(isComeback: boolean): [right: number, asked: number] {
    const asked = cells.filter(
      ({ state }, place) =>
        state !== 'NOT_THERE' && askings[place]?.volley && askings[place].isComeback === isComeback,
    );
    return [asked.filter(({ state }) => state === 'RIGHT').length, asked.length];
  }
  const [[rightCount, askedCount], [comebackRightCount, comebackCount]] = [score(false), score(true)];
  return { playerId, cells, rightCount, askedCount, comebackRightCount, comebackCount };
}

export async function raidResults(
  manager: EntityManager,
  room: RaidRoomRow,
  people: Api.RoomPerson[],
): Promise<Api.RaidResults> {
  const askings = askingsOf(room);
  // The open round's answers are not even read.
  const closed = askings.filter(({ state }) => state !== 'OPEN').map(({ number }) => number);
  const answers = await manager.query<Answer[]>(ANSWERS, [room.id, closed]);
  const byRound = groupBy(answers, ({ number }) => number);
  const byCell = new Map(answers.map((answer) => [answer.playerId + answer.number, answer]));
  const firstNumberOf = (card: number): number => room.game.rounds.findIndex((one) => one.card === card) + 1;
  return {
    rounds: askings.map(({ number, state, card, shown, isComeback, volley }) => ({
      ...{ number, state },
      firstNumber: isComeback ? firstNumberOf(card) : null,
      question: shown && questionView(shown, byRound.get(number) ?? [], state === 'SKIPPED'),
      rightCount: volley?.right ?? 0,
      countedCount: volley?.counted ?? 0,
    })),
    rows: people.flatMap(({ id, number: seat }) => {
      if (seat === null) return [];
      const cells = askings.map((asking) => cellOf(asking, seat, byCell.get(id + asking.number)));
      return rowOf(id, askings, cells);
    }),
    mostMissed: mostMissed(room.game).map(({ card }) => firstNumberOf(card)),
  };
}
