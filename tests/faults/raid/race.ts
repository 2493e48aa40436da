// A race in the raids' venue.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as Live from '../../../game/net/generated/live.ts';
import { keysOf } from '../../support/races.ts';
import { inspect } from '../audit.ts';
import { Venue } from './venue.ts';

const PHRASE = `mutation { createPhrase(input: { text: "Mages fly at dawn", language: "en", level: EASY }) { id } }`;
const HOST = 'mutation ($id: ID!) { hostRace(input: { locale: EN, phraseIds: [$id] }) { id code } }';
const JOIN = 'mutation ($code: String!) { joinRoom(code: $code) { id } }';
const SPEED = 120;

/** Two racers, on a server each if the database allows, and the second's is killed in mid-heat with a run unacknowledged. */
export async function raceThroughKill(sandbox, { seed }) {
  const venue = await Venue.open(sandbox, seed, { serverCount: process.env.TEST_DATABASE_URL ? 2 : 1 });
  const last = venue.servers.length - 1;
  const host = await venue.teacher(0, venue.toward(0));
  const racers = [await venue.guest(venue.toward(0)), await venue.guest(venue.toward(last))];
  const [near, far] = racers;
  const { createPhrase } = await host.client.send(PHRASE, {});
  const { id: roomId, code } = (await host.client.send(HOST, createPhrase)).hostRace;
  for (const racer of racers) await racer.client.send(JOIN, { code });
  for (const device of [host, ...racers]) await device.enter(roomId);
  const untilShown = (what, isSo) =>
    venue.until(what, () => [host, ...racers].every(({ room }) => isSo(room)));
  await host.send('AdvanceRoom', { step: host.room.step });
  await untilShown('the heat', ({ phase }) => phase === 'ASKING');

  const keystrokes = keysOf(host.room.race.phrase.text, SPEED);
  await sleep(keystrokes.at(-1).atMs - (await host.peek()).race.heatMs);
  const seenByHost = (racer, strides) =>
    venue.until('a position to reach the projector', async () => {
      const { myPosition } = (await racer.client.send(Live.ReportRaceDocument, { roomId, heat: 1, strides }))
        .reportRace;
      const { lanes, flock } = (await host.client.send(Live.RaceTrackDocument, { roomId })).raceTrack;
      return myPosition > 0 && [...lanes.map(({ position }) => position), ...flock].includes(myPosition);
    });
  await seenByHost(far, 9);
  far.line.dropsReplies = true;
  const handing = far.send('FinishHeat', { heat: 1, keystrokes });
  await venue.until('a run to be stored', () => host.room.race.doneCount === 1);
  await venue.stop(venue.servers[last], 'SIGKILL');
  await venue.start(venue.servers[last]);
  far.line.mend();
  await handing;

  await seenByHost(near, 5);
  await near.send('FinishHeat', { heat: 1, keystrokes: keysOf(host.room.race.phrase.text, SPEED - 20) });
  await untilShown(
    'the podium',
    ({ phase, race }) => phase === 'REVEALED' && race.podium[0].player.number === 2,
  );
  await venue.close();
  const runs = await inspect(venue.database, (db) =>
    db.query('SELECT words_per_minute AS speed FROM typing_runs ORDER BY 1'),
  );
  const speeds = runs.map(({ speed }) => Math.round(speed));
  assert.deepEqual(speeds, [SPEED - 20, SPEED]);
  return { acknowledged: { rounds: host.room.race.heat } };
}
