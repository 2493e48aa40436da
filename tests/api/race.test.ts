import { describe, expect, test } from '@jest/globals';
import { pass, raceOf, report, runHeat, startHeat, trackOf } from '../support/races.ts';
import { advance, roomOf } from '../support/rooms.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();
const namesOn = ({ race }) => race.podium.map(({ player }) => player.name);

describe('a race', () => {
  test('goes from the lobby through its heats to a podium', async () => {
    const race = await raceOf(server, { players: 5 });
    expect(await roomOf(race.host, race)).toMatchObject({
      ...{ game: 'RACE', phase: 'LOBBY', title: 'English', raid: null },
      race: { heat: 1, heatCount: 3, isFair: false, phrase: null },
    });
    const first = await runHeat(race, [30, 60, 40, 20, 50]);
    expect(first.phase).toBe('REVEALED');
    expect(first.race.podium.map(({ wordsPerMinute }) => wordsPerMinute)).toEqual([60, 50, 40]);
    await runHeat(race, [30, 40, 60, 20, 50]);
    await runHeat(race, [30, 40, 60, 20, 50]);
    const ended = await advance(race);
    expect(ended).toMatchObject({ phase: 'ENDED', race: { isCutShort: false, letterTotal: 750 } });
    expect(namesOn(ended)).toEqual(['Pupil 3', 'Pupil 5', 'Pupil 2']);
  });

  test('moves racers by their reports', async () => {
    const race = await raceOf(server);
    await startHeat(race);
    await pass(race, 5_000);
    await report(race, race.players[0], 1, 25);
    await pass(race, 250);
    expect(await trackOf(race, race.host)).toMatchObject({
      lanes: [{ position: 0.5, place: 1 }],
      flock: [0],
    });
  });
});
