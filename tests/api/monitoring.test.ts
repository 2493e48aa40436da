import { expect, test } from '@jest/globals';
import { isOutage } from '../../api/platform/database/outage.ts';
import { createLog } from '../../api/platform/monitoring/log.ts';
import { adminOf } from '../support/admin.ts';
import { failureOf, PASSWORD, playerInBattle, TestPlayer } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';

const lines = [];
const log = createLog('debug', { write: (line) => lines.push(line) });
const server = useTestServer({ log, trustProxy: true });

const get = (path, headers) => fetch(server.url + path, { headers });
const entries = () => lines.map((line) => JSON.parse(line));
const tokenOf = async (admin) =>
  (await admin.graphql('mutation { createApiToken(name: "Scraper") { secret } }')).createApiToken.secret;

/** While `work` runs, the database answers any new player with this error. */
async function failingWith(sqlState, work) {
  await server.db.query(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN RAISE 'bad value "%"', NEW.name USING ERRCODE = '${sqlState}', DETAIL = NEW::text; END $$`);
  await server.db.query('CREATE TRIGGER fail BEFORE INSERT ON players FOR EACH ROW EXECUTE FUNCTION fail()');
  return work().finally(() => server.db.query('DROP FUNCTION fail CASCADE'));
}

test('every reply has an id, and a sane one from the proxy is kept', async () => {
  const idOf = async (path, given) =>
    (await get(path, given && { 'x-request-id': given })).headers.get('x-request-id');
  expect(await idOf('/healthz', 'proxy-0123456789')).toBe('proxy-0123456789');
  const made = [
    await idOf('/nowhere.png'),
    await idOf('/graphql', '"a" <b>'),
    await idOf('/', 'x'.repeat(65)),
  ];
  for (const id of made) expect(id).toMatch(/^[\da-f-]{36}$/);
  expect(new Set(made).size).toBe(3);
});

test("an internal error names its request, and the log has the cause without the query's values", async () => {
  const { code, requestId } = await failingWith('22P02', () =>
    failureOf(new TestPlayer(server).register('Zebedea')),
  );
  expect(code).toBe('INTERNAL_SERVER_ERROR');
  expect(entries().filter(({ level }) => level === 'error')).toMatchObject([
    { requestId, operation: 'register', err: { code: '22P02', message: 'bad value …' } },
  ]);
  expect(lines.join('')).not.toMatch(/zebedea|scrypt\$/i);
});

test('an outage is a 503, and is logged once however many requests meet it', async () => {
  const query = 'mutation { playAsGuest(name: "Ada") { id } }';
  const post = () =>
    fetch(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query }),
    });
  for (const response of await failingWith('57P01', async () => [await post(), await post()])) {
    expect(response.status).toBe(503);
    expect((await response.json()).errors[0].extensions).toEqual({
      code: 'SERVICE_UNAVAILABLE',
      requestId: response.headers.get('x-request-id'),
    });
  }
  expect(entries().filter(({ msg }) => msg === 'The database cannot be reached')).toHaveLength(1);
});

test.each([
  [{ code: 'ECONNREFUSED' }, true],
  [{ driverError: { message: 'Connection terminated unexpectedly' } }, true],
  [{ name: 'QueryRunnerAlreadyReleasedError' }, true],
  [{ code: 'ECONNRESET', message: 'aborted' }, false],
  [{ driverError: { code: '23505' } }, false],
  [{ code: '08P01' }, false],
  [null, false],
])('%j is an outage: %s', (error, expected) => expect(isOutage(error)).toBe(expected));

test('the most talkative log holds no secret', async () => {
  const admin = await adminOf(server);
  const token = await tokenOf(admin);
  const { code } = (await admin.graphql('mutation { createClass(name: "6A") { code } }')).createClass;
  const pupil = await playerInBattle(server);
  await pupil.graphql(`mutation Private { private: joinClass(code: "${code}") { id } }`);
  await failureOf(pupil.login(pupil.account.name, { password: 'private guess' }));
  await failureOf(pupil.login(pupil.account.name, { remember: 'private' }));
  await failureOf(pupil.graphql('{ privateField }'));
  await get(`/join/${code}?private`, { cookie: pupil.cookie });
  await get('/metrics', { authorization: `Bearer ${token}` });
  log.error({ err: new Error('No way to postgres://mages:private@db/mages') }, 'Failed');
  log.error({ err: new SyntaxError('Unexpected token, "private" is not valid JSON') }, 'Failed');

  expect(entries()).toContainEqual(
    expect.objectContaining({ operation: 'login', reason: 'WRONG_CREDENTIALS' }),
  );
  const cookies = [admin, pupil].map(({ cookie }) => cookie.split('=')[1]);
  for (const secret of [PASSWORD, token, code, ...cookies, pupil.account.name, 'private', 'Private'])
    expect(lines.join('')).not.toContain(secret);
});

test('play is logged only at the debug level', async () => {
  lines.length = 0;
  const player = await playerInBattle(server);
  await player.answerRight();
  await failureOf(player.play('PAUSE', 99));
  expect(new Set(entries().map(({ level }) => level))).toEqual(new Set(['debug']));
});

test('metrics are for admins, by login or by token', async () => {
  const admin = await adminOf(server);
  const player = await playerInBattle(server);
  const statusOf = async (headers) => (await get('/metrics', headers)).status;
  expect(await statusOf({})).toBe(401);
  expect(await statusOf({ authorization: 'Bearer mages_wrong' })).toBe(401);
  expect(await statusOf({ cookie: player.cookie })).toBe(403);
  expect(await statusOf({ cookie: admin.cookie })).toBe(200);
  expect(await statusOf({ authorization: `Bearer ${await tokenOf(admin)}` })).toBe(200);
});

test('metrics count each turn, and no request can invent a label', async () => {
  const { cookie } = await adminOf(server);
  const scrape = async () => (await get('/metrics', { cookie })).text();
  const turnsIn = (text) => Number(/_count\{.*operation="playBattle"\} (\d+)/.exec(text)?.[1] ?? 0);
  const player = await playerInBattle(server);
  const before = turnsIn(await scrape());
  await player.play('PAUSE');
  await player.play('RESUME');
  await player.graphql('query Invented { invented: me { id } }');
  await player.graphql('{ ...Invented } fragment Invented on Query { me { id } }');
  await failureOf(player.graphql('{ invented }'));
  for (const path of ['/invented', '/images/invented']) await get(path);
  const text = await scrape();
  expect(turnsIn(text)).toBe(before + 2);
  expect(text).toContain('speed_mages_errors_total{code="GRAPHQL_VALIDATION_FAILED"}');
  expect(text).not.toMatch(/invented/i);
});
