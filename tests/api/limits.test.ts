import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { readConfig } from '../../api/platform/config.ts';
import { MAX_UPLOAD_BODY_BYTES } from '../../api/platform/limits/bodies.ts';
import { Buckets } from '../../api/platform/limits/buckets.ts';
import { checkedMeasure } from '../../api/platform/limits/operations.ts';
import { MAX_PAGE, SLOW_FIELD_COSTS } from '../../api/platform/limits/prices.ts';
import { SIGN_UP_FIELDS, SIGN_UPS_PER_DEVICE } from '../../api/platform/limits/sign-ups.ts';
import { buildSchema } from '../../api/schema.ts';
import { Client } from '../../game/net/client.ts';
import { classOf } from '../support/classroom.ts';
import { EXCESSIVE_QUERIES } from '../support/excess.ts';
import { failureOf, PASSWORD, TestPlayer } from '../support/player.ts';
import { rootFieldsOf, rootOperations } from '../support/schema-walk.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer({ trustProxy: true, stallSeconds: 1 });
const schema = buildSchema();
const rootFields = rootFieldsOf(schema);

// Each test is at an address of its own, so that none uses up another's allowance.
const here = () => ({ 'x-forwarded-for': expect.getState().currentTestName.replace(/\W/g, '').slice(-60) });
const visitor = () => new TestPlayer(server, { headers: here() });
async function signedIn(role) {
  const player = visitor();
  await server.db.query('UPDATE players SET role = $1 WHERE id = $2', [role, (await player.register()).id]);
  return player;
}
const headersOf = ({ cookie, headers }) => ({ 'content-type': 'application/json', cookie, ...headers });
const post = (caller, body) =>
  fetch(`${server.url}/graphql`, { method: 'POST', headers: headersOf(caller), body, duplex: 'half' });
const outcomeOf = async (response) => [response.status, (await response.json()).errors?.[0].extensions.limit];

/** Promises a body of some length, and sends only its start. */
function begin(caller, length) {
  const headers = { ...headersOf(caller), 'content-length': length };
  const sending = request(`${server.url}/graphql`, { method: 'POST', headers, agent: false });
  sending.write('{');
  return once(sending, 'response').then(async ([response]) => {
    const { errors } = JSON.parse(await text(response));
    sending.destroy();
    return [response.statusCode, errors[0].extensions.limit];
  });
}

