import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { countAttempt } from '../../api/features/accounts/throttle.ts';
import { failureOf, PASSWORD, TestPlayer } from '../support/player.ts';
import { startTestServer } from '../support/server.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const HOUR_MS = 3_600_000;
const server = useTestServer({ trustProxy: true });
const browser = (headers) => new TestPlayer(server, { headers });
const at = (address) => browser({ 'x-forwarded-for': address });

async function registered(name, options) {
  const player = browser();
  await player.register(name, options);
  return player;
}

/** Accounts whose passwords cost what they do in a school, to store and to check. */
async function registeredInFull(...names) {
  const database = { db: server.db, drop() {} };
  const full = await startTestServer({ database, clock: server.clock, seed: names[0], hashesInFull: true });
  const players = names.map(() => new TestPlayer(full));
  await Promise.all(players.map((player, index) => player.register(names[index]))).finally(full.stop);
  return players;
}

describe('registering', () => {
  test('signs in under the cleaned name, with a mage that can change', async () => {
    const player = await registered('  Nu\u0301ria ');
    expect(await player.send('me')).toMatchObject({
      name: 'Núria',
      avatar: 'STUDIOUS_WOMAN',
      isGuest: false,
    });
    await player.send('chooseAvatar', { avatar: 'TOUGH_MAN' });
    expect(await browser().login('NÚRIA')).toEqual({ ...player.account, avatar: 'TOUGH_MAN' });
  });

  test.each([
    [{ name: '   ' }, 'name', 'NAME_EMPTY'],
    [{ name: 'x'.repeat(25) }, 'name', 'NAME_TOO_LONG'],
    [{ name: 'a\0b' }, 'name', 'NAME_UNPRINTABLE'],
    [{ name: 'el Cabrón' }, 'name', 'NAME_BLOCKED'],
    [{ password: 'short' }, 'password', 'PASSWORD_TOO_SHORT'],
    [{ password: 'x'.repeat(129) }, 'password', 'PASSWORD_TOO_LONG'],
    [{ avatar: 'GOBLIN' }, 'avatar', 'INVALID_VALUE'],
  ])('with %j is refused beside the %s field', async (input, field, reason) => {
    const refusal = await refusalOf(server, () => browser().register('Free name', input));
    expect(refusal).toEqual({ code: 'BAD_USER_INPUT', field, reason });
  });

  test('a name goes to one of two who ask at once, whatever its case', async () => {
    const results = await Promise.allSettled([registered('Twin'), registered('TWIN')]);
    expect(results.map(({ reason }) => reason?.extensions.reason ?? 'ok').sort()).toEqual([
      'NAME_TAKEN',
      'ok',
    ]);
  });

  test('a guest becomes the account, under a new token; a taken name leaves them a guest', async () => {
    await registered('Taken');
    const player = browser();
    const guest = await player.send('playAsGuest', { name: 'Taken' });
    const asGuest = player.anotherTab();
    expect(await refusalOf(server, () => player.register('taken'))).toMatchObject({ reason: 'NAME_TAKEN' });
    expect(await player.register('Former guest')).toMatchObject({ id: guest.id, isGuest: false });
    expect(await asGuest.send('me')).toBeNull();
  });

  test('a guest stays the same player only under the same name, and cannot battle', async () => {
    const player = browser();
    const { id } = await player.send('playAsGuest', { name: 'Pau' });
    expect(await player.send('playAsGuest', { name: 'pau' })).toMatchObject({ id, isGuest: true });
    expect((await player.send('playAsGuest', { name: 'Laia' })).id).not.toBe(id);
    expect(await refusalOf(server, () => player.startBattle())).toMatchObject({ code: 'FORBIDDEN' });
    expect(await failureOf(browser().login('Laia'))).toMatchObject({ reason: 'WRONG_CREDENTIALS' });
  });
});

