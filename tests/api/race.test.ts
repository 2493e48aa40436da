import { describe, expect, jest, test } from '@jest/globals';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { HAND_IN_MS, RACE_COUNTDOWN_MS } from '../../rules/live/race/heats.ts';
import { adminOf } from '../support/admin.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { failureOf, guestOf } from '../support/player.ts';
import {
  addPhrases,
  handIn,
  hostRace,
  keysOf,
  pass,
  PHRASES,
  raceOf,
  report,
  runHeat,
  startHeat,
  trackOf,
} from '../support/races.ts';
import { advance, changeRoom, joinRoom, live, raidOf, roomOf } from '../support/rooms.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
const [TEXT] = PHRASES;
/** For fifty letters. */
const LIMIT_MS = 75_000;

const namesOn = ({ race }) => race.podium.map(({ player }) => player.name);
const reasonOf = async (call) => (await failureOf(call)).reason;
const runsOf = ({ account }) =>
  server.db.query('SELECT * FROM typing_runs WHERE player_id = $1 ORDER BY sequence', [account.id]);
const end = ({ host, id }) => live(host, 'EndRoom', { roomId: id });
const deckOf = async ({ id }) =>
  (await server.db.query('SELECT deck FROM rooms WHERE id = $1', [id]))[0].deck.map(({ text }) => text);

describe('a race', () => {
  test('goes from the lobby through its heats to a podium, and can be run again', async () => {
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
    const again = await roomOf(race.host, await live(race.host, 'HostAgain', { roomId: race.id }));
    expect(again).toMatchObject({ game: 'RACE', phase: 'LOBBY', race: { heatCount: 3 } });
    expect((await roomOf(race.players[0], race)).nextCode).toBe(again.code);
  });

  test('draws from the shared bank and the host’s own, with no repeats while there are others', async () => {
    const [host, colleague] = [await teacherOf(server), await teacherOf(server)];
    const count = (onlyOwn) =>
      ask(host, `{ racePhraseCount(locale: EN, level: MEDIUM, onlyOwn: ${onlyOwn}) }`);
    const shared = await count(false);
    await addPhrases(host, PHRASES);
    await addPhrases(host, ['Un altre idioma'], { language: 'ca' });
    await addPhrases(host, ['Another level'], { level: 'HARD' });
    const theirs = await addPhrases(colleague, ['Not for the others']);
    expect([await count(false), await count(true)]).toEqual([shared + 3, 3]);

    const first = { host, ...(await hostRace(host, { onlyOwn: true, heatCount: 2 })) };
    await advance(first);
    const raced = await deckOf(first);
    const long = await deckOf(await hostRace(host, { onlyOwn: true, heatCount: 5 }));
    expect([...raced, long[0]].sort()).toEqual(PHRASES.toSorted());
    expect([new Set(long.slice(0, 3)).size, ...long.slice(3)]).toEqual([3, ...long.slice(0, 2)]);
    expect(await reasonOf(hostRace(host, { phraseIds: theirs }))).toBe('NO_PHRASES');
    for (const heatCount of [0, 6])
      expect(await reasonOf(hostRace(host, { heatCount }))).toBe('OUT_OF_RANGE');
  });

  test('for a class is fair and invites it, and each heat gives a usual speed for the next', async () => {
    const {
      id: classId,
      teacher: host,
      pupils,
    } = await classOf(server, { pupils: ['Slow', 'Quick', 'Even'] });
    const race = await raceOf(server, { host, classId, players: pupils });
    const { news } = await pupils[0].graphql('{ news { invitations { game bossLook } } }');
    expect(news.invitations).toEqual([{ game: 'RACE', bossLook: null }]);
    const first = await runHeat(race, [10, 60, 30]);
    expect([first.race.setsPace, ...namesOn(first)]).toEqual([true, 'Quick']);
    expect((await runHeat(race, [12, 62, 30])).race).toMatchObject({
      setsPace: false,
      podium: [{ player: { name: 'Slow' }, wordsPerMinute: null, form: expect.closeTo(1.2) }],
    });
    expect((await roomOf(pupils[0], race)).race.myUsualSpeed).toBe(10);
    // They bring it to another race.
    const next = await raceOf(server, { host, classId, players: pupils });
    expect((await startHeat(next)).setsPace).toBe(false);
    expect((await roomOf(pupils[1], next)).race.myUsualSpeed).toBeCloseTo(62, 1);
  });

  test('and a raid take none of each other’s moves', async () => {
    const race = await raceOf(server);
    const raid = await raidOf(server, { host: race.host, players: race.players });
    const [[player], { step }] = [race.players, await advance(race)];
    await advance(raid);
    for (const call of [
      () => handIn(raid, player, 1, []),
      () => trackOf(raid, player),
      () => live(player, 'AnswerRaid', { roomId: race.id, round: 1, answer: { text: 'a' } }),
      () => handIn(race, race.host, 1, []),
    ])
      expect(await reasonOf(call())).toBe('INVALID_VALUE');
    expect((await live(race.host, 'SkipRaidQuestion', { roomId: race.id, step })).step).toBe(step);
  });
});

