import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { welcome } from '../../api/cli/listen.ts';
import { readConfig } from '../../api/platform/config.ts';
import { loadCertificate } from '../../api/platform/http/certificate.ts';
import { SharedPortServer } from '../../api/platform/http/shared-port.ts';
import { PASSWORD } from '../support/player.ts';
import { Sandbox } from '../support/process.ts';

const sandbox = new Sandbox();
const DAY_MS = 86_400_000;
let settings, server, port;

async function start(more) {
  server = await sandbox.serve({ ...settings, ...more });
  ({ port } = new URL(server.url));
}

beforeAll(async () => {
  const database = { DATA_DIR: sandbox.folder(), ...(await sandbox.seededDatabase()) };
  settings = { ...database, HOST: '0.0.0.0', ADMIN_NAME: 'Head', ADMIN_PASSWORD: PASSWORD };
  await start();
});
afterAll(() => sandbox.close());

/** Over loopback, as a browser would send it that has `site` in its address bar. */
async function ask(site, path, { query, headers, padding } = {}) {
  const { protocol, host } = new URL(site);
  const request = (protocol === 'https:' ? https : http).request({
    ...{ host: '127.0.0.1', port, path, method: query ? 'POST' : 'GET', agent: false },
    ...{ rejectUnauthorized: false, headers: { host, 'content-type': 'application/json', ...headers } },
  });
  const [response] = await once(request.end(query && JSON.stringify({ query, padding })), 'response');
  const fingerprint = response.socket.getPeerCertificate?.().fingerprint256;
  const body = await text(response);
  const { data, errors } = body.startsWith('{') ? JSON.parse(body) : {};
  const cookie = response.headers['set-cookie']?.[0].split(';')[0];
  return {
    ...response.headers,
    status: response.statusCode,
    data,
    reason: errors?.[0].extensions.reason,
    cookie,
    fingerprint,
  };
}

const [PLAIN, SECURE, LOCAL] = [
  'http://lab.example:3000',
  'https://lab.example:3000',
  'http://localhost:8080',
];
const signIn = (site, password = PASSWORD, headers = {}) =>
  ask(site, '/graphql', {
    query: `mutation { login(name: "head", password: "${password}") { id } }`,
    headers,
  });
const COUNTS = '{ adminCounts { players } }';

test('staff sign in over HTTPS or at a loopback address, judged by the address in the browser', async () => {
  const cases = [
    [SECURE, {}, undefined],
    [LOCAL, {}, undefined],
    [PLAIN, { origin: 'https://lab.example' }, undefined],
    [PLAIN, { 'x-forwarded-proto': 'https' }, undefined],
    [PLAIN, {}, 'HTTPS_NEEDED'],
    [LOCAL, { origin: 'http://lab.example' }, 'HTTPS_NEEDED'],
    [LOCAL, { 'x-forwarded-host': 'lab.example' }, 'HTTPS_NEEDED'],
  ];
  for (const [site, headers, reason] of cases)
    expect([site, headers, (await signIn(site, PASSWORD, headers)).reason]).toEqual([site, headers, reason]);
  expect((await signIn(PLAIN, 'a wrong guess')).reason).toBe('HTTPS_NEEDED');
  const setUp = `mutation { setUpAdmin(token: "t", name: "Other", password: "${PASSWORD}") { id } }`;
  expect((await ask(PLAIN, '/graphql', { query: setUp })).reason).toBe('HTTPS_NEEDED');
  for (const field of ['registerAsTeacher', 'acceptInvitation']) {
    const query = setUp.replace('setUpAdmin', field);
    expect((await ask(PLAIN, '/graphql', { query })).reason).toBe('HTTPS_NEEDED');
    expect((await ask(SECURE, '/graphql', { query })).reason).toBe('INVITATION_SPENT');
  }
});

test('a password is held back on plain HTTP for a staff name, even with a wrong accent, and for no other', async () => {
  const reasonFor = async (name) =>
    (await ask(PLAIN, '/graphql', { query: `{ maySendPassword(name: "${name}") }` })).reason;
  expect(await Promise.all(['HEAD', 'Hèad', 'Nobody'].map(reasonFor))).toEqual([
    'HTTPS_NEEDED',
    'HTTPS_NEEDED',
    undefined,
  ]);
});

test('a staff login or token does nothing on plain HTTP', async () => {
  const { cookie } = await signIn(LOCAL);
  const query = 'mutation { createApiToken(name: "Script") { secret } }';
  const { secret } = (await ask(LOCAL, '/graphql', { query, headers: { cookie } })).data.createApiToken;
  for (const headers of [{ cookie }, { authorization: `Bearer ${secret}` }]) {
    expect((await ask(PLAIN, '/graphql', { query: COUNTS, headers })).reason).toBe('HTTPS_NEEDED');
    for (const path of ['/backup', '/metrics'])
      expect([401, 403]).toContain((await ask(PLAIN, path, { headers })).status);
    expect((await ask(LOCAL, '/graphql', { query: COUNTS, headers })).data.adminCounts.players).toBe(1);
  }
});

test('a staff login that a browser sends in clear ends, and their other logins go on', async () => {
  const [{ cookie }, other] = [await signIn(LOCAL), await signIn(SECURE)];
  const counts = (site, headers) => ask(site, '/graphql', { query: COUNTS, headers });
  const overheard = { cookie: `__Secure-${cookie}` };
  expect((await counts(SECURE, overheard)).data.adminCounts.players).toBe(1);
  expect((await counts(PLAIN, { cookie, origin: PLAIN })).reason).toBe('SIGN_IN_NEEDED');
  expect((await counts(SECURE, overheard)).reason).toBe('SIGN_IN_NEEDED');
  expect((await counts(SECURE, { cookie: other.cookie })).data.adminCounts.players).toBe(1);
});

