import { describe, expect, test } from '@jest/globals';
import { guestOf, TestPlayer } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const start = (player, options) => player.send('startTyping', { level: 'EASY', locale: 'EN', ...options });
const strokes = (text, everyMs = 200) =>
  [...text].map((character, index) => ({ character, atMs: (index + 1) * everyMs }));
const finish = (player, run, keystrokes) => player.send('finishTyping', { runId: run.id, keystrokes });
const record = (player, run) => player.send('recordScore', { game: 'TYPING', id: run.id });

async function type(player, run, { text = run.phrase.text, everyMs, lateMs = 0 } = {}) {
  const keystrokes = strokes(text, everyMs);
  server.clock.advance(run.startsInMs + keystrokes.at(-1).atMs + lateMs);
  return finish(player, run, keystrokes);
}

/** Leaves these as the only hard Spanish phrases, and returns the options that draw them. */
async function onlyPhrases(...texts) {
  await server.db.query(`DELETE FROM phrases WHERE level = 'HARD' AND language LIKE 'es%'`);
  await server.db.query(
    `INSERT INTO phrases (text, level, language) SELECT unnest($1::text[]), 'HARD', 'es-ES'`,
    [texts],
  );
  return { level: 'HARD', locale: 'ES' };
}

test('the starter bank has 30 different phrases per level and language, half with a picture', async () => {
  const groups = await server.db.query(
    'SELECT count(DISTINCT text)::int AS phrases, count(image_id)::int AS pictures FROM phrases GROUP BY language, level',
  );
  expect(groups).toEqual(Array(9).fill({ phrases: 30, pictures: 15 }));
});

describe('drawing a phrase', () => {
  test('it has the chosen level and language, and varies', async () => {
    const guest = await guestOf(server);
    const ids = [];
    for (let run = 0; run < 12; run++)
      ids.push((await start(guest, { level: 'MEDIUM', locale: 'CA' })).phrase.id);
    expect(new Set(ids).size).toBeGreaterThan(6);
    const kinds = await server.db.query('SELECT DISTINCT level, language FROM phrases WHERE id = ANY($1)', [
      ids,
    ]);
    expect(kinds).toEqual([{ level: 'MEDIUM', language: 'ca' }]);
  });

  test('it is never the same twice in a row', async () => {
    const options = await onlyPhrases('uno', 'dos');
    const guest = await guestOf(server);
    const texts = [];
    for (let run = 0; run < 10; run++) texts.push((await start(guest, options)).phrase.text);
    expect(texts.filter((text, index) => text === texts[index - 1])).toEqual([]);
  });

  test('it arrives as one keystroke per character, which plain keys can type', async () => {
    const guest = await guestOf(server);
    const run = await start(guest, await onlyPhrases('Nin\u0303o…\n“sí”'));
    expect(run).toMatchObject({ startsInMs: 3000, phrase: { text: 'Niño... “sí”' } });
    expect(await type(guest, run, { text: 'Niño... "sí"' })).toMatchObject({ accuracy: 1 });
  });

  test('with none, the error says so', async () => {
    const [guest, options] = [await guestOf(server), await onlyPhrases()];
    expect(await refusalOf(server, () => start(guest, options))).toMatchObject({ reason: 'NO_PHRASES' });
  });
});

