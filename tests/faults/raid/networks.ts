import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startNginx } from './nginx.ts';
import { Venue } from './venue.ts';

const unlessClosed = (error) => assert.equal(error.reason, 'ROUND_CLOSED', error);

/** Each is given a lobby of four pupils. */
const MISHAPS = {
  async reload(party) {
    const [undecided, unanswered, ...rest] = party.pupils;
    await party.ask(1);
    const { question } = undecided.room.raid;
    await Promise.all([undecided.reload(), party.host.reload()]);
    assert.deepEqual(undecided.room.raid.question, question);

    const [first, second] = [party.choose(unanswered, false), party.choose(unanswered, true)];
    unanswered.line.dropsReplies = true;
    first.send().catch(() => null);
    await party.untilShown('an answer', ({ raid }) => raid.answeredCount === 1, [party.host]);
    const reloading = unanswered.reload();
    unanswered.line.mend();
    await reloading;
    assert.deepEqual(unanswered.room.raid.myFormattedAnswer, [first.text]);
    first.acknowledge();
    await second.send();

    await party.cast(undecided, ...rest);
    await party.untilAt('REVEALED', 1);
    await Promise.all(party.everyone.map((device) => device.reload()));
    await party.checkReveal(1);
    await party.play(2);
  },

  /** With `isPatient` the host presses nothing, and the round must stop waiting for the sleeper. */
  async sleep(party, isPatient) {
    const [sleeper, ...rest] = party.pupils;
    const awake = [party.host, ...rest];
    await party.play(1);
    sleeper.line.goSilent();
    await party.ask(2, awake);
    await party.cast(...rest);
    if (!isPatient) await party.press();
    await party.checkReveal(2, awake, isPatient ? rest.length : party.pupils.length);
    await party.ask(3, awake);
    assert.equal(sleeper.room.raid.round, 1);
    sleeper.line.mend();
    await party.untilAt('ASKING', 3);
    await party.cast(...party.pupils);
    await party.checkReveal(3);
  },

  async wifi(party) {
    const [first, ...rest] = party.pupils;
    await party.ask(1);
    for (const { line } of party.pupils) line.cut();
    await party.untilShown('all away', ({ players }) => players.every(({ isAway }) => isAway), [party.host]);
    first.line.mend();
    await party.cast(first);
    assert.equal(first.room.phase, 'ASKING', 'The first back closed the round on the rest.');
    for (const { line } of rest) line.mend();
    await party.untilShown('all back', ({ players }) => players.every(({ isAway }) => !isAway), [party.host]);
    await party.cast(...rest);
    await party.checkReveal(1);
  },

  /** No stream gets through to anyone, so only their asking closes rounds and shows that they are there. */
  async buffering(party) {
    for (const device of party.everyone) {
      Object.assign(device.line, { buffers: true, streamed: '' });
      await device.reload();
    }
    for (const round of [1, 2, 3]) await party.play(round);
    assert.equal(party.everyone.map(({ line }) => line.streamed).join(''), '');
  },
};

export async function raidNetwork(sandbox, { seed, isPatient = true }) {
  const venue = await Venue.open(sandbox, seed);
  await Promise.all(
    Object.values(MISHAPS).map(async (mishap, teacher) => {
      const party = await venue.party({ teacher, targets: Array(4).fill(venue.toward()) });
      await mishap(party, isPatient);
      await party.end();
      party.leave();
    }),
  );
  return { mishaps: Object.keys(MISHAPS), ...(await venue.finish()) };
}

/** The last pupil's nginx is told to buffer regardless, which shows that the others' streams are no accident. */
export async function raidBehindNginx(sandbox, { seed }) {
  const venue = await Venue.open(sandbox, seed, { settings: { TRUST_PROXY: 'true' } });
  const [server] = venue.servers;
  const documented = await startNginx(sandbox, server.port);
  const stubborn = await startNginx(sandbox, server.port, 'proxy_ignore_headers X-Accel-Buffering;');
  const targets = [documented, documented, documented, stubborn].map((target) => () => target);
  const party = await venue.party({ host: targets[0], targets });
  const hasStreamed = (phase) => party.everyone.map(({ line }) => line.streamed.includes(`"${phase}"`));
  const untilStreamed = (phase) =>
    venue.until(`${phase} to be streamed`, () => hasStreamed(phase).slice(0, -1).every(Boolean));

  await untilStreamed('LOBBY');
  await sleep(500);
  assert.equal(hasStreamed('LOBBY').at(-1), false);
  await party.play(1);
  await party.ask(2);
  await venue.stop(server, 'SIGKILL');
  await Promise.all([party.cast(...party.pupils), venue.start(server)]);
  await party.checkReveal(2);
  await party.end();
  await untilStreamed('ENDED');
  // With every stream still open.
  return venue.finish();
}

/** The host is on the first, and the pupils on both. Each is killed in its turn, and its people go over to the other. */
export async function raidOnTwoServers(sandbox, { seed, outages }) {
  const venue = await Venue.open(sandbox, seed, { serverCount: 2 });
  for (let done = 0; done < outages; done++) {
    const party = await venue.party({ targets: [0, 1, 0, 1, 0, 1].map((server) => venue.toward(server)) });
    await party.play(1);

    // The host closes these among the answers, each of which must be both acknowledged and counted, or neither.
    for (const round of [2, 3]) {
      await party.ask(round);
      const soon = (act) => sleep(venue.random() * 60).then(act);
      const casts = party.pupils.map((pupil) => party.choose(pupil));
      await Promise.all([
        ...casts.map(({ send, acknowledge }) => soon(send).then(acknowledge, unlessClosed)),
        soon(() => party.host.send('AdvanceRoom', { step: 2 * round - 1 })),
      ]);
      await party.checkReveal(round);
    }

    for (const [place, server] of venue.servers.toReversed().entries()) {
      const round = 4 + place;
      const [first, second, ...rest] = party.pupils;
      await party.ask(round);
      await party.cast(first);
      await Promise.all([
        party.cast(...rest),
        sleep(venue.random() * 20).then(() => venue.stop(server, 'SIGKILL')),
      ]);
      await party.cast(second);
      await party.checkReveal(round);
      await venue.start(server);
    }
    await party.play(6);
    await party.end();
    party.leave();
  }
  return { kills: 2 * outages, ...(await venue.finish()) };
}