describe('a run', () => {
  test('is stored once, as the pupil’s own work, and is never ranked', async () => {
    const { id: classId, teacher: host, pupils } = await classOf(server, { pupils: 2 });
    const [race, [pupil]] = [await raceOf(server, { host, classId, players: pupils }), pupils];
    await startHeat(race);
    await pass(race, 10_000);
    const keys = keysOf(TEXT.replaceAll('q', 'k'), 60);
    const replies = await Promise.all([1, 2, 3].map(() => handIn(race, pupil, 1, keys)));
    replies.push(await handIn(race, pupil, 1, keysOf(TEXT, 70)));
    for (const reply of replies)
      expect(reply.race.myRuns).toMatchObject([
        { isWhole: true, accuracy: 0.96, wordsPerMinute: expect.closeTo(57.6) },
      ]);
    const runs = await runsOf(pupil);
    expect(runs).toMatchObject([{ text: TEXT, duration_ms: 10_000, recordable: false, is_race: true }]);
    expect(await ask(pupil, '{ weakKeys }')).toEqual(['q']);
    expect(await ask(pupil, '{ unfinished { id } }')).toEqual([]);
    const recording = `mutation { recordScore(game: TYPING, id: "${runs[0].id}") { id } }`;
    expect(await reasonOf(pupil.graphql(recording))).toBe('NOT_RECORDABLE');
    expect(JSON.parse(await ask(pupil, '{ myData }')).typing_runs).toMatchObject([{ keystrokes: keys }]);
    const seen = await ask(
      host,
      `{ pupilReport(classId: "${classId}", pupilId: "${pupil.account.id}") { weeks { wordsPerMinute } } }`,
    );
    expect(seen.weeks.at(-1).wordsPerMinute).toBeCloseTo(57.6, 0);
  });

  test('is checked as Typing’s are, and one that is refused leaves no trace', async () => {
    const race = await raceOf(server);
    const refusal = async (heat, keys, fromMs) =>
      (await refusalOf(server, () => handIn(race, race.players[0], heat, keys, fromMs))).reason;
    const keys = keysOf(TEXT, 60);
    await startHeat(race);
    expect(await refusal(1, keys)).toBe('KEYSTROKES_AHEAD_OF_CLOCK');
    await pass(race, 10_000);
    expect(await refusal(2, keys)).toBe('ROUND_CLOSED');
    expect(await refusal(1, keys.slice(0, 9))).toBe('KEYSTROKES_INCOMPLETE');
    expect(await refusal(1, keys, 5_000)).toBe('KEYSTROKES_MALFORMED');
    expect(await refusal(1, keys.with(3, { ...keys[3], character: '\0' }))).toBe('KEYSTROKES_MALFORMED');
  });

  test('that claims to be quicker than it arrived is placed by its arrival', async () => {
    const race = await raceOf(server);
    await startHeat(race);
    await pass(race, 15_000);
    await handIn(race, race.players[0], 1, keysOf(TEXT, 40));
    await pass(race, 5_000);
    expect(namesOn(await handIn(race, race.players[1], 1, keysOf(TEXT, 100)))).toEqual(['Pupil 1']);
  });

  test('loses nothing to a pause', async () => {
    const race = await raceOf(server, { players: 1 });
    await startHeat(race);
    await pass(race, 4_000);
    await changeRoom(race, { isPaused: true });
    expect(await pass(race, 2 * LIMIT_MS)).toMatchObject({ phase: 'ASKING', race: { heatMs: 4_000 } });
    await changeRoom(race, { isPaused: false });
    // Its game heard of the end of the pause two seconds late.
    await pass(race, 8_000);
    expect((await handIn(race, race.players[0], 1, keysOf(TEXT, 60))).race.podium[0].wordsPerMinute).toBe(60);
  });

  test('of a latecomer is timed from when they came, and placed from the start', async () => {
    const [race, late] = [await raceOf(server, { players: 1 }), await guestOf(server, 'Late')];
    await startHeat(race);
    await pass(race, 10_000);
    await joinRoom(late, race.code);
    expect((await roomOf(late, race)).race).toMatchObject({ heatMs: 10_000, phrase: { text: TEXT } });
    await pass(race, 5_000);
    expect((await handIn(race, race.players[0], 1, keysOf(TEXT, 40))).phase).toBe('ASKING');
    await pass(race, 5_000, [late]);
    const shown = await handIn(race, late, 1, keysOf(TEXT, 60, 10_000), 10_000);
    expect([shown.race.myRuns[0].wordsPerMinute, ...namesOn(shown)]).toEqual([60, 'Pupil 1']);
  });

  test('that comes after its heat is kept, and changes no podium', async () => {
    const race = await raceOf(server);
    await startHeat(race);
    await pass(race, 20_000);
    await handIn(race, race.players[0], 1, keysOf(TEXT, 30));
    await advance(race);
    await pass(race, HAND_IN_MS + 1);
    const shown = await handIn(race, race.players[1], 1, keysOf(TEXT, 60));
    expect([shown.phase, shown.race.myRuns[0].wordsPerMinute, ...namesOn(shown)]).toEqual([
      'REVEALED',
      60,
      'Pupil 1',
    ]);
    expect(await runsOf(race.players[1])).toHaveLength(1);
  });
});

