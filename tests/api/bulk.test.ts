import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { restoreBackup } from '../../api/features/backup/restore.ts';
import { withSnapshot } from '../../api/features/backup/snapshot.ts';
import { saveBackup } from '../../api/features/backup/write-backup.ts';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { readWhole, withBankLock } from '../../api/features/content/bank-lock.ts';
import { planImport } from '../../api/features/import/plan.ts';
import { saveImport } from '../../api/features/import/save-import.ts';
import { savePlan } from '../../api/features/import/save-plan.ts';
import { openDatabase } from '../../api/platform/database/open.ts';
import { slicesOf } from '../../api/platform/slices.ts';
import { insertAnswers } from '../support/answer-rows.ts';
import { adminOf } from '../support/admin.ts';
import { classOf } from '../support/classroom.ts';
import { createTestDatabase, dump } from '../support/database.ts';
import { playerInBattle, TestPlayer } from '../support/player.ts';
import { Sandbox } from '../support/process.ts';
import { startTestServer } from '../support/server.ts';
import { postgresTest, useTestServer } from '../support/suite.ts';
import { ask, fileOf } from '../support/teacher-world.ts';

const server = useTestServer();
let admin;
beforeAll(async () => void (admin = await adminOf(server)));
afterEach(() => jest.restoreAllMocks());

const IMPORT =
  'mutation ($input: ImportInput!) { importFile(input: $input) { id questions subjects { id } } }';
const save = (subject, content, language = 'en') =>
  ask(admin, IMPORT, { input: fileOf(`${subject}.gift`, content, { subject, language }) });
const countOf = async (rows, ...values) =>
  (await server.db.query(`SELECT count(*)::int FROM ${rows}`, values))[0].count;

/** Questions for an old subject and for a new one, and phrases. */
function planOf(mark, subject, count) {
  const rows = Array.from({ length: count }, (_, n) => `${mark} ${n}?,yes,no,${n % 2 ? subject : mark},`);
  const sheet = ['Question,Correct Answer,Incorrect Answer 1,Subject,Kind', ...rows].join('\n');
  return planImport(Buffer.from(sheet), { fileName: 'sheet.csv', locale: 'en' }).then((plan) => ({
    ...plan,
    phrases: [{ text: `${mark} phrase.`, level: 'EASY', language: 'ca', imageId: null, imageAlt: null }],
  }));
}

/** Everything that staff and players can read of the bank, by each route. */
const bankAsSeen = (mark) =>
  admin.graphql(`{
    subjects { name }
    bankSubjects { subjects { name questionCount } }
    adminCounts { questions subjects phrases }
    imports { total imports { questions phrases } }
    questions(first: 1) { total questions { text } }
    found: questions(filter: { search: "${mark}" }) { total }
    phrases(first: 1) { total phrases { text } }
    exportBank(format: CSV, filter: { language: "en" }) { entries }
  }`);

/** Leaves what a server does that is killed just before an import's last step. */
async function dieImporting(plan) {
  const [{ id }] = await server.db.query(
    `INSERT INTO imports (file_name, format, imported_at, state) VALUES ('dead', 'csv', now(), 'SAVING') RETURNING id`,
  );
  await savePlan(server.db.manager, plan, id);
}

/** Stops `work` at a statement that matches. */
async function cutShort(pattern, work) {
  jest.spyOn(server.db.logger, 'logQuery').mockImplementation((sql) => {
    if (pattern.test(sql)) throw Object.assign(new Error('The power is cut.'), { code: 'ECONNREFUSED' });
  });
  await expect(work()).rejects.toThrow();
  jest.restoreAllMocks();
}

test('slices keep the order, hold a heavy item alone, and let other work in between', async () => {
  const seen = [];
  for await (const slice of slicesOf([200, 200, 200, 9_000, 1], (weight) => weight)) {
    seen.push(slice);
    setImmediate(() => seen.push('other'));
  }
  expect(seen).toEqual([[200, 200], 'other', [200], 'other', [9_000], 'other', [1]]);
});

