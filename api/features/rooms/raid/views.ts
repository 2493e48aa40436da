// The key, the tally and every verdict are read only through `revealOf`, `resultOf` and `endingOf`, which wait for their phase.
import { awardsOf, mostMissed, teamShare } from '../../../../rules/live/raid/ending.ts';
import { chargeOf, MAX_SHIELD, standingOf, starsOf } from '../../../../rules/live/raid/fight.ts';
import { revealedRounds, roundOf, scrollOf } from '../../../../rules/live/raid/state.ts';
import { awaited } from '../../../../rules/live/room.ts';
import {
  type Card,
  judge,
  kindOf,
  linesOf,
  readableText,
  shownText,
  unanswered,
} from '../../../../rules/questions/question.ts';
import type * as Api from '../../../generated/schema.ts';
import { askedView, solutionView } from '../../answers/index.ts';
import { imageUrl } from '../../content/index.ts';
import { lotOf, oncePerRoom, playerView } from '../players.ts';
import type { StoredRaid } from '../store.ts';

type Seated = StoredRaid['seats'][number];

function questionOf(room: StoredRaid, withTranscript: boolean): Api.RaidQuestion | null {
  const scroll = scrollOf(room);
  return (
    scroll && { ...askedView(scroll.card, scroll.dealt, withTranscript), language: scroll.card.language }
  );
}

function revealOf(room: StoredRaid): Api.RaidReveal | null {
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

/** As the reveal shows them, with a number in the question's language and its unit. */
function keyLinesOf(card: Card): string[] {
  const kind = kindOf(card);
  return kind
    .mark(card, [])
    .flatMap(({ label, right }) =>
      (label ? right.slice(0, 1) : right).map(
        (shown) => (kind.namesParts ? `${label} → ` : '') + shownText(shown, card.language),
      ),
    );
}

function endingOf(room: StoredRaid): Api.RaidEnding | null {
  if (room.phase !== 'ENDED') return null;
  const { game, seats, deck } = room;
  return {
    ...starsOf(game),
    isCutShort: game.rounds.some(({ volley, isSkipped }) => !volley && !isSkipped),
    playedCount: revealedRounds(game).length,
    awards: awardsOf(game, seats, lotOf(room)).map(({ kind, seat, figure }) => ({
      kind,
      figure,
      player: playerView(room, seat),
    })),
    mostMissed: mostMissed(game).flatMap(({ card: place, volley }) => {
      const card = deck[place];
      if (!card) return [];
      return {
        questionId: card.questionId,
        language: card.language,
        formattedText: readableText(card),
        formattedRightAnswers: keyLinesOf(card),
        rightCount: volley.right,
        countedCount: volley.counted,
      };
    }),
  };
}

/** What only a new step changes. */
const stepOf = oncePerRoom(
  (room: StoredRaid) => ({
    standing: standingOf(room.game),
    revealed: revealedRounds(room.game),
    question: questionOf(room, false),
    reveal: revealOf(room),
    /** By response, since most of a class gives one of a few. */
    results: new Map<string, Api.Solution>(),
  }),
  ({ game }) => game,
);

/** What an answer or an arrival changes too. */
const crowdOf = oncePerRoom((room: StoredRaid) => {
  const { game, seats, round, settings } = room;
  const answeredCount = seats.filter(({ plays }) => plays[round]).length;
  return {
    answeredCount,
    expectedCount: answeredCount + awaited(room).length,
    teams: Array.from({ length: settings.teamCount ?? 0 }, (_, index) => ({
      number: index + 1,
      playerCount: seats.filter(({ team }) => team === index + 1).length,
      share: teamShare(game, index + 1),
    })),
    ending: endingOf(room),
  };
});

function resultOf(room: StoredRaid, { response, firstRound }: Seated): Api.Solution | null {
  const { reveal, results } = stepOf(room);
  const card = scrollOf(room)?.card;
  if (!card || !reveal || (!response && firstRound > room.round)) return null;
  const key = JSON.stringify(response);
  const result =
    results.get(key) ?? solutionView(card, response ? judge(card, response) : unanswered('TIMED_OUT'), true);
  results.set(key, result);
  return result;
}

/** With no seat, it is what the projector is shown. */
export function raidView(room: StoredRaid, seat: Seated | null): Api.Raid {
  const { game, round, phase } = room;
  const { standing, revealed, question, reveal } = stepOf(room);
  const { answeredCount, expectedCount, teams, ending } = crowdOf(room);
  const card = scrollOf(room)?.card;
  const myResult = seat && resultOf(room, seat);
  return {
    round: Math.max(1, round),
    roundCount: game.rounds.length,
    isComeback: roundOf(room)?.isComeback ?? false,
    level: game.level,
    boss: game.boss,
    bossHealth: standing.bossHealth,
    bossMaxHealth: standing.bossMaxHealth,
    shield: standing.shield,
    maxShield: MAX_SHIELD,
    hoardTaken: standing.hoardTaken,
    hoardSize: standing.hoardSize,
    answeredCount,
    expectedCount,
    question: seat?.readsTranscripts ? questionOf(room, true) : question,
    reveal,
    teams,
    outcome: phase !== 'ENDED' ? 'PLAYING' : standing.bossHealth === 0 ? 'WON' : 'LOST',
    ending,
    myResult,
    myVerdict: myResult?.verdict ?? null,
    myFormattedAnswer: card && seat?.response ? linesOf(card, seat.response) : null,
    myPower: seat?.plays[round]?.power ?? null,
    myCharge: seat ? chargeOf(game, seat) : 0,
    myRightCount: revealed.filter((past) => seat?.plays[past]?.isRight).length,
  };
}