describe('a heat ends', () => {
  test('when the host calls time, and a part of the phrase can still win it', async () => {
    const race = await raceOf(server, { players: 3, isFair: true });
    const [slow, quick, idle] = race.players;
    await runHeat(race, [10, 60, 30]);
    const { phrase } = await startHeat(race);
    await pass(race, 10_000);
    await handIn(race, quick, 2, keysOf(phrase.text, 60));
    await pass(race, 20_000);
    expect(await advance(race)).toMatchObject({ phase: 'ASKING', remainingMs: 0 });
    expect((await roomOf(slow, race)).remainingMs).toBe(0);
    await handIn(race, idle, 2, []);
    const shown = await handIn(race, slow, 2, keysOf(phrase.text, 12).slice(0, 30));
    expect([shown.phase, ...namesOn(shown)]).toEqual(['REVEALED', 'Pupil 1']);
    expect((await runsOf(slow))[1]).toMatchObject({ text: phrase.text.slice(0, 30), words_per_minute: 12 });
    expect(await runsOf(idle)).toHaveLength(1);
  });

  test('at its limit, after a pupil’s extra time, and the next starts by itself if the host chose so', async () => {
    const { id: classId, teacher: host, pupils } = await classOf(server, { pupils: 2 });
    await server.db.query(`UPDATE class_members SET time_allowance = 'DOUBLE' WHERE player_id = $1`, [
      pupils[0].account.id,
    ]);
    const race = await raceOf(server, { host, classId, players: pupils, advancesItself: true });
    await startHeat(race);
    const totals = await Promise.all(pupils.map(async (pupil) => (await roomOf(pupil, race)).totalMs));
    expect(totals).toEqual([2 * LIMIT_MS + RACE_COUNTDOWN_MS, LIMIT_MS + RACE_COUNTDOWN_MS]);
    expect((await pass(race, 2 * LIMIT_MS)).phase).toBe('ASKING');
    expect(await pass(race, HAND_IN_MS + 1)).toMatchObject({ phase: 'REVEALED', race: { podium: [] } });
    expect(await pass(race, 12_000)).toMatchObject({ phase: 'ASKING', race: { heat: 2 } });
  });

  test('with the race, and counts if most had handed it in', async () => {
    for (const [done, names] of [
      [1, []],
      [2, ['Pupil 1']],
    ]) {
      const race = await raceOf(server, { players: 3 });
      await startHeat(race);
      await pass(race, 10_000);
      for (const player of race.players.slice(0, done)) await handIn(race, player, 1, keysOf(TEXT, 60));
      const ended = await end(race);
      expect([ended.race.isCutShort, ...namesOn(ended)]).toEqual([true, ...names]);
    }
  });
});

describe('positions', () => {
  test('are bounded by the clock, cost no query but the login’s, and leave with a removed player', async () => {
    const race = await raceOf(server);
    const [honest, boastful] = race.players;
    await startHeat(race);
    await pass(race, 1_000);
    await report(race, honest, 1, 5);
    const logged = jest.spyOn(server.db.logger, 'logQuery');
    await ask(honest, '{ me { id } }');
    const loginQueries = logged.mock.calls.length;
    for (const [heat, strides] of [
      [1, 5_000],
      [1, -3],
      [0, 50],
    ])
      await report(race, boastful, heat, strides);
    server.clock.advance(250);
    expect(await trackOf(race, race.host)).toMatchObject({
      lanes: [{ position: 0.5, place: 1 }],
      flock: [0.1],
    });
    expect([loginQueries, logged.mock.calls.length]).toEqual([1, 5]);
    logged.mockRestore();

    await live(race.host, 'RemoveFromRoom', { roomId: race.id, number: 2 });
    expect(await reasonOf(report(race, boastful, 1, 26))).toBe('REMOVED_FROM_ROOM');
    expect(await reasonOf(trackOf(race, await guestOf(server)))).toBe('NOT_FOUND');
    server.clock.advance(250);
    expect(await report(race, honest, 1, 5)).toMatchObject({
      lanes: [],
      flock: [],
      myPosition: 0.1,
      myPlace: 1,
    });
  });
});

