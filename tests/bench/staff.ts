import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import sharp from 'sharp';
import { fillWithDemo } from '../../api/cli/demo/demo.ts';
import { openDatabase } from '../../api/platform/database/open.ts';
import { systemClock, systemEntropy } from '../../api/platform/services.ts';
import { insertAnswers } from '../support/answer-rows.ts';
import { picturedQuiz } from '../support/moodle.ts';
import { PASSWORD, playerInBattle, TestPlayer } from '../support/player.ts';
import { schoolSheet } from '../support/roster.ts';
import { percentile } from './figures.ts';
import { moodleXml } from './import.ts';

const QUESTIONS = 50_000;

const PUPILS = 600;
const PICTURES = 60;
const BETWEEN_TURNS_MS = 25;

/** The demo class after a year: 10,000 more questions, which each pupil has answered 4,000 times, and one 40,000. */
const A_YEAR = `
INSERT INTO subjects (id, name, language) VALUES (md5('year')::uuid, 'A year', 'ca');
INSERT INTO questions (id, subject_id, language, level, kind, text, body)
SELECT md5('question' || n)::uuid, md5('year')::uuid, 'ca', 'EASY', 'SINGLE_CHOICE', 'Què ve després de ' || n || '?',
  jsonb_build_object('options', ARRAY[n + 1, n]::text[], 'rightAnswers', ARRAY[n + 1]::text[])
FROM generate_series(0, 9999) n;
CREATE TEMPORARY TABLE pupils AS SELECT player_id, row_number() OVER (ORDER BY player_id) AS seat FROM class_members;
INSERT INTO assignments (id, class_id, title, game, level, locale, subject_ids, phrase_ids, goal, due_at, created_at)
SELECT md5('work' || n)::uuid, id, 'Work ' || n, 'BATTLE', 'EASY', 'CA', '[]', '[]', 20, now(), now()
FROM classes, generate_series(0, 99) n;
INSERT INTO battles (id, player_id, assignment_id, kind, locale, level, subjects, settings, lineup, turn, outcome, score,
  streak, health, mana, spellbook, asked_ids, time_banked_ms, started_at, saved_at)
SELECT md5(seat || ' ' || n)::uuid, player_id, md5('work' || n)::uuid, 'MAIN', 'CA', 'EASY', '[]', '{}', '[]', 40, 'LOST',
  900, 0, 0, 0, '[]', '[]', 0, now(), now()
FROM pupils, generate_series(0, CASE seat WHEN 1 THEN 999 ELSE 99 END) n;
${insertAnswers(`SELECT md5(seat || ' ' || n / 40)::uuid, player_id, n, md5('question' || n % 10000)::uuid, md5('year')::uuid, n < 10000,
  'Què ve després?', jsonb_build_array(n::text), CASE n % 4 WHEN 0 THEN 'WRONG' ELSE 'RIGHT' END, 5000,
  now() - n * interval '10 minutes' - seat * interval '1 second'
FROM pupils, generate_series(0, CASE seat WHEN 1 THEN 39999 ELSE 3999 END) n`)};
INSERT INTO memories (player_id, question_id, subject_id, level, stability, difficulty, was_right, answered_at, due_at)
SELECT player_id, question_id, subject_id, 'EASY', 10, 5, true, answered_at, now() FROM answers
WHERE subject_id = md5('year')::uuid AND first_attempt;
INSERT INTO players (name, name_key, is_guest, created_at)
SELECT 'Guest ' || n, 'guest ' || n, true, now() FROM generate_series(1, 5000) n;
INSERT INTO scores (player_id, game, play_id, level, points, details, recorded_at, is_posted)
SELECT id, 'TYPING', gen_random_uuid(), 'EASY', n, '{}', now(), true FROM players, generate_series(1, 20) n;
ANALYZE`;

async function schoolAfterAYear({ DATABASE_URL, DATA_DIR }) {
  const db = await openDatabase({ databaseUrl: DATABASE_URL ?? null, dataDir: DATA_DIR });
  try {
    const demo = await fillWithDemo({ db, clock: systemClock, entropy: systemEntropy }, 'EN', null);
    await db.query(A_YEAR);
    const [ids] = await db.query(
      `SELECT id AS "classId", teacher_id AS "teacherId", md5('year')::uuid AS "playedId",
         (SELECT player_id FROM class_members ORDER BY 1 LIMIT 1) AS "pupilId",
         ARRAY(SELECT md5('question' || n)::uuid::text FROM generate_series(0, 9999) n) AS "playedIds"
       FROM classes`,
    );
    return { demo, ...ids };
  } finally {
    await db.destroy();
  }
}

