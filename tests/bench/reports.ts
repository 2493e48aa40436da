import { fillWithDemo } from '../../api/cli/demo/demo.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { insertAnswers } from '../support/answer-rows.ts';
import { TestPlayer } from '../support/player.ts';
import { startTestServer } from '../support/server.ts';
import { percentile, rounded } from './figures.ts';

const ROUNDS = 15;
const OTHER_PUPILS = 1_000;

/** Adds answers by the rest of the school, to the same questions and in the same weeks, until there are `total`. */
async function growTo({ db, clock }, total) {
  const [{ count }] = await db.query('SELECT count(*)::int FROM answers');
  await db.query(
    insertAnswers(`SELECT battle, others[1 + n % cardinality(others)], 1000 + n, question_id, subject_id, false, question_text, given, verdict,
       took_ms, $3::timestamptz - (n % 50000) * interval '1 minute'
     FROM generate_series($1::int, $2 - 1) n
       JOIN (SELECT *, row_number() OVER () - 1 AS place FROM (SELECT * FROM answers LIMIT 1000) few) model ON place = n % 1000,
       (SELECT array_agg(id) AS others FROM players WHERE is_guest) school,
       (SELECT id AS battle FROM battles WHERE assignment_id IS NULL LIMIT 1) anywhere`),
    [count, total, new Date(clock.now())],
  );
  await db.query('ANALYZE');
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of each report of the demo class, over HTTP, as the school's answers grow. */
export async function reportsBenchmark() {
  const server = await startTestServer();
  try {
    const { db, clock } = server;
    const teacher = new TestPlayer(server);
    const { name, password } = await fillWithDemo({ db, clock, entropy: systemEntropy }, 'EN', null);
    await teacher.login(name, { password });
    const [{ class_id: id, player_id: pupilId }] = await db.query('SELECT * FROM class_members LIMIT 1');
    const [figures] = await db.query('SELECT count(*)::int AS "classAnswers" FROM answers');
    await db.query(
      `INSERT INTO players (name, name_key, is_guest, created_at) SELECT n, n, true, now() FROM generate_series(1, ${OTHER_PUPILS}) n`,
    );
    const queries = {
      class: `{ classReport(classId: "${id}") { pupils { name bySubject { percent } flags { kind } } } }`,
      questions: `{ questionReport(classId: "${id}") { questions { text choices { count } } } }`,
      pupil: `{ pupilReport(classId: "${id}", pupilId: "${pupilId}") { weeks { medianMs } } }`,
    };
    for (const total of [100_000, 1_000_000]) {
      await growTo(server, total);
      for (const [report, query] of Object.entries(queries)) {
        const times = [];
        while (times.length < ROUNDS) times.push(await timed(() => teacher.graphql(query)));
        figures[`${report}MsAt${total}`] = rounded(percentile(times, 0.5));
      }
    }
    return figures;
  } finally {
    await server.stop();
  }
}
