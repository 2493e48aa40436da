import { afterAll, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { BEAT_MS, Timekeeper } from '../../api/platform/timekeeper.ts';
import { winningScore } from '../../rules/mastermind/game.ts';
import { classOf } from '../support/classroom.ts';
import { assign, DAY_MS, pause, resume } from '../support/lessons.ts';
import { startTestServer } from '../support/server.ts';

const HOUR_MS = 3_600_000;
const YEAR_MS = 365 * DAY_MS;

const time = { date: 0, elapsed: 0 };
const machine = { now: () => time.date, elapsed: () => time.elapsed };
let keeper, server, group, pupil;

const passUnseen = (ms) => Object.assign(time, { date: time.date + ms, elapsed: time.elapsed + ms });
const setDate = (byMs) => void (time.date += byMs);

/** Time passes on a server that is running. */
async function pass(ms) {
  for (let left = ms; left > 0; left -= BEAT_MS) {
    passUnseen(Math.min(left, BEAT_MS));
    await keeper.beat();
  }
}

async function restart(downMs = 30_000, setByMs = 0) {
  Object.assign(time, { date: time.date + downMs + setByMs, elapsed: 0 });
  keeper = await Timekeeper.start(server.db, machine);
  await keeper.beat();
}

/** Ends before a beat has got through. */
async function outage(ms) {
  const failing = jest.spyOn(server.db, 'query').mockRejectedValue(new Error('No database'));
  for (let left = ms; left > 0; left -= BEAT_MS) {
    passUnseen(BEAT_MS);
    await expect(keeper.beat()).rejects.toThrow('No database');
  }
  failing.mockRestore();
}

beforeAll(async () => {
  const clock = Object.fromEntries(
    ['now', 'steady', 'stoppages'].map((name) => [name, () => keeper[name]()]),
  );
  server = await startTestServer({ clock });
});
afterAll(() => server.stop());

beforeEach(async () => {
  await server.db.query('DELETE FROM heartbeat; DELETE FROM class_pauses');
  time.date = new Date(2030, 0, 16, 12).getTime();
  keeper = await Timekeeper.start(server.db, machine);
  group = await classOf(server, { pupils: 1 });
  [pupil] = group.pupils;
  await pass(BEAT_MS);
});

async function pauseLeft() {
  await pass(600);
  return (await fetch(`${server.url}/class-pause?class=${group.id}`)).json();
}

/** A key every 200 ms, by the pupil's own watch, on which `meanwhile` takes the time that it returns. */
async function type(meanwhile, run) {
  run ??= await pupil.send('startTyping', { level: 'HARD', locale: 'EN' });
  const keystrokes = [...run.phrase.text].map((character, index) => ({ character, atMs: (index + 1) * 200 }));
  const durationMs = keystrokes.at(-1).atMs;
  await pass(run.startsInMs + 1_000);
  await pass(durationMs - 1_000 - ((await meanwhile()) ?? 0));
  return { durationMs, result: await pupil.send('finishTyping', { runId: run.id, keystrokes }) };
}

const MISHAPS = [
  ['is set back an hour', () => setDate(-HOUR_MS)],
  ['is set forward an hour', () => setDate(HOUR_MS)],
  ['is set back a year', () => setDate(-YEAR_MS)],
  ['restarts', () => restart(8_000).then(() => 8_000)],
  ['restarts, set back an hour', () => restart(8_000, -HOUR_MS).then(() => 8_000)],
  ['loses its database', () => outage(8_000).then(() => 8_000)],
];

describe.each(MISHAPS)('when the server %s', (_what, mishap) => {
  test('a finished pause stays finished', async () => {
    await pause(group);
    await pass(4_000);
    await pass(await resume(group));
    await mishap();
    expect(await pauseLeft()).toBe(0);
  });

  test('a typing run keeps its time, and is ranked', async () => {
    const { durationMs, result } = await type(mishap);
    expect(result).toMatchObject({ durationMs, recordable: true });
  });

  test('an open question keeps its points, and its clock runs on', async () => {
    await pupil.startBattle();
    await pass(8_000);
    await mishap();
    await pass(3_000);
    const { scroll } = (await pupil.save()).battle;
    expect(scroll).toMatchObject({ paused: false, interrupted: false });
    expect(scroll.remainingMs).toBeGreaterThanOrEqual(169_000);
    expect(scroll.remainingMs).toBeLessThanOrEqual(172_000);
    await pass(10_000);
    await pupil.save();
    const before = pupil.battle.scroll.remainingMs;
    await pass(10_000);
    expect((await pupil.save()).battle.scroll.remainingMs).toBe(before - 10_000);
    expect((await pupil.answerRight()).battle.lastResult.interrupted).toBe(false);
  });
});

describe('a stoppage', () => {
  test('is known to a request that comes before the next beat', async () => {
    await pupil.startBattle();
    await pass(6_000);
    await outage(40_000);
    expect((await pupil.answerRight()).battle.lastResult).toMatchObject({
      interrupted: false,
      tookMs: 6_000,
    });
  });

  test('is free for a pupil who comes back much later in another tab, after more restarts', async () => {
    await pupil.startBattle();
    await pass(6_000);
    await restart();
    await pass(30_000);
    await restart(HOUR_MS);
    expect((await pupil.anotherTab().startBattle()).scroll).toMatchObject({
      ...{ paused: true, interrupted: false },
      remainingMs: 174_000,
    });
  });

  test.each([
    ['a pause before it', () => pupil.play('PAUSE').then(() => restart())],
    ['a silence before it', () => pass(20_000).then(() => restart())],
    [
      'a pause after it',
      () =>
        restart()
          .then(() => pass(6_000))
          .then(() => pupil.play('PAUSE')),
    ],
  ])('does not excuse %s', async (_what, happen) => {
    await pupil.startBattle();
    await happen();
    expect((await pupil.startBattle()).scroll).toMatchObject({ paused: true, interrupted: true });
  });

  test('costs a board nothing', async () => {
    const { id } = await pupil.send('startMastermind', { colors: ['RED', 'BLUE', 'BROWN', 'WHITE'] });
    await pass(20_000);
    await restart(200_000, -HOUR_MS);
    const [{ secret }] = await server.db.query('SELECT secret FROM mastermind_games WHERE id = $1', [id]);
    const { score } = await pupil.send('guessMastermind', { gameId: id, row: 0, guess: secret });
    expect(score).toBe(winningScore('EASY', 1, 20_000));
  });
});

describe('a date that was a year ahead', () => {
  test('is put right at once, across a restart too, and pauses still work', async () => {
    const right = time.date;
    setDate(YEAR_MS);
    await pass(BEAT_MS);
    for (const person of [group.teacher, pupil]) await person.login(person.account.name);
    await pause(group);
    await pass(await resume(group));
    setDate(right - time.date);
    await restart(0);
    expect(keeper.now()).toBe(right);
    expect(await pauseLeft()).toBe(0);
    await pass(10_000);

    await pupil.startBattle();
    await pass(6_000);
    await pause(group);
    await pass(20_000);
    expect(await pauseLeft()).toBeGreaterThan(0);
    await pass(await resume(group));
    expect((await pupil.answerRight()).battle.lastResult).toMatchObject({
      interrupted: false,
      tookMs: 6_000,
    });
    const [{ at }] = await server.db.query('SELECT answered_at AS at FROM answers WHERE source_id = $1', [
      pupil.battle.id,
    ]);
    expect(at.getTime()).toBe(time.date);
  });
});

test('steady time falls in with the date again once the server has been off for a night', async () => {
  setDate(-HOUR_MS);
  await pass(BEAT_MS);
  expect(keeper.steady() - keeper.now()).toBe(HOUR_MS);
  await restart(DAY_MS / 2);
  expect(keeper.steady()).toBe(keeper.now());
});

test('two servers agree on the time, though the date of one is set forward', async () => {
  let aheadMs = 0;
  const other = await Timekeeper.start(server.db, { ...machine, now: () => time.date + aheadMs });
  aheadMs = HOUR_MS;
  await pupil.startBattle();
  await other.beat();
  await keeper.beat();
  await pass(BEAT_MS);
  expect(keeper.steady()).toBe(other.steady());
  expect((await pupil.save()).battle.scroll).toMatchObject({ paused: false, interrupted: false });
});

test('a run that the network held up counts towards its assignment', async () => {
  const { id } = await assign(server, group, { game: 'TYPING' });
  const { run } = await pupil.graphql(
    'mutation ($id: ID!) { run: startAssignedTyping(assignmentId: $id) { id startsInMs phrase { text } } }',
    { id },
  );
  const { durationMs, result } = await type(() => -11_000, run);
  expect(result).toMatchObject({
    durationMs,
    wordsPerMinute: expect.closeTo(60),
    whyUnranked: 'ARRIVED_LATE',
  });
  expect((await pupil.graphql('{ myLessons { tasks { done } } }')).myLessons[0].tasks).toEqual([{ done: 1 }]);
});

describe('an allowance that arrives with a question open', () => {
  const allow = (allowance) =>
    group.teacher.graphql(
      'mutation ($classId: ID!, $playerId: ID!, $allowance: TimeAllowance) { updatePupil(classId: $classId, playerId: $playerId, timeAllowance: $allowance) { id } }',
      { classId: group.id, playerId: pupil.account.id, allowance },
    );

  test.each([
    ['DOUBLE', 350_000],
    ['UNLIMITED', null],
  ])('is there at the next save: %s', async (allowance, remainingMs) => {
    await pupil.startBattle();
    await allow(allowance);
    await pass(10_000);
    expect((await pupil.save()).battle.scroll).toMatchObject({ remainingMs, paused: false });
  });

  test('makes a reload free, on that question alone', async () => {
    await pupil.startBattle();
    await allow('DOUBLE');
    await pupil.play('PAUSE');
    const tab = pupil.anotherTab();
    await tab.startBattle();
    await tab.play('RESUME');
    expect((await tab.answerRight()).battle.lastResult.interrupted).toBe(false);
    await tab.openSpell();
    await allow('DOUBLE');
    expect((await tab.play('PAUSE')).battle.scroll.interrupted).toBe(true);
  });

  test('takes no time away until the battle is opened again', async () => {
    await allow('DOUBLE');
    await pupil.startBattle();
    await allow('STANDARD');
    expect((await pupil.save()).battle.scroll.remainingMs).toBe(360_000);
    expect((await pupil.anotherTab().startBattle()).scroll).toMatchObject({
      remainingMs: 180_000,
      interrupted: false,
    });
  });
});
