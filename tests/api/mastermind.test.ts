import { describe, expect, test } from '@jest/globals';
import { COLORS, hintsFor } from '../../rules/mastermind/code.ts';
import { guestOf, TestPlayer } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const FOUR = COLORS.slice(0, 4);
// Never a secret.
const MISS = ['RED', 'RED', 'RED', 'RED'];

const start = (player, options) => player.send('startMastermind', { colors: FOUR, ...options });
const guess = (player, { id }, row, pegs) => player.send('guessMastermind', { gameId: id, row, guess: pegs });
const record = (player, { id }) => player.send('recordScore', { game: 'MASTERMIND', id });
const secretOf = async ({ id }) =>
  (await server.db.query('SELECT secret FROM mastermind_games WHERE id = $1', [id]))[0].secret;
const refused = async (call, failure) => expect(await refusalOf(server, call)).toMatchObject(failure);

async function account() {
  const player = new TestPlayer(server);
  await player.register();
  return player;
}

test('easy gives a hint per peg, hides the secret until the win, and ranks it once', async () => {
  const guest = await guestOf(server, 'Breaker');
  const game = await start(guest);
  const secret = await secretOf(game);
  const board = await guess(guest, game, 0, MISS);
  expect(board).toMatchObject({ level: 'EASY', secret: null, rows: [{ hints: hintsFor(secret, MISS) }] });
  expect(await guest.send('mastermind', {})).toEqual(board);
  await refused(() => record(guest, game), { reason: 'NOT_FINISHED' });

  server.clock.advance(150_000);
  expect(await guess(guest, game, 1, secret)).toMatchObject({ outcome: 'WON', secret, score: 949 });
  expect(await guest.send('mastermind', {})).toBeNull();
  expect(await record(guest, game)).toEqual(await record(guest, game));

  await guest.register('Breaker');
  const { scores } = await guest.send('ranking', { game: 'MASTERMIND', level: 'EASY' });
  expect(scores).toMatchObject([{ playerName: 'Breaker', isGuest: false, points: 949 }]);
});

test.each([
  ['MEDIUM', FOUR],
  ['HARD', COLORS.slice(0, 6)],
])('%s gives only counts', async (level, colors) => {
  const guest = await guestOf(server);
  const game = await start(guest, { level, colors });
  const greens = (await secretOf(game)).filter((color) => color === 'RED').length;
  expect((await guess(guest, game, 0, MISS)).rows).toEqual([{ guess: MISS, hints: null, greens, ambers: 0 }]);
});

test('the tenth miss loses, shows the secret and scores nothing', async () => {
  const guest = await guestOf(server);
  const game = await start(guest);
  for (let row = 0; row < 9; row++) expect((await guess(guest, game, row, MISS)).secret).toBeNull();
  const secret = await secretOf(game);
  expect(await guess(guest, game, 9, MISS)).toMatchObject({ outcome: 'LOST', secret, score: 0 });
  await refused(() => guess(guest, game, 10, secret), { code: 'NOT_ALLOWED_NOW' });
  await refused(() => record(guest, game), { reason: 'NOT_RECORDABLE' });
});

test('a guess sent several times at once counts once, and another for that row is stale', async () => {
  const guest = await guestOf(server);
  const game = await start(guest);
  const boards = await Promise.all([1, 2, 3].map(() => guess(guest, game, 0, MISS)));
  expect(boards.map(({ rows }) => rows.length)).toEqual([1, 1, 1]);
  for (const row of [-1, 0, 2]) await refused(() => guess(guest, game, row, FOUR), { code: 'STALE_TURN' });
});

test('bad colours, bad guesses and foreign games are refused', async () => {
  const [guest, other] = [await guestOf(server), await guestOf(server)];
  for (const options of [
    { colors: FOUR.slice(1) },
    { colors: [...FOUR.slice(1), 'BLUE'] },
    { level: 'HARD' },
  ])
    await refused(() => start(guest, options), { code: 'BAD_USER_INPUT', field: 'colors' });
  const game = await start(guest);
  for (const pegs of [MISS.slice(1), [...MISS, 'RED'], [...MISS.slice(1), 'BLACK']])
    await refused(() => guess(guest, game, 0, pegs), { code: 'BAD_USER_INPUT', field: 'guess' });
  await refused(() => guess(other, game, 0, MISS), { code: 'NOT_FOUND' });
  await refused(() => other.send('mastermind', { id: game.id }), { code: 'NOT_FOUND' });
  await refused(() => record(other, game), { code: 'NOT_FOUND' });
});

describe('the daily code', () => {
  const daily = (player) => player.send('startDailyMastermind');

  test('it is the same for everyone, even when they arrive together', async () => {
    const players = [await account(), await account()];
    const [first, second, again] = await Promise.all([...players, players[0]].map(daily));
    expect(again.id).toBe(first.id);
    expect(second).toMatchObject({ colors: first.colors, day: '2030-01-16', secret: null });
    expect(await secretOf(second)).toEqual(await secretOf(first));
  });

  test('it needs an account', async () => {
    const guest = await guestOf(server);
    await refused(() => daily(guest), { code: 'FORBIDDEN' });
  });

  test('an account has one unranked attempt a day', async () => {
    const player = new TestPlayer(server);
    await player.register(undefined, { remember: true });
    const game = await daily(player);
    await guess(player, game, 0, await secretOf(game));
    expect(await daily(player)).toMatchObject({ id: game.id, outcome: 'WON' });
    await refused(() => record(player, game), { reason: 'NOT_RECORDABLE' });
    server.clock.advance(12 * 3_600_000);
    expect(await daily(player)).toMatchObject({ day: '2030-01-17', outcome: 'PLAYING', rows: [] });
  });
});
