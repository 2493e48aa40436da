import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { issueSetUpToken } from '../../api/features/admins/first-admin.ts';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { createLog } from '../../api/platform/monitoring/log.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { adminOf } from '../support/admin.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { dump } from '../support/database.ts';
import { failureOf, guestOf, PASSWORD, TestPlayer } from '../support/player.ts';
import { startTestServer } from '../support/server.ts';
import { postgresTest, refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const phrase = (text) =>
  `mutation { createPhrase(input: { text: "${text}", level: EASY, language: "en" }) { id } }`;
const countOf = async (text) => (await server.db.query('SELECT FROM phrases WHERE text = $1', [text])).length;

/** The first reply never reaches the browser, its cookies included. Gives the second, which must be the same. */
async function afterLostReply(player, query) {
  const key = randomUUID();
  const lost = await player.anotherTab().graphql(query, {}, key);
  const before = await dump(server.db);
  const reply = await player.graphql(query, {}, key);
  expect([reply, await dump(server.db)]).toEqual([lost, before]);
  return Object.values(reply)[0];
}

test('the cards of new accounts still print, and their passwords are nowhere in the database', async () => {
  const { id, teacher } = await classOf(server);
  const cards = await afterLostReply(
    teacher,
    `mutation { addPupils(classId: "${id}", names: ["Ona Vila", "Jan Pons"], locale: CA) { playerId name password } }`,
  );
  const [renewed] = await afterLostReply(
    teacher,
    `mutation { resetPupilPasswords(classId: "${id}", playerIds: ["${cards[0].playerId}"], locale: CA) { name password } }`,
  );
  const receipts = Buffer.concat(
    (await server.db.query('SELECT sealed FROM receipts')).map(({ sealed }) => sealed),
  );
  for (const { name, password } of [renewed, cards[1]]) {
    expect(await new TestPlayer(server).login(name, { password })).toMatchObject({ name });
    expect(receipts.includes(password)).toBe(false);
  }
});

test('whoever signs up, in or out gets the cookie of the reply that was lost', async () => {
  const { code } = await classOf(server);
  const token = await issueSetUpToken({ db: server.db, entropy: systemEntropy });
  const password = `password: "${PASSWORD}"`;
  const laptop = new TestPlayer(server);
  for (const call of [
    'playAsGuest(name: "Lost")',
    `register(name: "Lost", ${password}, avatar: TOUGH_MAN)`,
    `registerInClass(code: "${code}", name: "Lost too", ${password})`,
    `setUpAdmin(token: "${token}", name: "Lost admin", ${password})`,
    `login(name: "Lost", ${password})`,
  ]) {
    const { id } = await afterLostReply(laptop, `mutation { ${call} { id } }`);
    expect(await laptop.send('me')).toMatchObject({ id });
  }
  await afterLostReply(
    laptop,
    `mutation { changePassword(oldPassword: "${PASSWORD}", password: "a newer spell") }`,
  );
  await afterLostReply(laptop, 'mutation { deleteMyData(password: "a newer spell") }');
  expect(laptop.setCookie).toContain('Max-Age=0');
});

test('a wrong password is counted though its mutation is undone', async () => {
  const player = new TestPlayer(server);
  await player.register();
  const reasons = [];
  for (let times = 0; times < 9; times++)
    reasons.push((await failureOf(player.graphql('mutation { deleteMyData(password: "guess") }'))).reason);
  expect(reasons.slice(-2)).toEqual(['WRONG_CREDENTIALS', 'TOO_MANY_ATTEMPTS']);
});

test('repeats that arrive together make one thing, and another key or another body makes another', async () => {
  const [teacher, key] = [await teacherOf(server), randomUUID()];
  const replies = await Promise.all([1, 2, 3, 4].map(() => teacher.graphql(phrase('Once'), {}, key)));
  expect([new Set(replies.map(({ createPhrase }) => createPhrase.id)).size, await countOf('Once')]).toEqual([
    1, 1,
  ]);
  await teacher.graphql(phrase('Once'));
  await teacher.graphql(phrase('Other'), {}, key);
  expect([await countOf('Once'), await countOf('Other')]).toEqual([2, 1]);
});

postgresTest('so do repeats that reach two servers', async () => {
  const second = await startTestServer({ database: { db: server.db, drop: () => undefined }, seed: 2 });
  const { id, teacher } = await classOf(server);
  const there = new TestPlayer(second, { cookie: teacher.cookie });
  const cards = `mutation { addPupils(classId: "${id}", names: ["Twice Sent"], locale: EN) { password } }`;
  try {
    for (const query of [phrase('Twice sent'), cards]) {
      const key = randomUUID();
      const [one, other] = await Promise.all([teacher, there].map((each) => each.graphql(query, {}, key)));
      expect(other).toEqual(one);
    }
    expect(await countOf('Twice sent')).toBe(1);
  } finally {
    await second.stop();
  }
});

test('a mutation whose receipt cannot be kept is undone, and signs nobody in', async () => {
  const quiet = await startTestServer({
    database: { db: server.db, drop: () => undefined },
    seed: 3,
    log: createLog('silent'),
  });
  const teacher = new TestPlayer(quiet, { cookie: (await teacherOf(server)).cookie });
  await server.db.query('ALTER TABLE receipts ADD CONSTRAINT none_fits CHECK (false) NOT VALID');
  try {
    for (const call of [() => teacher.graphql(phrase('Undone')), () => teacher.register('Undone')])
      expect(await refusalOf(server, call)).toMatchObject({ code: 'INTERNAL_SERVER_ERROR' });
    expect(teacher.setCookie).toBeNull();
  } finally {
    await server.db.query('ALTER TABLE receipts DROP CONSTRAINT none_fits');
    await quiet.stop();
  }
});

test('a refusal leaves no receipt, so the same request works after signing in', async () => {
  const { account } = await teacherOf(server);
  const [laptop, key] = [new TestPlayer(server), randomUUID()];
  expect(await failureOf(laptop.graphql(phrase('Later'), {}, key))).toMatchObject({
    reason: 'SIGN_IN_NEEDED',
  });
  await laptop.login(account.name);
  await laptop.graphql(phrase('Later'), {}, key);
  expect(await countOf('Later')).toBe(1);
});

test('a receipt answers nobody else, and goes after a day', async () => {
  const [admin, key] = [await adminOf(server), randomUUID()];
  const query = 'mutation { createApiToken(name: "Script") { secret } }';
  await admin.graphql(query, {}, key);
  const refusalTo = (other) => refusalOf(server, () => other.graphql(query, {}, key));
  expect(await refusalTo(new TestPlayer(server))).toMatchObject({ reason: 'SIGN_IN_NEEDED' });
  expect(await refusalTo(await guestOf(server))).toMatchObject({ field: 'Idempotency-Key' });
  expect(await failureOf(admin.graphql(query, {}, 'short'))).toMatchObject({ field: 'Idempotency-Key' });
  server.clock.advance(24 * 3_600_000);
  await cleanUp(server);
  expect(await server.db.query('SELECT FROM receipts')).toEqual([]);
});