describe('a login', () => {
  test('is stored hashed, and so is the password, with a salt of its own', async () => {
    const players = await registeredInFull('Salt', 'Pepper');
    const rows = await server.db.query(
      'SELECT password_hash, token_hash FROM players JOIN logins ON player_id = id WHERE id = ANY($1)',
      [players.map(({ account }) => account.id)],
    );
    const tokens = players.map(({ cookie }) => cookie.split('=')[1]);
    expect(tokens[0]).toMatch(/^[\w-]{43}$/);
    expect(rows.map((row) => row.token_hash).sort()).toEqual(
      tokens.map((token) => createHash('sha256').update(token).digest('hex')).sort(),
    );
    expect(rows[0].password_hash).toMatch(/^scrypt\$16384\$8\$5\$[\w-]{22}\$[\w-]{43}$/);
    expect(rows[0].password_hash).not.toBe(rows[1].password_hash);
  });

  test.each([
    [false, 12, '; Path=/; HttpOnly; SameSite=Lax'],
    [true, 30 * 24, '; Max-Age=2592000; Path=/; HttpOnly; SameSite=Lax'],
  ])('with remember %s lasts %s hours', async (remember, hours, attributes) => {
    const player = await registered(undefined, { remember });
    expect(player.setCookie).toBe(player.cookie + attributes);
    server.clock.advance(hours * HOUR_MS - 1);
    expect(await player.send('me')).toEqual(player.account);
    server.clock.advance(1);
    expect(await player.send('me')).toBeNull();
    expect(await failureOf(player.startBattle())).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('is Secure behind a proxy that speaks HTTPS', async () => {
    const player = browser({ 'x-forwarded-proto': 'https' });
    await player.send('playAsGuest', { name: 'Safe' });
    expect(player.setCookie).toContain('; Secure');
  });

  test('is revoked by signing out, here or everywhere', async () => {
    const [first, second, third] = [await registered('Nomad'), browser(), browser()];
    await Promise.all([second.login('Nomad'), third.login('Nomad')]);
    const copy = first.anotherTab();
    expect(await first.send('logout')).toBe(true);
    expect(first.setCookie).toContain('Max-Age=0');
    expect(await copy.send('me')).toBeNull();
    expect(await second.send('logout', { everywhere: true })).toBe(true);
    expect(await third.send('me')).toBeNull();
    expect(await third.send('logout')).toBe(false);
  });

  test('is revoked when someone else signs in on the same browser', async () => {
    const laptop = await registered();
    const copy = laptop.anotherTab();
    await laptop.send('playAsGuest', { name: 'Next pupil' });
    expect(await copy.send('me')).toBeNull();
  });

  test('fails alike for a wrong password and an unknown name', async () => {
    await registered('Known');
    const expected = { code: 'UNAUTHENTICATED', reason: 'WRONG_CREDENTIALS', field: 'password' };
    expect(await failureOf(browser().login('Known', { password: PASSWORD.toUpperCase() }))).toEqual(expected);
    expect(await failureOf(browser().login('Unknown'))).toEqual(expected);
  });
});

describe('guessing', () => {
  // Counts misses as a sign-in does, without the cost of hashing each one.
  async function miss(times, nameAndAddress) {
    for (let index = 0; index < times; index++) await countAttempt(server, ...nameAndAddress(index));
  }

  test('stops at eight misses, even sent together, for that name and address and five minutes', async () => {
    await Promise.all([registeredInFull('Target'), registered('Classmate')]);
    const guesses = Array.from({ length: 11 }, () =>
      failureOf(at('room 1').login('Target', { password: 'guess' })),
    );
    expect((await Promise.all(guesses)).filter(({ code }) => code === 'RATE_LIMITED')).toHaveLength(3);
    server.clock.advance(60_000);
    expect(await failureOf(at('room 1').login('TARGET'))).toMatchObject({
      code: 'RATE_LIMITED',
      retryAfterMs: 240_000,
    });
    expect(await at('room 1').login('Classmate')).toMatchObject({ name: 'Classmate' });
    expect(await at('home').login('Target')).toMatchObject({ name: 'Target' });
    server.clock.advance(240_000);
    expect(await at('room 1').login('Target')).toMatchObject({ name: 'Target' });
  });

  test('a right password is not counted', async () => {
    await registered('regular');
    await miss(7, () => ['regular', 'room 2']);
    for (let times = 0; times < 2; times++)
      expect(await at('room 2').login('regular')).toMatchObject({ name: 'regular' });
  });

  test('many misses from a shared address leave each name two tries', async () => {
    await registered('Pupil');
    await miss(150, (index) => [`pupil ${index % 30}`, 'room 3']);
    const mistype = () => failureOf(at('room 3').login('Pupil', { password: 'typo' }));
    await mistype();
    expect(await at('room 3').login('Pupil')).toMatchObject({ name: 'Pupil' });
    expect(await mistype()).toMatchObject({ reason: 'WRONG_CREDENTIALS' });
    expect(await mistype()).toMatchObject({ code: 'RATE_LIMITED' });
  });

  test('by others never locks out a device that has signed in before, which answers for its own', async () => {
    const [laptop, rival] = [at('staff room'), at('staff room')];
    await laptop.register('Head');
    await laptop.send('logout');
    await rival.register();
    const guess = (browser) => failureOf(browser.login('Head', { password: 'guess' }));
    for (let times = 0; times < 8; times++) await guess(rival);
    await miss(32, (index) => ['head', `place ${index}`]);
    for (const locked of [rival, at('home')])
      expect(await failureOf(locked.login('Head'))).toMatchObject({ reason: 'TOO_MANY_ATTEMPTS' });
    expect(await laptop.login('Head')).toMatchObject({ name: 'Head' });
    for (let times = 0; times < 8; times++)
      expect(await guess(laptop)).toMatchObject({ reason: 'WRONG_CREDENTIALS' });
    expect(await guess(laptop)).toMatchObject({ reason: 'TOO_MANY_ATTEMPTS' });
  });

  test('made before the clock was set back locks nobody out for the hour', async () => {
    await registered('early');
    const hourAhead = { ...server, clock: { now: () => server.clock.now() + HOUR_MS } };
    for (let times = 0; times < 8; times++) await countAttempt(hourAhead, 'early', 'room 4');
    expect(await at('room 4').login('early')).toMatchObject({ name: 'early' });
  });

  test('one name takes forty misses from all addresses together', async () => {
    await miss(40, (index) => ['famous', `place ${index}`]);
    expect(await failureOf(at('elsewhere').login('Famous'))).toMatchObject({ code: 'RATE_LIMITED' });
  });
});

test('mutations after a sign-in or a sign-out in the same request run as the new caller', async () => {
  const query = `mutation {
    register(name: "One request", password: "a long spell word", avatar: TOUGH_MAN) { id }
    chooseAvatar(avatar: TOUGH_WOMAN) { id }
    logout
    startBattle(locale: EN) { id }
  }`;
  const headers = { 'content-type': 'application/json' };
  const reply = await fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ query }),
  });
  expect((await reply.json()).errors).toMatchObject([
    { path: ['startBattle'], extensions: { code: 'UNAUTHENTICATED' } },
  ]);
  const saved = await server.db.query(
    `SELECT avatar, token_hash FROM players LEFT JOIN logins ON player_id = id WHERE name = 'One request'`,
  );
  expect(saved).toEqual([{ avatar: 'TOUGH_WOMAN', token_hash: null }]);
});