test('/admin leads to HTTPS, and pupils keep plain HTTP', async () => {
  expect(await ask(PLAIN, '/admin/classes?tab=live')).toMatchObject({
    status: 307,
    location: `${SECURE}/admin/classes?tab=live`,
  });
  expect((await ask('http://lab.example', '/playground')).location).toBe('https://lab.example:80/playground');
  for (const [site, path] of [
    [PLAIN, '/'],
    [PLAIN, '/join/CDFHJK'],
    [LOCAL, '/admin'],
    [SECURE, '/admin'],
  ])
    expect((await ask(site, path)).status).toBe(200);
  const query = `mutation { register(name: "Ada", password: "${PASSWORD}", avatar: TOUGH_MAN) { id } }`;
  const pupil = await ask(PLAIN, '/graphql', { query });
  expect(pupil['set-cookie'].join()).not.toMatch(/secure/i);

  const staff = await signIn(SECURE);
  expect(staff['set-cookie'][0]).toMatch(/^__Secure-.*; Secure/);
  expect(staff['strict-transport-security']).toBeUndefined();
  const asStaff = async (query) =>
    (await ask(SECURE, '/graphql', { query, headers: { cookie: staff.cookie } })).data;
  const { id, code } = (await asStaff('mutation { createClass(name: "1A") { id code } }')).createClass;
  const { classLink } = await asStaff(`{ classLink(id: "${id}", openedAt: "${SECURE}") { joinUrl } }`);
  expect(classLink.joinUrl).toBe(`${PLAIN}/join/${code}`);
});

test.each([LOCAL, SECURE])('a large upload to %s arrives whole on the shared port', async (site) => {
  const { cookie } = await signIn(site);
  const reply = await ask(site, '/graphql', { query: COUNTS, headers: { cookie }, padding: 'a'.repeat(5e6) });
  expect(reply.data.adminCounts.players).toBeGreaterThan(0);
});

test('it prints its certificate’s fingerprint, stops past a silent socket, and keeps the certificate', async () => {
  const [, printed] = await server.printed(/fingerprint is (\S+)/);
  expect((await ask(SECURE, '/healthz')).fingerprint).toBe(printed);
  const silent = connect(port, '127.0.0.1').on('error', () => undefined);
  await once(silent, 'connect');
  const { code } = await server.stop('SIGTERM');
  if (process.platform !== 'win32')
    expect([code, statSync(join(settings.DATA_DIR, 'tls.pem')).mode & 0o777]).toEqual([0, 0o600]);
  await start();
  expect((await ask(SECURE, '/healthz')).fingerprint).toBe(printed);
});

test('a handshake that is left half done is hung up on', async () => {
  const certificate = await loadCertificate(readConfig({ DATA_DIR: sandbox.folder() }), Date.now());
  const shared = new SharedPortServer();
  sandbox.onClose(() => shared.close().closeAllConnections());
  shared.speakTls({ ...certificate, handshakeTimeout: 50 });
  await once(shared.listen(0, '127.0.0.1'), 'listening');
  const socket = connect(shared.address().port, '127.0.0.1').resume();
  socket.write(Buffer.of(22, 3, 1));
  expect(await once(socket, 'close', { signal: AbortSignal.timeout(10_000) })).toEqual([false]);
});

test('a certificate is made again only when it is about to expire', async () => {
  const config = readConfig({ DATA_DIR: sandbox.folder() });
  const after = async (days) => (await loadCertificate(config, Date.now() + days * DAY_MS)).fingerprint;
  const first = await after(0);
  expect(await after(780)).toBe(first);
  expect(await after(800)).not.toBe(first);
});

test('the school’s own certificate is used, a bad one is named, and a proxy needs none', async () => {
  const folder = sandbox.folder();
  await loadCertificate(readConfig({ DATA_DIR: folder }), Date.now());
  const [own, broken] = [join(folder, 'tls.pem'), join(folder, 'broken.pem')];
  writeFileSync(broken, 'not a key');
  await server.stop('SIGKILL');
  for (const TLS_KEY of [broken, join(folder, 'missing.pem'), '']) {
    const { code, stderr } = await sandbox.command([], { ...settings, TLS_CERT: own, TLS_KEY }).ended;
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^.*TLS_CERT and TLS_KEY.*\n$/)]);
  }
  await start({ TLS_CERT: own, TLS_KEY: own });
  expect((await ask(SECURE, '/healthz')).fingerprint).toBe(
    new X509Certificate(readFileSync(own)).fingerprint256,
  );
  await server.stop('SIGKILL');
  await start({ TRUST_PROXY: 'true' });
  await expect(ask(SECURE, '/healthz')).rejects.toThrow();
  expect((await ask(PLAIN, '/admin')).status).toBe(200);
});

test('behind a proxy, a start does not advise opening the port to the network', () => {
  const greeting = (env) => welcome({ address: '127.0.0.1', port: 3000 }, readConfig(env), null);
  expect(greeting({})).toContain('HOST=0.0.0.0');
  expect(greeting({ TRUST_PROXY: 'true' })).not.toContain('HOST=0.0.0.0');
});
