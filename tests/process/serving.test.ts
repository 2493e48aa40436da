import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { OPERATIONS } from '../support/operations.ts';
import { playerInBattle, TestPlayer } from '../support/player.ts';
import { Sandbox } from '../support/process.ts';
import { embeddedTest } from '../support/suite.ts';

const sandbox = new Sandbox();
// Windows has no SIGTERM to catch.
const posixTest = process.platform === 'win32' ? test.skip : test;
let database, server;

beforeAll(async () => {
  database = await sandbox.seededDatabase();
  server = await sandbox.serve(database);
});
afterAll(() => sandbox.close());

async function restartAfter(signal) {
  const result = await server.stop(signal);
  server = await sandbox.serve(database);
  return result;
}

const reconnect = ({ cookie, clientId }) => new TestPlayer(server, { cookie, clientId });

test('it prints a loopback address and how to open it to a classroom', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const [advice] = await server.printed(/Only this computer.*/);
  expect(advice).toContain('HOST=0.0.0.0');
});

test('one port serves the health check and the seeded API', async () => {
  expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({ status: 'ok' });
  const subjects = await new TestPlayer(server).send('subjects');
  expect(new Set(subjects.map(({ language }) => language))).toEqual(new Set(['ca', 'es', 'en']));
});

test.each(['/', '/ranking'])('%s is the game, with no inline script', async (path) => {
  const page = await (await fetch(server.url + path)).text();
  const scripts = page.match(/<script[^>]*>/g);
  expect(scripts).not.toBeNull();
  for (const script of scripts) expect(script).toMatch(/ src="\/assets\//);
});

test.each(['br', 'gzip'])('scripts are sent as %s and cached for ever', async (encoding) => {
  const [script] = (await (await fetch(server.url)).text()).match(/\/assets\/[^"]+\.js/);
  const download = (accepted) => fetch(server.url + script, { headers: { 'accept-encoding': accepted } });
  const response = await download(encoding);
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(await response.text()).toBe(await (await download('identity')).text());
});

embeddedTest('a data folder in use gets one line, and its server carries on', async () => {
  expect(await sandbox.command([], database).ended).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^The data folder .+ is in use .+DATA_DIR.*\n$/),
  });
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test('a restart with a question open costs it no points', async () => {
  const player = await playerInBattle(server);
  await restartAfter('SIGKILL');
  const tab = new TestPlayer(server, { cookie: player.cookie });
  expect((await tab.startBattle()).scroll).toMatchObject({ paused: true, interrupted: false });
});

test('after kill -9 in the middle of play, every acknowledged action is still there', async () => {
  const busy = await playerInBattle(server);
  const quiet = await playerInBattle(server);
  await quiet.play(quiet.blindCast());
  await quiet.openSpell();

  const togglePause = () => busy.play(busy.battle.scroll.paused ? 'RESUME' : 'PAUSE');
  for (let count = 0; count < 10; count++) await togglePause();
  const playing = (async () => {
    for (;;) await togglePause();
  })().catch((error) => error);
  await quiet.play('PAUSE');
  await restartAfter('SIGKILL');

  // The loop must have ended because the connection broke, not because an action was refused.
  expect((await playing).extensions).toBeUndefined();
  expect(await reconnect(quiet).send('battle')).toEqual(quiet.battle);
  // The action in flight may have been stored without its reply.
  const { turn } = await reconnect(busy).send('battle');
  expect([busy.battle.turn, busy.battle.turn + 1]).toContain(turn);
  expect((await reconnect(quiet).send('playBattle', resume(quiet))).battle.scroll.paused).toBe(false);
});

function resume({ battle, clientId }) {
  return { battleId: battle.id, turn: battle.turn, clientId, action: { command: 'RESUME' } };
}

/** A connection of its own, with all that it has received. */
async function openSocket() {
  const socket = connect(new URL(server.url).port, '127.0.0.1').setEncoding('utf8');
  await once(socket, 'connect');
  const chunks = [];
  socket.on('data', (chunk) => chunks.push(chunk));
  return { socket, received: once(socket, 'close').then(() => chunks.join('')) };
}

test("with no trusted proxy, a request's own id is not believed", async () => {
  const { headers } = await fetch(server.url, { headers: { 'x-request-id': 'made-up-by-a-pupil' } });
  expect(headers.get('x-request-id')).toMatch(/^[\da-f-]{36}$/);
});

posixTest(
  'SIGTERM finishes the turn in flight, waits for no idle connection, and loses nothing',
  async () => {
    const player = await playerInBattle(server);
    const { id: battleId, turn } = player.battle;
    const variables = { battleId, turn, clientId: player.clientId, action: { command: 'PAUSE' } };
    const body = JSON.stringify({ query: OPERATIONS.playBattle, variables });
    const [idle, busy] = [await openSocket(), await openSocket()];
    const head = [
      'POST /graphql HTTP/1.1',
      'host: localhost',
      'content-type: application/json',
      `content-length: ${body.length}`,
      `cookie: ${player.cookie}`,
      'expect: 100-continue',
    ];
    busy.socket.write(`${head.join('\r\n')}\r\n\r\n`);
    await once(busy.socket, 'data');

    const ended = server.stop('SIGTERM');
    await server.printed(/Stopping/);
    busy.socket.write(body);
    expect(await busy.received).toMatch(/200 OK.*connection: close.*"paused":true/is);
    expect(await idle.received).toBe('');
    const { code, stdout, stderr } = await ended;
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).not.toContain('"msg":"Request"');

    server = await sandbox.serve(database);
    expect(await reconnect(player).send('battle')).toMatchObject({
      turn: turn + 1,
      scroll: { paused: true },
    });
  },
);
