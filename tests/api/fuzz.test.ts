import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { buildSchema } from '../../api/schema.ts';
import { adminOf } from '../support/admin.ts';
import { dump } from '../support/database.ts';
import { argumentsFor } from '../support/fuzzer.ts';
import { PASSWORD, post, TestPlayer } from '../support/player.ts';
import { operationOf, rootFieldsOf } from '../support/schema-walk.ts';
import { seededRandom } from '../support/seeded.ts';
import { useTestServer } from '../support/suite.ts';
import { teacherWorld } from '../support/teacher-world.ts';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1);
const SEED = process.env.FUZZ_SEED ?? 'speed mages';
const CALLS_PER_FIELD = 4;

const LEAK =
  /INTERNAL_SERVER_ERROR|stacktrace|\bat .*\.[jt]s:\d|node_modules|QueryFailed|SELECT .* FROM|violates/;

// Any folder will do for the route that serves the game's files.
const server = useTestServer({ gameDir: fileURLToPath(new URL('../../docs', import.meta.url)) });
const schema = buildSchema();

/** These would leave the rest of a round with nothing real to work on. */
const isDestructive = ({ name }) =>
  /^(delete|remove|undo|logout|handOver|changePlayerRole|reset.*Password)/.test(name);
const FIELDS = Object.values(rootFieldsOf(schema)).sort(
  (one, other) =>
    isDestructive(one) - isDestructive(other) ||
    (one.name === 'deleteMyData') - (other.name === 'deleteMyData'),
);

const audienceOf = ({ astNode }) =>
  astNode.directives.find(({ name }) => name.value === 'access').arguments[0].value.value;

/** What an `id` may stand for, by a word of its field's name. */
const TABLES = {
  Monster: 'monsters',
  Item: 'items',
  Word: 'blocked_words',
  Token: 'api_tokens',
  Entry: 'scores',
};

async function newWorld(mark) {
  const { teacher, pupil, code, ids } = await teacherWorld(server, mark);
  const admin = await adminOf(server);
  const run = await pupil.send('startTyping', { level: 'EASY', locale: 'EN' });
  const board = await pupil.send('startMastermind', { colors: ['RED', 'BLUE', 'PINK', 'CYAN'] });
  await pupil.openSpell();
  const others = {};
  for (const [word, table] of Object.entries(TABLES))
    others[word.toLowerCase()] = (await server.db.query(`SELECT id::text FROM ${table} LIMIT 1`))[0]?.id;
  const things = {
    ...ids,
    ...others,
    player: ids.pupil,
    run: run.id,
    game: board.id,
    mastermind: board.id,
    score: board.id,
  };
  const values = {
    code,
    oldCode: code,
    password: PASSWORD,
    turn: pupil.battle.turn,
    row: 0,
    clientId: pupil.clientId,
    optionIds: pupil.battle.scroll.options[0].id,
    look: (await server.db.query('SELECT look FROM monsters'))[0].look,
  };
  const knownFor = (field) => (name) => {
    if (name in values) return [values[name]];
    const word = /^ids?$/.test(name) ? field : /(.+)Ids?$/.exec(name)?.[1];
    const found = Object.keys(things).filter((thing) => things[thing] && word?.toLowerCase().includes(thing));
    return found.length > 0 ? found.map((thing) => things[thing]) : undefined;
  };
  const callers = { ADMIN: [admin], TEACHER: [teacher, teacher, admin] };
  return {
    knownFor,
    callersOf: (field) => callers[audienceOf(field)] ?? [pupil, pupil, pupil, teacher, admin],
  };
}

async function send(cookie, body, key = randomUUID()) {
  if (body.query.startsWith('subscription'))
    return new TestPlayer(server, { cookie }).graphql(body.query, body.variables).then(
      (data) => ({ data }),
      ({ message, extensions }) => ({ errors: [{ message, extensions }] }),
    );
  const headers = { 'content-type': 'application/json', 'idempotency-key': key, cookie };
  return JSON.parse(await text(await post(`${server.url}/graphql`, headers, JSON.stringify(body))));
}

