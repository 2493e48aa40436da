// Of others, a race shows only its podiums and counts. A phrase is read only through `heatOf`, which waits for its heat.
import { LEAP } from '../../../../rules/live/race/fairness.ts';
import { heatMsOf } from '../../../../rules/live/race/heats.ts';
import { racersOf } from '../../../../rules/live/race/podium.ts';
import { heatOf, type RaceRoom, type RaceSeat } from '../../../../rules/live/race/state.ts';
import { isUnderWay, type Moment } from '../../../../rules/live/room.ts';
import type * as Api from '../../../generated/schema.ts';
import { imageUrl } from '../../content/index.ts';
import { oncePerRoom, playerNumbered } from '../players.ts';
import type { StoredRace } from '../store.ts';

/** Also for the teacher's results. */
export function runViews(
  room: Pick<RaceRoom, 'game' | 'deck' | 'round'>,
  { number, plays }: Pick<RaceSeat, 'number' | 'plays'>,
): Api.RaceRun[] {
  return room.game.heats.flatMap(({ usuals }, index) => {
    const [run, usualSpeed = null] = [plays[index + 1], usuals[number]];
    if (!run) return [];
    const { typed, wordsPerMinute, accuracy, flaw } = run;
    return {
      ...{ heat: index + 1, typedCount: typed, wordsPerMinute, accuracy, flaw, usualSpeed },
      isWhole: typed === room.deck[index]?.letterCount,
      isLeap: !flaw && usualSpeed !== null && wordsPerMinute > LEAP * usualSpeed,
    };
  });
}

function phraseOf(room: StoredRace): Api.Phrase | null {
  const heat = isUnderWay(room) && heatOf(room);
  if (!heat) return null;
  const { id, text, language, imageId, imageAlt } = heat.phrase;
  return { id, text, language, imageAlt, imageUrl: imageId && imageUrl(imageId) };
}

const sharedOf = oncePerRoom((room: StoredRace) => {
  const { game, seats, round, phase } = room;
  const heat = heatOf(room);
  const closed = game.heats.flatMap(({ result }, index) => (result ? index + 1 : []));
  const runs = closed.flatMap((number) => seats.flatMap(({ plays }) => plays[number] ?? []));
  const placings = phase === 'ENDED' ? game.podium : (heat?.result?.podium ?? []);
  return {
    heat: Math.max(1, round),
    heatCount: game.heatCount,
    isFair: game.isFair,
    setsPace: game.isFair && heat?.isFair === false,
    phrase: phraseOf(room),
    doneCount: seats.filter(({ plays }) => plays[round]).length,
    racerCount: racersOf(room).length,
    isCutShort: phase === 'ENDED' && closed.length < game.heatCount,
    letterTotal: runs.reduce((sum, { strides, flaw }) => sum + (flaw ? 0 : strides), 0),
    podium: placings.flatMap(({ number, speed, form }, index) => {
      const player = playerNumbered(room, number);
      return player ? { place: index + 1, player, wordsPerMinute: speed, form } : [];
    }),
  };
});

/** With no seat, it is what the projector is shown. */
export const raceView = (room: StoredRace, seat: RaceSeat | null, moment: Moment): Api.Race => ({
  ...sharedOf(room),
  heatMs: room.phase === 'ASKING' ? Math.round(heatMsOf(room, moment)) : null,
  myUsualSpeed: (seat && room.game.heats[room.round - 1]?.usuals[seat.number]) ?? null,
  myRuns: seat ? runViews(room, seat) : [],
});