/** Noise, which no format can shrink. */
const photograph = () =>
  sharp(randomBytes(1000 * 750 * 3), { raw: { width: 1000, height: 750, channels: 3 } })
    .jpeg({ quality: 85 })
    .toBuffer();

const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('\n');
const fileOf = (fileName, text, choices) => ({
  input: { fileName, base64: Buffer.from(text).toString('base64'), ...choices },
});

/** Gives the function that sends a request while the player takes turn after turn, and notes the longest. */
function stopwatch(player, figures) {
  async function takeTurn() {
    const start = performance.now();
    const { outcome, scroll } = player.battle;
    if (outcome !== 'PLAYING') await player.startBattle();
    else if (scroll) await player.play(player.blindCast());
    else await player.openSpell();
    return performance.now() - start;
  }

  return async (name, { server, cookie }, query, variables) => {
    // Written before and parsed after, so that this process's own work delays no turn.
    const body = new Blob([JSON.stringify({ query, variables })], { type: 'application/json' });
    const headers = { cookie, 'idempotency-key': randomUUID() };
    const start = performance.now();
    const chunks = [];
    let seconds = null;
    const replied = fetch(`${server.url}/graphql`, { method: 'POST', headers, body })
      .then(async (reply) => {
        for await (const chunk of reply.body) chunks.push(chunk);
      })
      .finally(() => (seconds = (performance.now() - start) / 1000));
    const turns = [];
    while (seconds === null) {
      turns.push(await takeTurn());
      await setTimeout(BETWEEN_TURNS_MS);
    }
    await replied;
    const { data, errors } = JSON.parse(Buffer.concat(chunks).toString());
    if (errors) throw new Error(`${name}: ${errors[0].message}`);
    figures[name] = { longestTurnMs: Math.round(percentile(turns, 1)), seconds: Number(seconds.toFixed(1)) };
    return Object.values(data)[0];
  };
}

function expectCount(name, found, wanted) {
  if (found !== wanted) throw new Error(`${name} gave ${found}, not ${wanted}.`);
}

const IMPORT =
  'mutation ($input: ImportInput!) { importFile(input: $input) { id questions phrases subjects { id } } }';
const UNDO = 'mutation ($id: ID!) { undoImport(id: $id) { questions } }';
const exportOf = (format, filter = '{}') =>
  `{ exportBank(format: ${format}, filter: ${filter}) { base64 entries } }`;

async function bankWork(timed, admin, teacher) {
  // Into a subject that the player is playing, whose draws must pass over the rows that do not show yet.
  const { subjects } = await admin.graphql('{ subjects { id name language } }');
  const subject = subjects.find(({ language }) => language === 'en');
  const large = fileOf('resistors.xml', moodleXml(QUESTIONS), { subject: subject.name, language: 'en' });
  await timed(
    'preview',
    admin,
    'query ($input: ImportInput!) { previewImport(input: $input) { everyQuestion { index fate kind text formatted explanation rightAnswers body { options rightAnswers } } } }',
    large,
  );
  const saved = await timed('import', admin, IMPORT, large);
  expectCount('The import', saved.questions, QUESTIONS);
  expectCount('The repeat', (await timed('importAgain', admin, IMPORT, large)).questions, 0);
  const search = '{ questions(filter: { search: "has 49999 RESISTORS" }) { total } }';
  expectCount('The search', (await timed('search', admin, search)).total, 1);
  await timed('lastPage', admin, '{ questions(offset: 60000) { total questions { text } } }');
  const counts = '{ adminCounts { questions } bankSubjects { total } imports { imports { questions } } }';
  await timed('counts', admin, counts);
  for (const format of ['MOODLE_XML', 'XLSX']) await timed(`export ${format}`, admin, exportOf(format));
  const copy = await timed('copySubject', teacher, `mutation { copySubject(id: "${subject.id}") { id } }`);
  await timed('undoImport', admin, UNDO, { id: saved.id });

  await timed(
    'changeLanguage',
    teacher,
    `mutation { updateSubject(id: "${copy.id}", language: "gl") { id } }`,
  );
  await timed('deleteSubject', teacher, `mutation { deleteSubject(id: "${copy.id}") }`);

  const pictures = [];
  while (pictures.length < PICTURES) pictures.push([`${pictures.length}.jpg`, await photograph()]);
  const pictured = fileOf('pictures.xml', picturedQuiz(...pictures), { language: 'la' });
  expectCount('The pictures', (await timed('importPictures', admin, IMPORT, pictured)).questions, PICTURES);
  await timed('exportPictures', admin, exportOf('JSON', '{ language: "la" }'));
  const phrases = lines(QUESTIONS, (n) => `The wizard counted ${n} stars.`);
  await timed('importPhrases', teacher, IMPORT, fileOf('frases_facil.txt', phrases));
  const essays = lines(QUESTIONS - 1, (n) => `Write about ${n}.{}\n`);
  const notes = 'query ($input: ImportInput!) { previewImport(input: $input) { skipped { line reason } } }';
  await timed('previewSkipped', admin, notes, fileOf('essays.gift', `Peru?{=Lima~Quito}\n\n${essays}`));
}

