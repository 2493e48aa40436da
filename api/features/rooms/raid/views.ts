// The key, the tally and every verdict are read only through `revealOf` and `endingOf`, which wait for their phase.
import { awardsOf, mostMissed, teamShare } from '../../../../rules/live/raid/ending.ts';
import { chargeOf, MAX_SHIELD, standingOf, starsOf } from '../../../../rules/live/raid/fight.ts';
import { revealedRounds, roundOf, scrollOf } from '../../../../rules/live/raid/state.ts';
import { awaited } from '../../../../rules/live/room.ts';
import { judge, keyOf, linesOf, readableText, unanswered } from '../../../../rules/questions/question.ts';
import type * as Api from '../../../generated/schema.ts';
import { askedView, solutionView } from '../../answers/index.ts';
import { imageUrl } from '../../content/index.ts';
import { lotOf, oncePerRoom, playerViews } from '../players.ts';
import type { StoredRoom, StoredSeat } from '../store.ts';

function questionOf(room: StoredRoom, withTranscript: boolean): Api.RaidQuestion | null {
  const scroll = scrollOf(room);
  return (
    scroll && { ...askedView(scroll.card, scroll.dealt, withTranscript), language: scroll.card.language }
  );
}

function revealOf(room: StoredRoom): Api.RaidReveal | null {
  const [round, scroll] = [roundOf(room), scrollOf(room)];
  if (room.phase !== 'REVEALED' || !round?.volley || !scroll) return null;
  const { right, counted, damage, plunder, blow, mended, strikes, mends } = round.volley;
  const solution = solutionView(scroll.card, unanswered('PASSED'), true);
  return {
    ...{ solution, damage, plunder, blow, mended },
    ...{ rightCount: right, countedCount: counted, strikeCount: strikes, mendCount: mends },
    rightAnswers: solution.rightAnswers,
    comesBack: room.game.rounds.slice(room.round).some(({ card }) => card === round.card),
    tally: room.game.tally.map(({ optionId, part, text, imageId, isRight, count }) => ({
      ...{ optionId, isRight, count },
      formattedLabel: part,
      formattedText: text,
      imageUrl: imageId && imageUrl(imageId),
    })),
  };
}

function endingOf(room: StoredRoom): Api.RaidEnding | null {
  if (room.phase !== 'ENDED') return null;
  const { game, seats, deck } = room;
  return {
    ...starsOf(game),
    isCutShort: game.rounds.some(({ volley, isSkipped }) => !volley && !isSkipped),
    playedCount: revealedRounds(game).length,
    awards: awardsOf(game, seats, lotOf(room)).flatMap(({ kind, seat, figure }) => {
      const player = playerViews(room).get(seat.playerId);
      return player ? { kind, player, figure } : [];
    }),
    mostMissed: mostMissed(game).flatMap(({ card: place, volley }) => {
      const card = deck[place];
      if (!card) return [];
      return {
        questionId: card.questionId,
        language: card.language,
        formattedText: readableText(card),
        formattedRightAnswers: linesOf(card, keyOf(card)),
        rightCount: volley.right,
        countedCount: volley.counted,
      };
    }),
  };
}

/** What the projector is shown. */
const sharedView = oncePerRoom((room): Api.Raid => {
  const { game, seats, round, phase } = room;
  const standing = standingOf(game);
  const answeredCount = seats.filter(({ plays }) => plays[round]).length;
  return {
    ...standing,
    round: Math.max(1, round),
    roundCount: game.rounds.length,
    isComeback: roundOf(room)?.isComeback ?? false,
    level: game.level,
    boss: game.boss,
    maxShield: MAX_SHIELD,
    answeredCount,
    expectedCount: answeredCount + awaited(room).length,
    question: questionOf(room, false),
    reveal: revealOf(room),
    teams: Array.from({ length: room.settings.teamCount ?? 0 }, (_, index) => ({
      number: index + 1,
      playerCount: seats.filter(({ team }) => team === index + 1).length,
      share: teamShare(game, index + 1),
    })),
    outcome: phase !== 'ENDED' ? 'PLAYING' : standing.bossHealth === 0 ? 'WON' : 'LOST',
    ending: endingOf(room),
    ...{ myVerdict: null, myResult: null, myFormattedAnswer: null, myPower: null },
    ...{ myCharge: 0, myRightCount: 0 },
  };
});

export function raidView(room: StoredRoom, seat: StoredSeat | null): Api.Raid {
  const shared = sharedView(room);
  if (!seat) return shared;
  const { response, plays, firstRound } = seat;
  const card = scrollOf(room)?.card;
  const isJudged = card && shared.reveal && (response || firstRound <= room.round);
  const myResult = isJudged
    ? solutionView(card, response ? judge(card, response) : unanswered('TIMED_OUT'), true)
    : null;
  return {
    ...shared,
    question: seat.readsTranscripts ? questionOf(room, true) : shared.question,
    myResult,
    myVerdict: myResult?.verdict ?? null,
    myFormattedAnswer: card && response ? linesOf(card, response) : null,
    myPower: plays[room.round]?.power ?? null,
    myCharge: chargeOf(room.game, seat),
    myRightCount: revealedRounds(room.game).filter((round) => plays[round]?.isRight).length,
  };
}
