import { describe, expect, test } from '@jest/globals';
import { extendSchema, parse } from 'graphql';
import { migrateSchema } from '../../api/platform/database/migrate.ts';
import { guardRootFields } from '../../api/platform/graphql/permissions.ts';
import { originOf } from '../../api/platform/http/origin.ts';
import { buildSchema } from '../../api/schema.ts';
import { OPERATIONS } from '../support/operations.ts';
import { failureOf, TestPlayer } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();
const post = (body, type = 'application/json') => ({
  method: 'POST',
  headers: { 'content-type': type },
  body,
});

describe('access', () => {
  test('a root field that does not declare it stops the server', () => {
    const schema = extendSchema(buildSchema(), parse('extend type Query { secrets: String }'));
    expect(() => guardRootFields(schema)).toThrow('"secrets" does not declare @access');
  });

  test.each([
    ['battle', {}],
    ['chooseAvatar', { avatar: 'TOUGH_MAN' }],
    ['startBattle', { locale: 'EN' }],
    ['playBattle', { battleId: '1', turn: 0, action: { command: 'PASS' } }],
    ['saveBattle', { battleId: '1' }],
    ['typingResult', { runId: '1' }],
    ['startTyping', { level: 'EASY', locale: 'EN' }],
    ['finishTyping', { runId: '1', keystrokes: [] }],
    ['mastermind', {}],
    ['startMastermind', { colors: [] }],
    ['startDailyMastermind', {}],
    ['guessMastermind', { gameId: '1', row: 0, guess: [] }],
    ['recordScore', { game: 'BATTLE', id: '1' }],
  ])('%s needs a real login', async (field, variables) => {
    const stranger = new TestPlayer(server, { cookie: 'speed_mages_login=made-up' });
    expect(await failureOf(stranger.send(field, variables))).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test("forwarded headers count only behind a proxy, and only the proxy's own entry", () => {
    const request = {
      headers: { 'x-forwarded-for': 'claimed, seen', 'x-forwarded-proto': 'https' },
      socket: { remoteAddress: 'socket' },
    };
    expect(originOf(request, false)).toEqual({ address: 'socket', tls: null });
    expect(originOf(request, true)).toEqual({ address: 'seen', tls: 'proxy' });
  });
});

describe('HTTP', () => {
  test.each([
    ['a GET', '/graphql', {}, 405],
    ['broken JSON', '/graphql', post('{'), 400],
    ['JSON that is no operation', '/graphql', post('null'), 400],
    ["another site's form", '/graphql', post('{"query":"mutation { logout }"}', 'text/plain'), 400],
    ['a huge body', '/graphql', post(JSON.stringify({ query: ' '.repeat(100_000) })), 413],
    ['a huge query', '/graphql', post(JSON.stringify({ query: `{ ${'me { id } '.repeat(600)} }` })), 400],
    ['an unknown image', `/images/${'0'.repeat(64)}.webp`, {}, 404],
    ['a malformed image address', '/images/%00', {}, 404],
  ])('%s gets an error in JSON', async (_what, path, request, status) => {
    const response = await fetch(server.url + path, request);
    expect(response.status).toBe(status);
    expect(await response.json()).toMatchObject({ errors: [{ extensions: { code: expect.any(String) } }] });
  });

  test('a list of any number of bad values is bad input, and no fault of the server', async () => {
    const variables = { runId: '1', keystrokes: Array(60).fill(true) };
    const query = OPERATIONS.finishTyping;
    const response = await fetch(`${server.url}/graphql`, post(JSON.stringify({ query, variables })));
    const { errors } = await response.json();
    expect([...new Set(errors.map(({ extensions }) => extensions.code))]).toEqual(['BAD_USER_INPUT']);
  });

  test('the health check answers, with the security headers', async () => {
    const response = await fetch(`${server.url}/healthz`);
    expect(await response.json()).toEqual({ status: 'ok' });
    expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  });
});

describe('schema migrations', () => {
  test('build exactly what the entities describe', async () => {
    const { upQueries } = await server.db.driver.createSchemaBuilder().log();
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  });

  test('refuse a database from a newer version', async () => {
    await server.db.query(`INSERT INTO schema_migrations (timestamp, name) VALUES (9999999999999, 'Future')`);
    await expect(migrateSchema(server.db)).rejects.toThrow('newer Speed Mages (it has Future)');
    await server.db.query(`DELETE FROM schema_migrations WHERE name = 'Future'`);
  });
});