describe('an import', () => {
  test('is whole or absent for those who look while it is saved and undone', async () => {
    await save('Busy', 'Busy?{=yes~no}');
    const plan = await planOf('Watched', 'Busy', 1_500);
    const total = async () =>
      (await ask(admin, '{ questions(filter: { search: "watched" }, first: 1) { total } }')).total;
    async function watch(work) {
      const totals = new Set([await total()]);
      let isOver = false;
      const done = work().finally(() => (isOver = true));
      while (!isOver) totals.add(await total());
      return [await done, [...totals.add(await total())]];
    }
    const [{ id }, coming] = await watch(() => saveImport(server, 'sheet.csv', plan));
    const [, going] = await watch(() => ask(admin, `mutation { undoImport(id: "${id}") { id } }`));
    expect([coming, going]).toEqual([
      [0, 1_500],
      [1_500, 0],
    ]);
  });

  test('that lands in the middle of a read has the read done again', async () => {
    let reads = 0;
    const counted = await readWhole(server.db, async (manager) => {
      const [{ count }] = await manager.query(`SELECT count(*)::int FROM questions WHERE text = 'Late?'`);
      if (reads++ === 0) await save('Late', 'Late?{=yes~no}');
      return count;
    });
    expect(counted).toBe(1);
  });

  test('that died is seen by nobody, and the clean-up takes it away', async () => {
    const { subjects } = await save('Old', 'Old?{=yes~no}');
    await cleanUp(server);
    const [seen, rows] = [await bankAsSeen('Dead'), await dump(server.db)];
    await dieImporting(await planOf('Dead', 'Old', 40));
    expect(await countOf(`questions WHERE text LIKE 'Dead%'`)).toBe(40);
    expect(await bankAsSeen('Dead')).toEqual(seen);
    await cleanUp(server);
    expect(await dump(server.db)).toEqual(rows);

    await dieImporting(await planOf('Dead', 'Old', 40));
    const player = await playerInBattle(server, { subjectIds: [subjects[0].id] });
    for (let turn = 0; turn < 3; turn++) {
      if (!player.battle.scroll) await player.openSpell();
      expect(player.battle.scroll.text).toBe('Old?');
      await player.answerRight();
    }
    await server.db.query(`UPDATE phrases SET language = 'gl' WHERE language = 'ca' AND import_id IS NULL`);
    await expect(
      player.graphql('mutation { startTyping(level: EASY, locale: CA) { id } }'),
    ).rejects.toMatchObject({ extensions: { reason: 'NO_PHRASES' } });
  });

  test('that a backup caught half-way stays out of sight once restored, and then goes', async () => {
    await dieImporting(await planOf('Midsave', 'Old', 10));
    const [sandbox, now] = [new Sandbox(), server.clock.now()];
    const file = join(sandbox.folder(), 'meanwhile.backup');
    await withSnapshot(server.db, (snapshot) => saveBackup(snapshot, file, { now }));
    const database = await createTestDatabase((config) =>
      restoreBackup({ dataDir: sandbox.folder(), ...config }, file, { replace: true, now }),
    );
    const restored = await startTestServer({ database });
    try {
      const caught = () => restored.db.query(`SELECT 1 FROM questions WHERE text LIKE 'Midsave%'`);
      const viewer = new TestPlayer(restored, { cookie: admin.cookie });
      expect(await caught()).toHaveLength(10);
      expect(await ask(viewer, '{ questions(filter: { search: "midsave" }) { total } }')).toEqual({
        total: 0,
      });
      await cleanUp(restored);
      expect(await caught()).toEqual([]);
    } finally {
      await restored.stop();
      await sandbox.close();
    }
  });

  test('that died makes no repeats of the same file, which replaces it', async () => {
    const plan = await planOf('Twice', 'Old', 10);
    await dieImporting(plan);
    expect(await saveImport(server, 'sheet.csv', plan)).toMatchObject({
      questions: 10,
      phrases: 1,
      repeats: 0,
    });
    expect(await countOf(`questions WHERE text LIKE 'Twice%'`)).toBe(10);
    expect(await countOf(`imports WHERE state <> 'WHOLE'`)).toBe(0);
  });

  postgresTest("under way is not taken for dead by another server's clean-up", async () => {
    const other = await openDatabase({ databaseUrl: server.db.options.url });
    let cleaning;
    await withBankLock(server.db, async () => {
      await dieImporting(await planOf('Alive', 'Old', 10));
      const log = jest.spyOn(other.logger, 'logQuery');
      cleaning = cleanUp({ db: other, clock: server.clock });
      while (log.mock.calls.filter(([sql]) => sql.includes('pg_try_advisory_lock')).length < 2)
        await new Promise(setImmediate);
      await server.db.query(`UPDATE imports SET state = 'WHOLE' WHERE state = 'SAVING'`);
    });
    await cleaning.finally(() => other.destroy());
    expect(await countOf(`questions WHERE text LIKE 'Alive%'`)).toBe(10);
  });
});

