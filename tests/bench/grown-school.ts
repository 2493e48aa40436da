import { fillWithDemo } from '../../api/cli/demo/demo.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { insertAnswers } from '../support/answer-rows.ts';
import { adminOf } from '../support/admin.ts';
import { TestPlayer } from '../support/player.ts';

const ROWS_A_PUPIL = 20;
const ROWS_A_QUESTION = 20;
const ANSWERS_A_MEMORY = 4;
const PLAYERS_MEMORIES = 600;
const DAYS = 300;

/** A whole number below `limit` that looks random, and is the same for the same `n` and salt. */
const roll = (salt, limit) => `((hashint4extended(n, ${salt}) & 2147483647) % ${limit})::int`;
const someTime = (now) => `'${now}'::timestamptz - ${roll(1, DAYS * 86_400)} * interval '1 second'`;
const idOf = (kind, number) => `md5('${kind}' || ${number})::uuid`;

/** Making a table's keys and indexes once it is full is several times quicker than keeping them up row by row. */
async function inBulk(db, table, insert) {
  const parts = await db.query(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS make
     FROM pg_constraint WHERE conrelid = $1::regclass AND (contype IN ('f', 'u') OR contype = 'p'
       AND NOT EXISTS (SELECT FROM pg_constraint WHERE confrelid = $1::regclass))
     UNION ALL
     SELECT 'DROP INDEX ' || indexrelid::regclass, pg_get_indexdef(indexrelid) FROM pg_index
     WHERE indrelid = $1::regclass AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid)`,
    [table],
  );
  for (const sql of [...parts.map(({ drop }) => drop), insert, ...parts.map(({ make }) => make)])
    await db.transaction(async (manager) => {
      await manager.query(
        `SELECT set_config('maintenance_work_mem', '256MB', true), set_config('work_mem', '64MB', true)`,
      );
      await manager.query(sql);
    });
}

const countOf = async (db, table) => (await db.query(`SELECT count(*)::int FROM ${table}`))[0].count;

/** Variants of the starter questions, in the same subjects, so that every battle draws from a larger bank. */
async function addQuestions(db, total) {
  await db.query(
    `WITH model AS (SELECT *, row_number() OVER (ORDER BY key) - 1 AS seat FROM questions WHERE key IS NOT NULL)
     INSERT INTO questions (id, subject_id, language, level, kind, text, body, explanation)
     SELECT ${idOf('question', 'n')}, subject_id, language, level, kind, text || ' (' || n || ')', body, explanation
     FROM generate_series(0, $1::int - 1) n JOIN model ON seat = n % (SELECT count(*) FROM model)`,
    [total - (await countOf(db, 'questions'))],
  );
  await db.query('ANALYZE questions');
}

export async function addPupils(db, pupils, now) {
  await db.query(
    `INSERT INTO players (id, name, name_key, is_guest, created_at)
     SELECT ${idOf('pupil', 'n')}, 'Pupil ' || n, 'pupil ' || n, false, '${now}' FROM generate_series(0, ${pupils - 1}) n`,
  );
  await inBulk(
    db,
    'battles',
    `INSERT INTO battles (id, player_id, kind, locale, level, subjects, settings, lineup, turn, outcome, score, streak,
       health, mana, spellbook, asked_ids, time_banked_ms, started_at, saved_at)
     SELECT ${idOf('battle', 'n')}, ${idOf('pupil', 'n')}, 'MAIN', 'EN', 'MEDIUM', '[]', '{}', '[]', 40, 'LOST', 900, 0,
       0, 0, '[]', '[]', 0, '${now}', '${now}'
     FROM generate_series(0, ${pupils - 1}) n`,
  );
}

async function addAnswers(db, { rows, pupils, questions }, playerId, now) {
  await inBulk(
    db,
    'answers',
    insertAnswers(`SELECT ${idOf('battle', `n % ${pupils}`)}, ${idOf('pupil', `n % ${pupils}`)}, n / ${pupils}, id, subject_id, false, text,
       coalesce(body -> 'rightAnswers', '[]'), CASE WHEN ${roll(2, 4)} = 0 THEN 'WRONG' ELSE 'RIGHT' END, 2000 + ${roll(3, 20_000)},
       ${someTime(now)}
     FROM generate_series(1, ${rows - (await countOf(db, 'answers'))}) n
       JOIN (SELECT *, row_number() OVER (ORDER BY id) - 1 AS seat FROM questions) question ON seat = ${roll(4, questions)}`),
  );
  await inBulk(
    db,
    'memories',
    `INSERT INTO memories (player_id, question_id, subject_id, level, stability, difficulty, was_right, answered_at, due_at)
     SELECT DISTINCT ON (player_id, id) player_id, id, questions.subject_id, level, 10, 5, was_right, at, at + interval '150 days'
     FROM questions JOIN (
       SELECT player_id, question_id AS id, verdict = 'RIGHT' AS was_right, answered_at AS at FROM answers
       WHERE number % ${ANSWERS_A_MEMORY} = 0
       UNION ALL
       SELECT '${playerId}', ${idOf('question', 'n')}, ${roll(2, 4)} > 0, ${someTime(now)} FROM generate_series(1, ${PLAYERS_MEMORIES}) n
     ) met USING (id)`,
  );
}

/** Everyone has scores, the demo class too. Mastermind's take few values, so that its boards have long ties. */
export const addScores = (db, rows, now) =>
  inBulk(
    db,
    'scores',
    `INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at, is_posted)
     SELECT player.id, (ARRAY['MASTERMIND', 'TYPING', 'BATTLE', 'BATTLE'])[1 + ${roll(5, 4)}], ${idOf('play', 'n')},
       (ARRAY['EASY', 'MEDIUM', 'HARD'])[1 + ${roll(6, 3)}],
       CASE ${roll(5, 4)} WHEN 0 THEN 100 * ${roll(7, 10)} WHEN 1 THEN ${roll(7, 900)} ELSE ${roll(7, 9000)} + ${roll(8, 9000)} END,
       '{"subjects": ["Maths"]}', ${someTime(now)}, true
     FROM generate_series(1, ${rows}) n
       JOIN (SELECT id, row_number() OVER (ORDER BY id) - 1 AS seat FROM players) player ON seat = n % (SELECT count(*) FROM players)`,
  );

/** Fills a new server's database with `rows` answers and as many scores. Returns those who use it, signed in. */
export async function growSchool(server, rows) {
  const { db, clock } = server;
  const now = new Date(clock.now()).toISOString();
  const size = { rows, pupils: rows / ROWS_A_PUPIL, questions: rows / ROWS_A_QUESTION };
  const { name, password } = await fillWithDemo({ db, clock, entropy: systemEntropy }, 'EN', null);
  const [teacher, player] = [new TestPlayer(server), new TestPlayer(server)];
  await teacher.login(name, { password });
  await player.register();
  const admin = await adminOf(server);
  await addQuestions(db, size.questions);
  await addPupils(db, size.pupils, now);
  await Promise.all([addAnswers(db, size, player.account.id, now), addScores(db, rows, now)]);
  await db.query('VACUUM ANALYZE');
  const [{ id: classId }] = await db.query('SELECT id FROM classes');
  return { server, teacher, player, admin, classId };
}
