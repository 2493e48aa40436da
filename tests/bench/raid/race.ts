import { setTimeout as sleep } from 'node:timers/promises';
import * as Live from '../../../game/net/generated/live.ts';
import { TestPlayer } from '../../support/player.ts';
import { keysOf, raceOf } from '../../support/races.ts';
import { advance, roomOf } from '../../support/rooms.ts';
import { seededRandom } from '../../support/seeded.ts';
import { percentile, rounded } from '../figures.ts';
import { Connection } from '../load/connection.ts';
import { sized } from '../load/prepare.ts';
import { hostsAndGuests } from './contenders.ts';
import { eventListener } from './listener.ts';
import { cpuMs } from './rounds.ts';

const HEATS = 2;

const figuresOf = (times) => ({
  count: times.length,
  p50Ms: rounded(percentile(times, 0.5)),
  p99Ms: rounded(percentile(times, 0.99)),
});

/** What a full room's heat costs the server. Each player has a stream, and reports as often as they are told to. */
export async function raceBenchmark(sandbox) {
  const size = sized('BENCH_RACERS', 200);
  const { settings, teachers, guests } = await hostsAndGuests(sandbox, { roomCount: 1, size });
  const server = await sandbox.serve(settings);
  const players = guests.map((guest) => new TestPlayer(server, guest));
  const race = await raceOf(server, { host: new TestPlayer(server, teachers[0]), players, isFair: true });
  const random = seededRandom('race');
  let times, largestTrack;

  const [host, ...racers] = [race.host, ...players].map(({ cookie }) => {
    const watching = { query: String(Live.WatchRoomDocument), variables: { id: race.id } };
    const listener = eventListener(server.url, watching, cookie);
    // Each takes one request at a time, and a hand-in may overlap a report.
    const [forTrack, forRun] = [new Connection(server.url), new Connection(server.url)];
    sandbox.onClose(() => [listener, forTrack, forRun].forEach((one) => one.close()));
    return async (name, variables) => {
      const [connection, sentAt] = [name === 'FinishHeat' ? forRun : forTrack, performance.now()];
      const reply = await connection.graphql(
        String(Live[`${name}Document`]),
        { roomId: race.id, ...variables },
        cookie,
      );
      times[name].push(performance.now() - sentAt);
      return Object.values(reply)[0];
    };
  });

  async function runHeat() {
    [times, largestTrack] = [{ RaceTrack: [], ReportRace: [], FinishHeat: [] }, 0];
    const { heat, heatMs, phrase } = (await advance(race)).race;
    await sleep(-heatMs);
    const [startedAt, cpuBefore] = [performance.now(), cpuMs(server.pid)];
    const nowMs = () => performance.now() - startedAt;
    const runs = racers.map((send) => ({ send, keystrokes: keysOf(phrase.text, 40 + 40 * random()) }));
    const finishing = runs.map(({ send, keystrokes }) =>
      sleep(keystrokes.at(-1).atMs - nowMs()).then(() => send('FinishHeat', { heat, keystrokes })),
    );
    async function follow(ask) {
      await sleep(1_000 * random());
      while (times.FinishHeat.length < size) {
        const track = await ask();
        largestTrack = Math.max(largestTrack, JSON.stringify(track).length);
        await sleep(track.nextInMs);
      }
    }
    const following = runs.map(({ send, keystrokes }) =>
      follow(() =>
        send('ReportRace', { heat, strides: keystrokes.filter(({ atMs }) => atMs <= nowMs()).length }),
      ),
    );
    await Promise.all([...finishing, ...following, follow(() => host('RaceTrack'))]);
    const { phase } = await roomOf(race.host, race);
    if (phase !== 'REVEALED') throw new Error(`The heat did not close: ${phase}.`);
    return (cpuMs(server.pid) - cpuBefore) / nowMs();
  }

  let coreShare;
  for (let heat = 0; heat < HEATS; heat++) coreShare = await runHeat();
  return {
    racers: size,
    coreShare: rounded(coreShare),
    reporting: figuresOf(times.ReportRace),
    handingIn: figuresOf(times.FinishHeat),
    largestTrackBytes: largestTrack,
  };
}