async function classWork(timed, admin, teacher, { classId, pupilId, teacherId, playedId, playedIds: ids }) {
  const of = `classId: "${classId}", period: ALL_TIME`;
  await timed('classReport', teacher, `{ classReport(${of}) { pupils { bySubject { percent } } } }`);
  await timed('questionReport', teacher, `{ questionReport(${of}) { questions { text } } }`);
  await timed('pupilReport', teacher, `{ pupilReport(${of}, pupilId: "${pupilId}") { weeks { medianMs } } }`);
  for (const format of ['CSV', 'XLSX']) {
    const query = `{ exportReport(${of}, table: QUESTIONS, format: ${format}, locale: EN) { base64 } }`;
    await timed(`exportReport ${format}`, teacher, query);
  }
  await timed('assignments', teacher, `{ assignments(classId: "${classId}") { completedCount } }`);
  await timed(
    'searchPlayers',
    admin,
    '{ players(search: "guest") { total } rankingEntries(search: "guest") { total } }',
  );

  const bulk = (name, call, ids) => timed(name, admin, `mutation ($ids: [ID!]!) { ${call} }`, { ids });

  await timed('copyQuestions', teacher, 'mutation ($ids: [ID!]!) { copyQuestions(ids: $ids) }', { ids });
  await bulk('changeQuestions', 'changeQuestions(ids: $ids, change: { level: HARD })', ids);
  await timed('deletePupil', admin, `mutation { deletePlayer(id: "${pupilId}") }`);
  await bulk(
    'deleteQuestions',
    'deleteQuestions(ids: $ids)',
    ids.filter((_, n) => n % 2 === 0),
  );
  await timed('deletePlayedSubject', admin, `mutation { deleteSubject(id: "${playedId}") }`);
  await timed('deleteClass', teacher, `mutation { deleteClass(id: "${classId}") }`);
  await timed('deleteTeacher', admin, `mutation { deletePlayer(id: "${teacherId}") }`);
}

async function rosterWork(timed, admin) {
  const sheet = { list: schoolSheet(PUPILS) };
  const bring = 'mutation ($list: String!) { importRoster(list: $list) { created cards { name password } } }';
  await timed(
    'previewRoster',
    admin,
    'query ($list: String!) { previewRoster(list: $list) { rows { signInName } } }',
    sheet,
  );
  expectCount('The roster', (await timed('importRoster', admin, bring, sheet)).created, PUPILS);
  expectCount('The roster again', (await timed('importRosterAgain', admin, bring, sheet)).created, 0);
  await timed('schoolGroups', admin, '{ schoolGroups { pupils { fullName } } }');
}

/** The longest turn of a player on the built server, while staff do each of the heaviest things that they can. */
export async function staffBenchmark(sandbox) {
  const database = await sandbox.seededDatabase();
  const { demo, ...school } = await schoolAfterAYear(database);
  const server = await sandbox.serve({ ...database, ADMIN_NAME: 'Head', ADMIN_PASSWORD: PASSWORD });
  const [admin, teacher] = [new TestPlayer(server), new TestPlayer(server)];
  await admin.login('Head');
  await teacher.login(demo.name, { password: demo.password });
  const figures = {};
  const timed = stopwatch(await playerInBattle(server), figures);
  await bankWork(timed, admin, teacher);
  await classWork(timed, admin, teacher, school);
  await rosterWork(timed, admin);
  const all = Object.entries(figures);
  return {
    ...Object.fromEntries(
      all.map(([name, one]) => [name, `longest turn ${one.longestTurnMs} ms, in ${one.seconds} s`]),
    ),
    longestTurnMs: Math.max(...all.map(([, one]) => one.longestTurnMs)),
  };
}
