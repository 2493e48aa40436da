// One outage meets five raids at once, each at a different moment.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { throwAwayPostgres } from '../../support/postgres.ts';
import { Venue } from './venue.ts';

/** Longer than a player may be silent. */
const LONG_OUTAGE_MS = 25_000;
/** Long enough for a heartbeat to fail. */
const SHORT_OUTAGE_MS = 4_000;
const QUESTION_SECONDS = 300;

/** For what is sent before an outage and awaited after it, and must fail only then. */
const inFlight = (sending) => (sending.catch(() => null), sending);

/** The server has done what `send` asks, but the device will not hear so until its line is mended. */
function unacknowledged({ line }, send) {
  line.dropsReplies = true;
  return inFlight(send());
}

/**
 * Each plays up to its moment, and awaits `outage(lastAct)`. That runs `lastAct` an instant before the outage, and gives
 * how long it lasted.
 */
const MOMENTS = {
  async lobby(party, outage) {
    const [first, second] = [await party.venue.guest(), await party.venue.guest()];
    const joining = [unacknowledged(first, () => party.seat(first))];
    await party.untilShown('a newcomer', ({ playerCount }) => playerCount === 5, [party.host]);
    await outage(() => joining.push(inFlight(party.seat(second))));
    first.line.mend();
    await Promise.all(joining);
    await party.untilShown('six pupils', ({ players }) => players.length === 6, [party.host]);
    await party.play(1);
  },

  async thinking(party, outage) {
    await party.ask(1);
    const startedAt = performance.now();
    const before = await party.host.peek();
    const downMs = await outage();
    const countedMs = before.remainingMs - (await party.host.peek()).remainingMs;
    const upMs = performance.now() - startedAt - downMs;
    assert.ok(
      countedMs <= upMs,
      `The clock counted ${countedMs} ms, of which ${Math.round(upMs)} were played.`,
    );
    await party.venue.until("every screen's clock to agree with the server's", async () => {
      await sleep(250);
      const { remainingMs } = await party.host.peek();
      return party.everyone.every(({ session }) => Math.abs(session.remainingMs.value - remainingMs) < 2_000);
    });
    await party.cast(...party.pupils);
    await party.checkReveal(1);
  },

  async answering(party, outage) {
    const [stored, racing, ...rest] = party.pupils;
    await party.ask(1);
    const casts = [unacknowledged(stored, () => party.cast(stored))];
    await party.untilShown('an answer', ({ raid }) => raid.answeredCount === 1, [party.host]);
    await outage(() => {
      casts.push(inFlight(party.cast(racing)));
      for (const { line } of rest) line.cut();
    });
    stored.line.mend();
    await Promise.all(casts);
    // Long enough for a roll call, and for a closed stream to count as leaving.
    await sleep(6_500);
    assert.equal((await party.host.peek()).phase, 'ASKING', 'The first back closed the round on the rest.');
    for (const { line } of rest) line.mend();
    await party.cast(...rest);
    await party.checkReveal(1);
  },

  async revealed(party, outage) {
    await party.play(1);
    let pressing;
    await outage(() => (pressing = unacknowledged(party.host, () => party.press())));
    party.host.line.mend();
    await pressing;
    await party.untilAt('ASKING', 2);
    await party.cast(...party.pupils);
    await party.checkReveal(2);
  },

  async ended(party, outage) {
    await party.play(1);
    await party.end();
    const endings = () => party.everyone.map(({ room }) => room.raid.ending);
    const before = endings();
    await outage();
    const again = 'mutation ($id: ID!) { hostAgain(roomId: $id) { id code } }';
    const { id, code } = (await party.host.client.send(again, { id: party.id })).hostAgain;
    await party.untilShown('the next code', ({ nextCode }) => nextCode === code);
    assert.deepEqual(endings(), before);
    await party.host.client.send('mutation ($id: ID!) { endRoom(roomId: $id) { id } }', { id });
  },
};

/** `strike` causes the outage and ends it, and gives how long it surely lasted on this process's clock. */
async function atEveryMoment(venue, strike) {
  const moments = Object.values(MOMENTS);
  const lastActs = [];
  let begin;
  const over = new Promise((resolve) => (begin = resolve)).then(async () => {
    for (const act of lastActs) act?.();
    await sleep(venue.random() * 20);
    return strike();
  });
  function outage(lastAct) {
    if (lastActs.push(lastAct) === moments.length) begin();
    return over;
  }
  await Promise.all(
    moments.map(async (moment, teacher) => {
      const targets = Array(4).fill(venue.toward());
      const party = await venue.party({ teacher, targets, questionSeconds: QUESTION_SECONDS });
      await moment(party, outage);
      await party.end();
      party.leave();
    }),
  );
}

export async function raidKills(sandbox, { seed, outages }) {
  const venue = await Venue.open(sandbox, seed);
  const [server] = venue.servers;
  for (let done = 0; done < outages; done++)
    await atEveryMoment(venue, async () => {
      await venue.stop(server, 'SIGKILL');
      await venue.start(server, LONG_OUTAGE_MS);
      return 0;
    });
  return { kills: outages, moments: Object.keys(MOMENTS), ...(await venue.finish()) };
}

/** The server stays up, and so do its streams. A crash and a short outage take turns with an orderly stop and a long one. */
export async function raidRestarts(sandbox, { seed, outages }) {
  const postgres = await throwAwayPostgres(sandbox);
  const venue = await Venue.open(sandbox, seed, { database: { DATABASE_URL: postgres.url } });
  for (let done = 0; done < outages; done++)
    await atEveryMoment(venue, async () => {
      const [mode, downMs] = done % 2 === 0 ? ['immediate', SHORT_OUTAGE_MS] : ['fast', LONG_OUTAGE_MS];
      await postgres.stop(mode);
      await sleep(downMs);
      await postgres.start();
      return downMs;
    });
  return { restarts: outages, moments: Object.keys(MOMENTS), ...(await venue.finish()) };
}