describe('operations', () => {
  const folder = (path) => new URL(`../../game/${path}/`, import.meta.url);

  test('of the game, the playground and introspection all fit, as does every root field in full', async () => {
    const generated = readdirSync(folder('net/generated')).map(
      (file) => new URL(file, folder('net/generated')),
    );
    const game = generated.flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/new TypedDocumentString\(\s*`([^`]*)`/g)].map(
        ([, query]) => query,
      ),
    );
    expect(game.length).toBeGreaterThan(100);
    const examples = readdirSync(folder('playground/examples')).map((file) =>
      readFileSync(new URL(file, folder('playground/examples')), 'utf8'),
    );
    const options = {
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      inputValueDeprecation: true,
      oneOf: true,
    };
    const introspection = getIntrospectionQuery(options);
    for (const query of [
      ...game,
      ...examples,
      introspection,
      ...rootOperations(schema).map(({ query }) => query),
    ])
      expect(checkedMeasure(schema, query).cost).toBeGreaterThan(0);
    expect((await visitor().graphql(introspection)).__schema.types.length).toBeGreaterThan(100);
  });

  test.each(EXCESSIVE_QUERIES)('with %s are refused, and change nothing', async (_what, limit, query) => {
    expect(await refusalOf(server, () => visitor().graphql(query))).toEqual({
      code: 'BAD_REQUEST',
      reason: 'QUERY_TOO_COMPLEX',
      limit,
    });
  });

  test('cost more with a larger page, the most when its size is a variable, and the same through a fragment', () => {
    const costOf = (first, rows = 'scores { id points }', rest = '') =>
      checkedMeasure(schema, `{ ranking(game: TYPING, first: ${first}) { ${rows} } } ${rest}`).cost;
    expect([costOf(1), costOf(50), costOf('$size')]).toEqual([503, 601, 901]);
    expect(costOf(50, '...Rows', 'fragment Rows on RankingPage { scores { id points } }')).toBe(601);
  });

  test('cost ten times as much in a subscription, which runs again at every change', () => {
    const costOf = (kind) => checkedMeasure(schema, `${kind} { room(id: "1") { id players { name } } }`).cost;
    expect([costOf('query'), costOf('subscription')]).toEqual([512, 5_120]);
  });

  test('that take a password or a file are priced as slow, and every priced field exists', () => {
    expect(Object.keys(rootFields)).toEqual(
      expect.arrayContaining([...SLOW_FIELD_COSTS.keys(), ...SIGN_UP_FIELDS]),
    );
    const slow = Object.values(rootFields).filter(({ args }) =>
      args.some(({ name, type }) => /password|base64|ImportInput/.test(`${name} ${type}`)),
    );
    expect([...SLOW_FIELD_COSTS.keys()]).toEqual(expect.arrayContaining(slow.map(({ name }) => name)));
  });

  test('cannot ask any paged list for too many rows, or for none', async () => {
    const admin = await signedIn('ADMIN');
    const { id: classId } = await classOf(server, { teacher: admin });
    const paged = rootOperations(schema).filter(({ name }) =>
      rootFields[name].args.some((arg) => arg.name === 'first'),
    );
    expect(paged.length).toBeGreaterThan(10);
    for (const { name, variables } of paged)
      for (const first of [0, MAX_PAGE + 1]) {
        const rest = `${variables.classId ? `classId: "${classId}"` : ''} ${variables.game ? 'game: TYPING' : ''}`;
        const subject = variables.subjectId ? `subjectId: "${classId}"` : '';
        const failure = await failureOf(
          admin.graphql(`{ ${name}(first: ${first} ${rest} ${subject}) { __typename } }`),
        );
        expect([name, failure.field]).toEqual([name, 'first']);
      }
  });
});

describe('bodies', () => {
  const padded = (bytes) => JSON.stringify({ query: '{ me { id } }', padding: 'a'.repeat(bytes) });

  test('over 100,000 bytes are only for teachers, whether or not they declare their length', async () => {
    const [player, teacher] = [await signedIn('PLAYER'), await signedIn('TEACHER')];
    for (const bodyOf of [() => padded(100_000), () => new Blob([padded(100_000)]).stream()]) {
      expect(await outcomeOf(await post(player, bodyOf()))).toEqual([413, 'body']);
      expect(await outcomeOf(await post(teacher, bodyOf()))).toEqual([200, undefined]);
    }
    expect(await begin(teacher, MAX_UPLOAD_BODY_BYTES + 1)).toEqual([413, 'body']);
    expect(await outcomeOf(await post(teacher, `[${'{},'.repeat(20_000)}{}]`))).toEqual([413, 'values']);
  });

  test('that stall time out, and uploads share a budget that they give back', async () => {
    const teacher = await signedIn('TEACHER');
    const stalled = [100, ...Array(3).fill(MAX_UPLOAD_BODY_BYTES)].map((length) => begin(teacher, length));
    expect((await Promise.all(stalled)).sort()).toEqual([...Array(3).fill([408, 'stall']), [429, 'uploads']]);
    expect(await outcomeOf(await post(teacher, padded(200_000)))).toEqual([200, undefined]);
  });
});

describe('rates', () => {
  afterEach(() => void jest.restoreAllMocks());

  test('of new accounts and guests are each device’s own, aliases and all, and a refused one is free', async () => {
    const [eager, classmate] = [visitor(), visitor()];
    await Promise.all([eager.register(), classmate.register()]);
    const signUps = (count, nameOf) =>
      eager.graphql(
        `mutation { ${Array.from({ length: count }, (_, n) => `a${n}: playAsGuest(name: "${nameOf(n)}") { id }`).join(' ')} }`,
      );
    for (let times = 0; times < SIGN_UPS_PER_DEVICE; times++)
      expect(await failureOf(signUps(1, () => ''))).toMatchObject({ reason: 'NAME_EMPTY' });
    for (const half of ['A', 'B']) await signUps(SIGN_UPS_PER_DEVICE / 2, (n) => `${half} ${n}`);
    expect(await refusalOf(server, () => signUps(1, () => 'C'))).toMatchObject({
      code: 'RATE_LIMITED',
      limit: 'signUpRate',
    });
    for (const other of [classmate, visitor()])
      expect(await other.send('playAsGuest', { name: 'C' })).toMatchObject({ name: 'C' });
  });

  test('leave room in a class that a pupil floods with accounts, all at once and hiding their cookie', async () => {
    const { code } = await classOf(server);
    const join = (browser, name) =>
      browser.graphql(
        `mutation { registerInClass(code: "${code}", name: "${name}", password: "${PASSWORD}") { id } }`,
      );
    const flood = await Promise.allSettled(
      Array.from({ length: 110 }, (_, n) => join(visitor(), `Junk ${n}`)),
    );
    expect(flood.filter(({ status }) => status === 'fulfilled')).toHaveLength(SIGN_UPS_PER_DEVICE);
    const classmate = visitor();
    await classmate.register();
    expect(await join(classmate, 'Real')).toEqual({ registerInClass: { id: expect.any(String) } });
  });

  test('of one caller’s requests in flight refuse the excess with a 429, and none of a classmate’s', async () => {
    const [eager, classmate] = [await signedIn('PLAYER'), await signedIn('PLAYER')];
    const body = JSON.stringify({ query: '{ a: myData b: myData c: myData }' });
    const flood = Array.from({ length: 80 }, () => post(eager, body));
    expect(await classmate.graphql('{ myData }')).toEqual({ myData: expect.any(String) });
    const refused = await Promise.any(
      flood.map(async (reply) => ((await reply).status === 429 ? reply : Promise.reject())),
    );
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThanOrEqual(1);
    expect(await outcomeOf(refused)).toEqual([429, 'inFlight']);
    await Promise.all(flood);
  });

  test('refuse none of a page’s images, however many it asks for at once', async () => {
    const { cookie } = await signedIn('TEACHER');
    const [{ id }] = await server.db.query('SELECT id FROM images LIMIT 1');
    const replies = Array.from({ length: 80 }, () =>
      fetch(`${server.url}/images/${id}.webp`, { headers: { cookie } }),
    );
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual(Array(80).fill(200));
  });

  test('allow a burst, and then refill evenly', () => {
    const buckets = new Buckets(100, 1_000);
    for (let taken = 0; taken < 99; taken++) buckets.take('one', 0);
    expect(buckets.waitFor('one', 0)).toBe(0);
    buckets.take('one', 0);
    expect([0, 4, 10].map((now) => buckets.waitFor('one', now))).toEqual([10, 6, 0]);
    expect(buckets.waitFor('other', 0)).toBe(0);
  });

  test('have one setting, for slow networks', () => {
    expect(readConfig({ UPLOAD_STALL_SECONDS: '50' })).toMatchObject({ stallSeconds: 50 });
    expect(() => readConfig({ UPLOAD_STALL_SECONDS: '0' })).toThrow('UPLOAD_STALL_SECONDS');
  });

  test('make the game wait as long as it is told, and send the same again', async () => {
    const fetch = jest
      .spyOn(globalThis, 'fetch')
      .mockResolvedValueOnce(new Response('{}', { status: 429, headers: { 'retry-after': '7' } }))
      .mockResolvedValueOnce(Response.json({ data: { me: null } }));
    const waited = jest.spyOn(globalThis, 'setTimeout').mockImplementationOnce((wake) => wake());
    expect(await new Client({ playerId: () => undefined }).send('{ me { id } }', {})).toEqual({ me: null });
    expect(waited.mock.calls[0][1]).toBe(7_000);
    const [first, second] = fetch.mock.calls.map(([, { body, headers }]) => [
      body,
      headers['idempotency-key'],
    ]);
    expect(second).toEqual(first);
    expect(first[1]).toMatch(/^[0-9a-f]{32}$/);
  });
});

test('the policy allows only the site’s own code, and TLS is demanded only where it is in use', async () => {
  const headersOver = async (protocol) =>
    (await fetch(`${server.url}/healthz`, { headers: { 'x-forwarded-proto': protocol } })).headers;
  const [plain, secure] = [await headersOver('http'), await headersOver('https')];
  expect(plain.get('content-security-policy')).toMatch(
    /^default-src 'self';.*object-src 'none';base-uri 'none'/,
  );
  expect(plain.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure|https:|\*/);
  expect(secure.get('content-security-policy')).toBe(plain.get('content-security-policy'));
  expect(plain.get('strict-transport-security')).toBeNull();
  expect(secure.get('strict-transport-security')).toBe('max-age=15552000');
});