describe('cut short by a crash,', () => {
  test.each(['undoImport', 'deleteSubject'])(
    '%s has still hidden everything, and is finished later',
    async (field) => {
      const seen = await bankAsSeen(field);
      const { id, subjects } = await save(field, `${field} 1?{=yes~no}\n\n${field} 2?{=yes~no}`);
      const call =
        field === 'undoImport' ? `undoImport(id: "${id}") { id }` : `deleteSubject(id: "${subjects[0].id}")`;
      await cutShort(/^DELETE FROM "questions"/, () => ask(admin, `mutation { ${call} }`));
      expect(await countOf('questions WHERE import_id = $1', id)).toBe(2);
      expect({ ...(await bankAsSeen(field)), imports: null }).toEqual({ ...seen, imports: null });
      await cleanUp(server);
      expect(await countOf('questions WHERE import_id = $1', id)).toBe(0);
      expect(await countOf('subjects WHERE name = $1', field)).toBe(0);
    },
  );

  test("a change of a subject's language reaches its questions later", async () => {
    const { subjects } = await save('Tongue', 'Tongue?{=yes~no}');
    await cutShort(/^UPDATE questions SET language/, () =>
      ask(admin, `mutation { updateSubject(id: "${subjects[0].id}", language: "eu") { id } }`),
    );
    await cleanUp(server);
    expect(await countOf(`questions WHERE text = 'Tongue?' AND language = 'eu'`)).toBe(1);
  });
});

