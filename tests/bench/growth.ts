import assert from 'node:assert/strict';
import { startTestServer } from '../support/server.ts';
import { resultsOf } from '../support/marked-work.ts';
import { ask } from '../support/teacher-world.ts';
import { percentile, rounded } from './figures.ts';
import { growSchool } from './grown-school.ts';
import { addMarkedHistory } from './marked-history.ts';

/** For each class, in the small school and the large. */
const QUIZZES = [15, 150];
const WARM_UP = 5;
const SAMPLES = 41;

const rankingPage = async ({ player }, input) =>
  assert.equal(
    (await player.send('ranking', { game: 'BATTLE', level: 'MEDIUM', ...input })).scores.length,
    20,
  );

/** Around a different best each round, from the middle fifth of the board. */
const aroundMiddle = (game) => async (school, round) => {
  school[game] ??= await school.server.db.query(
    `SELECT score_id::text AS id FROM board_bests JOIN boards ON id = board_id
     WHERE game = $1 AND level = 'MEDIUM' AND since = to_timestamp(0) ORDER BY sort_key`,
    [game],
  );
  const bests = school[game];
  const { id } = bests[Math.floor(bests.length * (0.4 + (0.2 * round) / (WARM_UP + SAMPLES)))];
  return () => rankingPage(school, { game, around: id });
};

/** Each readies a request, untimed, and returns the function that sends it. */
const MARK_REQUESTS = {
  results:
    ({ latest }) =>
    async () => {
      for (const work of latest)
        assert.equal((await resultsOf(work)).pupils.filter(({ mark }) => mark === 0).length, 30);
    },
  myLessons:
    ({ pupil }) =>
    async () =>
      assert.equal((await ask(pupil, '{ myLessons { tasks { title mark } } }'))[0].tasks.length, 1),
  async pupilStart({ pupil }) {
    if (pupil.battle) await pupil.play('GIVE_UP');
    return () => pupil.startBattle();
  },
};

const REQUESTS = {
  ...MARK_REQUESTS,
  async turn({ player }) {
    if (player.battle?.outcome !== 'PLAYING') await player.startBattle();
    const cast = await player.castOf(true);
    return () => player.play(cast);
  },
  ranking: (school) => () => rankingPage(school),
  rankingAllLevels: (school) => () => rankingPage(school, { level: null }),
  rankingWeek: (school) => () => rankingPage(school, { period: 'THIS_WEEK' }),
  rankingAround: aroundMiddle('BATTLE'),
  rankingInTie: aroundMiddle('MASTERMIND'),
  classRanking:
    ({ teacher, classId }) =>
    () =>
      ask(teacher, `{ classRanking(classId: "${classId}", game: BATTLE) { scores { playerName place } } }`),
  classReport:
    ({ teacher, classId }) =>
    () =>
      ask(
        teacher,
        `{ classReport(classId: "${classId}") { pupils { name bySubject { percent } flags { kind } } } }`,
      ),
  async startBattle({ admin }) {
    if (admin.battle) await admin.play('GIVE_UP');
    return () => admin.startBattle();
  },
  // A new best each time, which moves on every board that holds it.
  async recordScore({ server, player }, round) {
    const [{ id }] = await server.db.query(
      `INSERT INTO typing_runs (player_id, level, score, started_at, finished_at, phrase_id, text, language, recordable,
         words_per_minute, accuracy)
       VALUES ($1, 'MEDIUM', $2, now(), now(), $1, 'Rune', 'en', true, 40, 1) RETURNING id`,
      [player.account.id, 900 + round],
    );
    return () => player.send('recordScore', { game: 'TYPING', id });
  },
  profile:
    ({ player }) =>
    () =>
      ask(player, '{ profile { level bests { points } } }'),
  adminCounts:
    ({ admin }) =>
    () =>
      ask(admin, '{ adminCounts { scores } }'),
  adminScores:
    ({ admin }) =>
    () =>
      ask(admin, '{ rankingEntries { total entries { playerName } } }'),
  adminPlayers:
    ({ admin }) =>
    () =>
      ask(admin, '{ players { total players { scoreCount } } }'),
};

async function timed(send) {
  const start = performance.now();
  await send();
  return performance.now() - start;
}

/** A board is made by its first reader, once. Returns how long the first took. */
async function makeBoards(school) {
  const firstMs = await timed(() => rankingPage(school));
  for (const input of [{ level: null }, { period: 'THIS_WEEK' }, { game: 'MASTERMIND' }, { game: 'TYPING' }])
    await rankingPage(school, input);
  await school.server.db.query('VACUUM ANALYZE boards, board_bests, board_stretches');
  return firstMs;
}

async function medians(schools, prepare) {
  const times = schools.map(() => []);
  for (let round = 0; round < WARM_UP + SAMPLES; round++)
    for (const school of round % 2 ? schools : schools.toReversed()) {
      school.server.clock.advance(1000);
      times[schools.indexOf(school)].push(await timed(await prepare(school, round)));
    }
  return times.map((samples) => percentile(samples.slice(WARM_UP), 0.5));
}

const figuresOf = (name, [small, large]) => ({
  [`${name}SmallMs`]: rounded(small),
  [`${name}LargeMs`]: rounded(large),
  [`${name}Ratio`]: rounded(large / small),
});

/** The same requests to a school and to one ten times its size. docs/server-speed.md gives the method. */
async function compare(rows, requests) {
  const sizes = [rows, 10 * rows];
  const servers = [];
  try {
    while (servers.length < sizes.length) servers.push(await startTestServer());
    const schools = await Promise.all(
      servers.map(async (server, index) => ({
        ...(await growSchool(server, sizes[index])),
        ...(await addMarkedHistory(server, QUIZZES[index])),
      })),
    );
    const making = [];
    for (const school of schools) making.push(await makeBoards(school));
    const figures = {};
    for (const [name, prepare] of Object.entries(requests))
      Object.assign(figures, figuresOf(name, await medians(schools, prepare)));
    return { ...figures, ...figuresOf('makingABoard', making) };
  } finally {
    for (const server of servers) await server.stop();
  }
}

export const growthBenchmark = () => compare(100_000, REQUESTS);

/** The part about marks alone, with less free play around it. */
export const marksBenchmark = () => compare(20_000, MARK_REQUESTS);
