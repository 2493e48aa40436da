import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { TestPlayer } from '../support/player.ts';
import { startTestServer } from '../support/server.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
let second;
beforeAll(async () => {
  second = await startTestServer({ clock: server.clock, seed: 2, database: { db: server.db, drop() {} } });
});
afterAll(() => second.stop());
beforeEach(() => server.db.query('DELETE FROM settings'));

const goTo = (instant) => server.clock.advance(Date.parse(instant) - server.clock.now());
const CHOOSE =
  'mutation ($timeZone: String!) { updateSchoolPolicy(input: { timeZone: $timeZone }) { timeZone } }';
const choose = async (timeZone) => ask(await adminOf(server), CHOOSE, { timeZone });

test("an admin's choice stands, and what is not a zone changes nothing", async () => {
  const admin = await adminOf(server);
  const offer = 'mutation ($timeZone: String!) { offerTimeZone(timeZone: $timeZone) { timeZone } }';
  for (const query of [CHOOSE, offer])
    for (const timeZone of ['', 'Barcelona', '+01:00'])
      expect(await refusalOf(server, () => ask(admin, query, { timeZone }))).toMatchObject({
        field: 'timeZone',
      });
  expect(await choose('atlantic/canary')).toEqual({ timeZone: 'Atlantic/Canary' });
  expect(await ask(admin, offer, { timeZone: 'Asia/Tokyo' })).toEqual({ timeZone: 'Atlantic/Canary' });
  await ask(
    admin,
    'mutation { updateSchoolPolicy(input: { timeZone: null, guestsAllowed: true }) { timeZone } }',
  );
  expect(await ask(new TestPlayer(second), '{ schoolPolicy { timeZone isTimeZoneSet } }')).toEqual({
    timeZone: 'Atlantic/Canary',
    isTimeZoneSet: true,
  });
});

test('every server turns the boards at its midnight, also as the clocks go forward, and follows a change', async () => {
  // In Madrid, the last second of a Sunday, then the first of Monday, of Saturday and of Sunday 31 March.
  const times = ['03-24T22:59:59Z', '03-24T23:00Z', '03-29T23:00Z', '03-30T23:00Z'];
  await server.db.query(
    `WITH timed AS (SELECT gen_random_uuid() AS id, * FROM unnest($1::timestamptz[]) WITH ORDINALITY t (at, n)),
     made AS (INSERT INTO players (id, name, name_key, is_guest, created_at) SELECT id, n, n, true, at FROM timed)
     INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at)
     SELECT id, 'TYPING', id, 'EASY', n, '{}', at FROM timed`,
    [times.map((time) => `2030-${time}`)],
  );
  async function expectBoards(...expected) {
    for (const one of [second, server])
      for (const [index, period] of ['TODAY', 'THIS_WEEK'].entries()) {
        const { scores } = await new TestPlayer(one).send('ranking', { game: 'TYPING', period });
        expect(scores.map(({ points }) => points)).toEqual(expected[index]);
      }
  }
  await choose('Europe/Madrid');
  goTo('2030-03-31T21:59:59Z');
  await expectBoards([4], [4, 3, 2]);
  goTo('2030-03-31T22:00Z');
  await expectBoards([], []);
  await choose('Europe/London');
  await expectBoards([], [4, 3]);
});

test('the daily code, reports and their files follow it', async () => {
  // In Auckland, half an hour before a Monday, on the day when its clocks go back.
  goTo('2030-04-07T11:30Z');
  await choose('Pacific/Auckland');
  const { id, teacher, pupils } = await classOf(server, { pupils: 1 });
  const [pupil] = pupils;
  const days = [];
  for (const instant of ['2030-04-07T11:59:59Z', '2030-04-07T12:00Z']) {
    goTo(instant);
    days.push((await ask(pupil, 'mutation { startDailyMastermind { day } }')).day);
    await pupil.startBattle();
    await pupil.answerRight();
  }
  expect(days).toEqual(['2030-04-07', '2030-04-08']);
  const weeksOf = async (period) =>
    (
      await ask(
        teacher,
        `{ pupilReport(classId: "${id}", pupilId: "${pupil.account.id}", period: ${period}) { weeks { monday tally { answers } } } }`,
      )
    ).weeks.map(({ monday, tally }) => [monday, tally.answers]);
  expect(await weeksOf('FOUR_WEEKS')).toEqual([
    ['2030-04-01', 1],
    ['2030-04-08', 1],
  ]);
  expect(await weeksOf('THIS_WEEK')).toEqual([['2030-04-08', 1]]);
  const file = await ask(
    teacher,
    `{ exportReport(classId: "${id}", table: FLAGS, format: CSV, locale: EN) { fileName } }`,
  );
  expect(file.fileName).toMatch(/-2030-04-08\.csv$/);
});