describe('on more rows than one statement takes,', () => {
  const QUESTIONS = 5_200;
  let subjectId, group;
  beforeAll(async () => {
    group = await classOf(server, { pupils: 3 });
    [{ id: subjectId }] = await server.db.query(
      `INSERT INTO subjects (name, language) VALUES ('Large', 'la') RETURNING id`,
    );
    await server.db.query(
      `INSERT INTO questions (subject_id, language, level, kind, text, body)
       SELECT $1, 'la', 'EASY', 'TEXT', 'Número ' || n, '{"rightAnswers": ["yes"]}' FROM generate_series(1, ${QUESTIONS}) n`,
      [subjectId],
    );
    await server.db.query(
      `INSERT INTO memories (player_id, question_id, subject_id, level, stability, difficulty, was_right, answered_at, due_at)
       SELECT player_id, id, subject_id, level, 1, 1, true, now(), now()
       FROM class_members, (SELECT * FROM questions WHERE subject_id = $1 ORDER BY sequence LIMIT 2100) met`,
      [subjectId],
    );
  });

  /** The most rows of a table that one transaction has written. */
  const largestWrite = async (rows) =>
    (
      await server.db.query(`SELECT count(*)::int FROM ${rows} GROUP BY xmin::text ORDER BY 1 DESC LIMIT 1`)
    )[0].count;

  test.each(['', 'NUMERO'])('pages run on across the parts, searching for "%s"', async (search) => {
    const page = await ask(
      admin,
      `{ questions(filter: { subjectId: "${subjectId}", search: "${search}" }, first: 4, offset: 4998) { total questions { text } } }`,
    );
    expect(page).toEqual({
      total: QUESTIONS,
      questions: [202, 201, 200, 199].map((n) => ({ text: `Número ${n}` })),
    });
  });

  test('a copy has every question once, in order, even if it was cut short', async () => {
    const copy = () =>
      ask(group.teacher, `mutation { copySubject(id: "${subjectId}") { id questionCount } }`);
    let inserts = 0;
    await cutShort({ test: (sql) => sql.startsWith('INSERT INTO questions') && ++inserts === 3 }, copy);
    const { id, questionCount } = await copy();
    expect(questionCount).toBe(QUESTIONS);
    const texts = (of) =>
      server.db.query('SELECT text FROM questions WHERE subject_id = $1 ORDER BY sequence', [of]);
    expect(await texts(id)).toEqual(await texts(subjectId));
    expect(await largestWrite(`questions WHERE subject_id = '${id}'`)).toBe(500);
  });

  test("a bulk change takes players' memories along, a thousand at most at a time", async () => {
    const rows = await server.db.query(
      'SELECT id FROM questions WHERE subject_id = $1 ORDER BY sequence LIMIT 700',
      [subjectId],
    );
    const change = 'mutation ($ids: [ID!]!) { changeQuestions(ids: $ids, change: { level: HARD }) }';
    expect(await ask(admin, change, { ids: [...rows, ...rows].map(({ id }) => id) })).toBe(700);
    const moved = `memories WHERE subject_id = '${subjectId}' AND level = 'HARD'`;
    expect(await countOf(moved)).toBe(3 * 700);
    expect(await largestWrite(moved)).toBeLessThanOrEqual(1_000);
  });

  test("a report counts every answer once, and deleting the pupil leaves the others' history", async () => {
    const [pupil] = group.pupils;
    const { id } = await pupil.startBattle();
    await server.db.query(
      insertAnswers(`SELECT $1::uuid, $2::uuid, sequence, id, subject_id, false, text, '[]'::jsonb, CASE WHEN level = 'HARD' THEN 'RIGHT' ELSE 'WRONG' END, 1,
        $4::timestamptz - sequence / 7 * interval '1 microsecond' FROM questions WHERE subject_id = $3`),
      [id, pupil.account.id, subjectId, new Date(server.clock.now())],
    );
    const report = await ask(
      group.teacher,
      `{ classReport(classId: "${group.id}") { overall { answers right } } }`,
    );
    expect(report.overall).toEqual({ answers: QUESTIONS, right: 700 });

    await ask(admin, `mutation { deletePlayer(id: "${pupil.account.id}") }`);
    expect(await countOf('answers WHERE subject_id = $1', subjectId)).toBe(0);
    expect(await countOf('memories WHERE subject_id = $1', subjectId)).toBe(2 * 2_100);
  });

  test("every one of a year's assignments counts each pupil once", async () => {
    await server.db.query(
      `INSERT INTO assignments (class_id, title, game, level, locale, subject_ids, phrase_ids, goal, due_at, created_at)
       SELECT $1, n, 'BATTLE', 'EASY', 'EN', '[]', '[]', 1, now(), now() FROM generate_series(1, 250) n`,
      [group.id],
    );
    const pupilCount = await countOf('class_members WHERE class_id = $1', group.id);
    const listed = await ask(group.teacher, `{ assignments(classId: "${group.id}") { pupilCount } }`);
    expect(listed).toEqual(Array(250).fill({ pupilCount }));
  });

  test("a deleted teacher's phrases all pass to the admin", async () => {
    const { id } = group.teacher.account;
    await server.db.query(
      `INSERT INTO phrases (owner_id, text, level, language) SELECT $1, 'Phrase ' || n, 'EASY', 'la' FROM generate_series(1, 700) n`,
      [id],
    );
    await ask(admin, `mutation { deletePlayer(id: "${id}") }`);
    expect(await countOf('phrases WHERE owner_id = $1', admin.account.id)).toBe(700);
    expect(await largestWrite(`phrases WHERE language = 'la'`)).toBe(500);
  });

  test('a subject is deleted whole', async () => {
    expect(await ask(admin, `mutation { deleteSubject(id: "${subjectId}") }`)).toBe(QUESTIONS);
    expect(await countOf('questions WHERE subject_id = $1', subjectId)).toBe(0);
  });
});