describe('finishing', () => {
  test('the server replays the keystrokes, and a guest can record the score once', async () => {
    const guest = await guestOf(server, 'Typist');
    const run = await start(guest, await onlyPhrases('abcdefghññ'));
    const result = await type(guest, run, { text: 'abcdefghnn', lateMs: 1500 });
    expect(result).toMatchObject({
      score: 614,
      wordsPerMinute: 48,
      accuracy: 0.8,
      missedKeys: [{ character: 'ñ', misses: 2 }],
    });
    expect(await guest.send('typingResult', { runId: run.id })).toEqual(result);

    const [first, second] = await Promise.all([record(guest, run), record(guest, run)]);
    expect(second).toEqual(first);
    const { scores } = await guest.send('ranking', { game: 'TYPING', level: 'HARD' });
    expect(scores).toMatchObject([{ playerName: 'Typist', isGuest: true, points: 614 }]);
  });

  test('a run that arrives over 1.5 s late shows its own result, and is neither ranked nor a best', async () => {
    const guest = await guestOf(server);
    const run = await start(guest, await onlyPhrases('abcdefghij'));
    expect(await type(guest, run, { lateMs: 1501 })).toMatchObject({
      ...{ durationMs: 2000, wordsPerMinute: 60, score: 1200 },
      ...{ recordable: false, whyUnranked: 'ARRIVED_LATE', personalBest: null },
    });
    expect(await refusalOf(server, () => record(guest, run))).toMatchObject({ reason: 'NOT_RECORDABLE' });
  });

  test.each([
    ['TOO_MANY_MISTAKES', (text) => strokes('z'.repeat(text.length))],
    ['TOO_FAST', (text) => strokes(text).map(({ character }) => ({ character, atMs: 2_000 }))],
  ])('a run that is %s is neither recordable nor a best', async (whyUnranked, keysOf) => {
    const guest = await guestOf(server);
    const run = await start(guest, await onlyPhrases('El dragón duerme sobre el oro.'));
    const keys = keysOf(run.phrase.text);
    server.clock.advance(run.startsInMs + keys.at(-1).atMs);
    expect(await finish(guest, run, keys)).toMatchObject({
      recordable: false,
      whyUnranked,
      personalBest: null,
    });
    expect(await refusalOf(server, () => record(guest, run))).toMatchObject({ reason: 'NOT_RECORDABLE' });
  });

  test('above 300 words a minute it is neither recordable nor a best', async () => {
    const guest = await guestOf(server);
    const run = await start(guest);
    expect(await type(guest, run, { everyMs: 30 })).toMatchObject({ recordable: false, personalBest: null });
    expect(await refusalOf(server, () => record(guest, run))).toMatchObject({
      code: 'NOT_ALLOWED_NOW',
      reason: 'NOT_RECORDABLE',
    });
  });

  test('a forged, unfinished, foreign or repeated result is refused, and changes nothing', async () => {
    const [guest, other] = [await guestOf(server), await guestOf(server)];
    const run = await start(guest);
    const keys = strokes(run.phrase.text);
    const refused = async (call, failure) => expect(await refusalOf(server, call)).toMatchObject(failure);
    const badKeys = (reason) => ({ code: 'BAD_USER_INPUT', field: 'keystrokes', reason });

    await refused(() => finish(guest, run, keys), badKeys('KEYSTROKES_AHEAD_OF_CLOCK'));
    server.clock.advance(60_000);
    await refused(() => finish(guest, run, keys.slice(1)), badKeys('KEYSTROKES_INCOMPLETE'));
    await refused(() => finish(guest, run, keys.toReversed()), badKeys('KEYSTROKES_MALFORMED'));
    await refused(() => record(guest, run), { reason: 'NOT_FINISHED' });
    await refused(() => finish(other, run, keys), { code: 'NOT_FOUND' });
    await finish(guest, run, keys);
    await refused(() => finish(guest, run, keys), { code: 'NOT_ALLOWED_NOW', reason: 'GAME_OVER' });
    await refused(() => record(other, run), { code: 'NOT_FOUND' });
    await refused(() => other.send('typingResult', { runId: run.id }), { code: 'NOT_FOUND' });
  });
});

test('an account races its best run on a phrase, and that run stays its personal best', async () => {
  const options = await onlyPhrases('abc');
  const player = new TestPlayer(server);
  await player.register();
  const first = await start(player, options);
  expect(first.ghostMs).toBeNull();
  await type(player, first, { everyMs: 100 });
  const slower = await type(player, await start(player, options), { everyMs: 300 });
  expect(slower.personalBest).toMatchObject({ runId: first.id, wordsPerMinute: 120 });
  expect((await start(player, options)).ghostMs).toEqual([100, 200, 300]);
  expect((await start(player, await onlyPhrases('abcd'))).ghostMs).toBeNull();
});