test('no message of a race names anyone in its slower half, or holds another’s figures or a phrase to come', async () => {
  const speeds = [60, 55, 50, 45, 23, 19, 17, 13];
  const race = await raceOf(server, { players: speeds.length, phrases: PHRASES.slice(0, 2) });
  const heard = [];
  async function listen(nowMs) {
    const { heat } = (await roomOf(race.host, race)).race;
    for (const [index, player] of race.players.entries())
      await report(race, player, heat, Math.floor((nowMs * speeds[index]) / 12_000));
    server.clock.advance(250);
    for (const [index, one] of [race.host, ...race.players].entries()) {
      // The host's list is of everyone who has joined, in order of arrival.
      const room = { ...(await roomOf(one, race)), players: null, me: null };
      heard.push({
        own: speeds[index - 1],
        heat,
        room,
        text: JSON.stringify([room, await trackOf(race, one)]),
      });
    }
  }
  await listen(0);
  await startHeat(race);
  await listen(0);
  await pass(race, 6_000);
  await listen(6_000);
  await pass(race, 23_500);
  await advance(race);
  for (const [index, player] of race.players.entries()) {
    await handIn(
      race,
      player,
      1,
      keysOf(TEXT, speeds[index]).filter(({ atMs }) => atMs <= 30_000),
    );
    if (index === 5) await listen(30_000);
  }
  await listen(0);
  await end(race);
  await listen(0);

  expect(heard.filter(({ text }) => text.includes('Pupil 4'))).not.toEqual([]);
  for (const { own, room, text } of heard) {
    expect(text).not.toMatch(/Pupil [5-8]|"number":[5-8]/);
    expect(text).not.toContain(PHRASES[1]);
    expect(text.includes(TEXT)).toBe(['ASKING', 'REVEALED'].includes(room.phase));
    expect(room.race.podium.length).toBeLessThanOrEqual(3);
    expect(room.race.myRuns.filter(({ wordsPerMinute }) => Math.round(wordsPerMinute) !== own)).toEqual([]);
  }
});

test('the teacher alone gets every run, on a page and as a sheet, whatever becomes of the accounts', async () => {
  const { id: classId, teacher: host, pupils } = await classOf(server, { pupils: ['Ada', 'Bru', 'Cai'] });
  const players = [pupils[0], pupils[1], await guestOf(server, 'Gus')];
  const race = await raceOf(server, { host, classId, players });
  await runHeat(race, [20, 60, 30]);
  await runHeat(race, [24, 60, 30]);
  await end(race);
  const query = `{ roomResults(id: "${race.id}") {
    room { race { isFair heatCount playedCount } } people { id name attendance }
    race { heats { text podium } rows { playerId place wordsPerMinute runs { usualSpeed } } } } }`;
  const [ada, bru, cai] = pupils.map(({ account }) => account.id);
  expect(await ask(host, query)).toMatchObject({
    room: { race: { isFair: true, heatCount: 3, playedCount: 2 } },
    people: [{ name: 'Ada' }, { name: 'Bru' }, { attendance: 'ABSENT' }, { name: 'Gus' }],
    race: {
      heats: [{ text: TEXT, podium: [bru] }, { podium: [ada] }],
      rows: [
        { playerId: ada, place: 1, wordsPerMinute: 22, runs: [{ usualSpeed: null }, { usualSpeed: 20 }] },
        { place: null },
        {},
      ],
    },
  });
  const file = await ask(
    host,
    `{ exportRoom(id: "${race.id}", format: CSV, locale: EN) { fileName base64 } }`,
  );
  expect(file.fileName).toMatch(/^race.*\.csv$/);
  expect(Buffer.from(file.base64, 'base64').toString()).toContain(
    'Played,1,22,100,20,100,100,,,24,100,100,20,',
  );
  expect(await reasonOf(ask(await teacherOf(server), query))).toBe('NOT_FOUND');

  const admin = await adminOf(server);
  await ask(admin, `mutation { mergePlayers(keptId: "${cai}", mergedId: "${ada}") { id } }`);
  await ask(admin, `mutation { deletePlayer(id: "${bru}") }`);
  expect(await runsOf(pupils[2])).toHaveLength(2);
  expect(await runsOf(pupils[1])).toEqual([]);
  expect((await ask(host, query)).race).toMatchObject({
    heats: [{ podium: [null] }, { podium: [cai] }],
    rows: [{ playerId: cai, place: 1 }, { wordsPerMinute: 30 }],
  });
  server.clock.advance(31 * 86_400_000);
  await cleanUp(server);
  expect(await server.db.query('SELECT FROM seats WHERE room_id = $1', [race.id])).toHaveLength(2);
});
