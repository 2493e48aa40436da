import { describe, expect, test } from '@jest/globals';
import { generatedName, toldApart } from '../../rules/live/names.ts';
import { awardsOf } from '../../rules/live/raid/ending.ts';
import { chargeOf, FULL_CHARGE, standingOf, starsOf } from '../../rules/live/raid/fight.ts';
import { advanceRaid } from '../../rules/live/raid/rounds.ts';
import { tallyOf } from '../../rules/live/raid/tally.ts';
import { clockFrom, MAX_SEATS } from '../../rules/live/room.ts';
import { LOCALES } from '../../rules/locale.ts';
import { contentOf } from '../../rules/questions/question.ts';
import { seededRandom } from '../support/seeded.ts';

const CARD = contentOf({
  kind: 'SINGLE_CHOICE',
  text: '?',
  options: ['a', 'b', 'c', 'd'],
  rightAnswers: ['a'],
});

const lobbyOf = (players, level, questions = 10) => ({
  ...{ phase: 'LOBBY', step: 0, round: 0, clock: clockFrom(0), settings: { teamCount: null } },
  deck: Array(questions).fill(CARD),
  game: { level, rounds: Array.from({ length: questions }, (_, card) => ({ card, isComeback: false })) },
  seats: Array.from({ length: players }, (_, n) => ({
    number: n + 1,
    firstRound: 1,
    isAway: false,
    plays: {},
  })),
});

/** `castOf(seat, room)` gives a player's cast, or nothing. `onReveal` sees each reveal. */
function play(room, random, castOf, onReveal = () => {}) {
  const turning = { now: 0, random, blockedWords: [] };
  for (room = advanceRaid(room, turning); room.phase !== 'ENDED'; room = advanceRaid(room, turning)) {
    for (const seat of room.seats) seat.plays[room.round] = castOf(seat, room);
    onReveal((room = advanceRaid(room, turning)));
  }
  return room;
}

/** A question that comes back is answered no better than the first time. */
const bot =
  (skill, random, powers) =>
  (seat, { game }) => ({
    isRight: random() < skill,
    power:
      powers && chargeOf(game, seat) === FULL_CHARGE
        ? powers[Math.floor(random() * powers.length)]
        : undefined,
  });

function winRate(players, level, skill, powers) {
  const random = seededRandom(players);
  const runs = players === 200 ? 40 : 300;
  const raids = Array.from({ length: runs }, () =>
    play(lobbyOf(players, level), random, bot(skill, random, powers)),
  );
  return raids.filter(({ game }) => starsOf(game).isBossBeaten).length / runs;
}

describe.each([5, 30, 200])('%i bots', (players) => {
  test('who are right 75% of the time win at medium, even with no powers', () =>
    expect(winRate(players, 'MEDIUM', 0.75)).toBeGreaterThanOrEqual(0.85));

  test('who click at random lose at medium, even with every double strike', () =>
    expect(winRate(players, 'MEDIUM', 0.25, ['DOUBLE_STRIKE'])).toBeLessThan(0.01));

  test('who are right half the time win at easy, even with no powers', () =>
    expect(winRate(players, 'EASY', 0.5)).toBeGreaterThanOrEqual(0.7));

  test('who are right half the time mostly lose at hard', () =>
    expect(winRate(players, 'HARD', 0.5, ['DOUBLE_STRIKE', 'MEND'])).toBeLessThan(0.2));
});

test('every bar stays in range and moves by the number shown, and every question is played', () => {
  const random = seededRandom(1);
  const reached = new Set();
  for (let run = 0; run < 300; run++) {
    const lobby = lobbyOf(1 + (run % 9), ['EASY', 'MEDIUM', 'HARD'][run % 3], 1 + (run % 14));
    let before = standingOf(lobby.game);
    const { game } = play(lobby, random, bot(random(), random, ['DOUBLE_STRIKE', 'MEND']), (room) => {
      const [after, { volley }] = [standingOf(room.game), room.game.rounds[room.round - 1]];
      expect(after.bossHealth).toBe(before.bossHealth - volley.damage);
      expect(after.shield).toBe(before.shield - volley.blow + volley.mended);
      expect(after.shield >= 0 && after.shield <= 100 && (before.shield > 0 || after.shield === 0)).toBe(
        true,
      );
      expect(after.bossHealth > 0 ? volley.plunder : volley.blow).toBe(0);
      for (const name of ['plunder', 'mended', 'strikes']) if (volley[name] > 0) reached.add(name);
      if (after.shield === 0) reached.add('broken');
      before = after;
    });
    const first = game.rounds.filter(({ isComeback }) => !isComeback);
    const missed = first.filter(({ volley }) => volley.right < volley.counted / 2);
    expect(game.rounds.map(({ card }) => card)).toEqual([...first, ...missed].map(({ card }) => card));
  }
  expect([...reached].sort()).toEqual(['broken', 'mended', 'plunder', 'strikes']);
});

test('a class of 5 and a hall of 200 with the same shares play the same game', () => {
  const [few, many] = [5, 200].map((players) =>
    play(lobbyOf(players, 'MEDIUM'), seededRandom(1), ({ number }, { round }) => ({
      isRight: number % 5 >= round % 4,
    })),
  );
  expect(standingOf(few.game)).toEqual(standingOf(many.game));
});

test('a screen that is left open stops counting against the class after two rounds', () => {
  const { game } = play(lobbyOf(2, 'MEDIUM', 4), seededRandom(1), ({ number }) =>
    number === 1 ? { isRight: true } : undefined,
  );
  expect(game.rounds.map(({ volley }) => volley.counted)).toEqual([2, 2, 1, 1]);
});

test('awards go to three different pupils, for something that they did', () => {
  const records = ['rrrrr', 'wwrrr', 'rwrwr', 'rr...', '.....'];
  const { game, seats } = play(lobbyOf(5, 'EASY', 5), seededRandom(1), ({ number }, { round }) => {
    const sign = records[number - 1][round - 1] ?? '.';
    return sign === '.' ? undefined : { isRight: sign === 'r' };
  });
  game.rounds.length = 5;
  expect(awardsOf(game, seats, 3).map(({ kind, seat, figure }) => [kind, seat.number, figure])).toEqual([
    ['LONGEST_STREAK', 1, 5],
    ['BEST_COMEBACK', 2, 3],
    ['STEADIEST', 3, 5],
  ]);
});

test('the tally shows no lone mistake and no blocked word', () => {
  const card = contentOf({ kind: 'TEXT', text: 'Capital of Peru?', rightAnswers: ['Lima'] });
  const responses = ['Lima', 'Cusco', 'cusco', 'Quito', 'you b00by', 'you b00by'].map((text) => [{ text }]);
  expect(
    tallyOf(card, { options: [] }, responses, ['booby']).map(({ text, count }) => [text, count]),
  ).toEqual([
    ['Cusco', 2],
    ['Lima', 1],
  ]);
});

test.each(LOCALES)('a full room gets different generated names in %s', (locale) => {
  const names = Array.from({ length: MAX_SEATS }, (_, n) => generatedName(4_321 + n, locale));
  expect(toldApart(names)).toEqual(names);
});