test(
  'no arguments to any operation give an internal error, and a mutation that is repeated does nothing more',
  async () => {
    const faults = [];
    const answered = new Set();
    for (let round = 0; round < ROUNDS; round++) {
      const random = seededRandom(`${SEED} ${round}`);
      const { knownFor, callersOf } = await newWorld(`Round ${round}`);
      for (const field of FIELDS) {
        const query = operationOf(schema, field.kind, field, field.args);
        for (let call = 0; call < (field.args.length > 0 ? CALLS_PER_FIELD : 1); call++) {
          const callers = callersOf(field);
          const caller = callers[Math.floor(random() * callers.length)];
          const variables = argumentsFor(field.args, random, knownFor(field.name));
          for (const { name, defaultValue } of field.args)
            if (!(name in variables) && defaultValue !== undefined) variables[name] = defaultValue;
          // Signing in ends the login that it is sent with.
          const cookie = field.kind === 'mutation' && audienceOf(field) === 'ANYONE' ? '' : caller.cookie;
          const key = randomUUID();
          const { data, errors } = await send(cookie, { query, variables }, key);
          if (!errors && field.kind === 'mutation' && !answered.has(field.name)) {
            const before = await dump(server.db);
            const again = await send(cookie, { query, variables }, key);
            expect([field.name, again, await dump(server.db)]).toEqual([field.name, { data }, before]);
          }
          if (!errors) answered.add(field.name);
          else if (LEAK.test(JSON.stringify(errors)))
            faults.push(`round ${round}: ${field.name} ${JSON.stringify(variables).slice(0, 400)}`);
        }
      }
      await server.db.query('DELETE FROM settings');
      server.clock.advance(10 * 60_000);
    }
    expect(faults).toEqual([]);
    // Refusing everything at the door would prove nothing.
    expect(answered.size).toBeGreaterThan(FIELDS.length / 2);
  },
  ROUNDS * 120_000,
);

const raw = ({ body, ...options }) =>
  new Promise((resolve, reject) => {
    const answer = async (response) => resolve({ status: response.statusCode, body: await text(response) });
    request(server.url, { ...options, agent: false }, answer)
      .on('error', reject)
      .end(body);
  });

test('no address, method, header or encoding gives an internal error', async () => {
  const json = { 'content-type': 'application/json' };
  const paths = [
    ...[
      '/%',
      '/%00',
      '/%ff%fe',
      '/%ED%A0%80',
      '//',
      '/..%2f..%2fpackage.json',
      `/${'a'.repeat(5_000)}`,
      '*',
      '/?%',
    ],
    ...['/images/%', '/class-pause?class=%00&class=%', '/graphql?query=%', '/healthz', '/metrics', '/api.md'],
  ];
  const headers = [
    ...['speed_mages_login=%', 'speed_mages_login=%00', ';;=='].map((cookie) => ({ cookie })),
    ...['Bearer ÿ', 'Basic'].map((authorization) => ({ authorization })),
    ...['text/;;', 'application/json; charset=utf-16', ''].map((type) => ({ 'content-type': type })),
    { accept: ';q=' },
    { 'content-encoding': 'gzip' },
  ];
  const bodies = [
    ...[
      '',
      '[]',
      '[{}]',
      '1',
      '"a"',
      '{"query":1}',
      '{"query":{"kind":"Document"}}',
      Buffer.from([0xff, 0xfe, 0]),
    ],
    ...[
      { variables: 'a' },
      { variables: [] },
      { operationName: '\0' },
      { extensions: { persistedQuery: 1 } },
    ].map((rest) => JSON.stringify({ query: '{ me { id } }', ...rest })),
    ...[
      '',
      '{',
      'subscription { me }',
      'subscription { __typename }',
      'subscription { room(id: "1") { id } }',
      'subscription { room(id: "1") @skip(if: true) { id } }',
      'subscription ($a: Boolean = false) { ... @include(if: $a) { room(id: "1") { id } } }',
      'type A { a: Int }',
      '{ ...A }',
      `{ me(a: ${'['.repeat(1_900)}) }`,
    ].map((query) => JSON.stringify({ query })),
  ];
  const requests = [
    ...paths.flatMap((path) => ['GET', 'HEAD', 'DELETE', 'OPTIONS'].map((method) => ({ path, method }))),
    ...['bytes=5-1', 'bytes=-5', 'bytes=99999999-', 'bytes=a-b', 'pages'].map((range) => ({
      path: '/api.md',
      headers: { range },
    })),
    ...[
      ...headers.map((odd) => ({ headers: { ...json, ...odd }, body: '{"query":"{ me { id } }"}' })),
      ...bodies.map((body) => ({ headers: json, body })),
      ...bodies.map((body) => ({
        headers: { ...json, accept: 'text/event-stream', 'x-heartbeat': 'ÿ' },
        body,
      })),
    ].map((odd) => ({ path: '/graphql', method: 'POST', ...odd })),
  ];
  const faults = [];
  for (const sent of requests) {
    const { status, body } = await raw(sent).catch((error) => ({ status: 500, body: error.message }));
    if (status >= 500 || (!sent.path.endsWith('.md') && LEAK.test(body)))
      faults.push({ ...sent, reply: body });
  }
  expect(faults).toEqual([]);
});
