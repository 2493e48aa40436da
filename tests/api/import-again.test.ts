import { beforeEach, describe, expect, test } from '@jest/globals';
import { clearLeftovers } from '../../api/features/content/index.ts';
import { planImport } from '../../api/features/import/plan.ts';
import { savePlan } from '../../api/features/import/save-plan.ts';
import { adminOf } from '../support/admin.ts';
import { teacherOf } from '../support/classroom.ts';
import { useTestServer } from '../support/suite.ts';
import { ask, fileOf } from '../support/teacher-world.ts';

const GIFT = 'Capital of Peru?{=Quito~Lima}\n\nCapital of Chile?{=Santiago~Bogotá}\n\nTwo and two?{#4}';

const server = useTestServer();
let teacher;
beforeEach(async () => void (teacher = await teacherOf(server)));

const save = (content, choices, caller = teacher) =>
  ask(
    caller,
    'mutation ($input: ImportInput!) { importFile(input: $input) { id questions updates repeats everySubject { id name } } }',
    { input: fileOf('Exam.txt', content, { language: 'en', ...choices }) },
  );
const fates = async (content) =>
  (
    await ask(
      teacher,
      'query ($input: ImportInput!) { previewImport(input: $input) { everyQuestion { fate } } }',
      {
        input: fileOf('Exam.txt', content),
      },
    )
  ).everyQuestion.map(({ fate }) => fate);
const undo = (id, caller = teacher) => ask(caller, `mutation { undoImport(id: "${id}") { updates } }`);
const exported = async (format, caller = teacher, filter = {}) => {
  const query =
    'query ($format: ExportFormat!, $filter: ExportFilter) { exportBank(format: $format, filter: $filter) { base64 } }';
  return Buffer.from((await ask(caller, query, { format, filter })).base64, 'base64');
};
const rowsOf = ({ everySubject: [{ id }] }) =>
  server.db.query(
    'SELECT id, text, level, body, explanation FROM questions WHERE subject_id = $1 ORDER BY sequence',
    [id],
  );
const edited = async (edit) => {
  const file = JSON.parse(String(await exported('JSON')));
  edit(file.questions);
  return JSON.stringify(file);
};
const mendKey = ([peru]) =>
  Object.assign(peru, { rightAnswers: ['Lima'], level: 'HARD', explanation: 'On the coast.' });

describe('a repeat', () => {
  test('is only one that its own subject has, so an exam never arrives short', async () => {
    await save(GIFT, { subject: 'Practice' });
    expect(await save(GIFT)).toMatchObject({ questions: 3, repeats: 0 });
    expect(await save(GIFT)).toMatchObject({ id: null, repeats: 3, everySubject: [{ name: 'Exam' }] });
    const twice = `$CATEGORY: One\n\n${GIFT}\n\n$CATEGORY: Two\n\n${GIFT}\n\n${GIFT}`;
    expect(await save(twice)).toMatchObject({ questions: 6, repeats: 3 });
  });

  test('is not a question of the same file that is marked in another way', async () => {
    const one = { text: 'Cobalt?', rightAnswers: ['co'] };
    const file = JSON.stringify({ questions: [one, { ...one, isExact: true }, one] });
    expect(await save(file)).toMatchObject({ questions: 2, repeats: 1 });
    expect(await save(file)).toMatchObject({ questions: 0, repeats: 3 });
  });
});

describe('our own export', () => {
  test.each(['JSON', 'CSV', 'XLSX'])('changes nothing when it comes back as %s', async (format) => {
    await save(GIFT);
    expect(await save(await exported(format))).toMatchObject({ id: null, updates: 0, repeats: 3 });
  });

  test('updates what was corrected, after the preview says so, and Undo restores it', async () => {
    const first = await save(GIFT);
    const before = await rowsOf(first);
    const file = await edited(mendKey);
    expect(await fates(file)).toEqual(['UPDATE', 'REPEAT', 'REPEAT']);
    expect(await rowsOf(first)).toEqual(before);

    const second = await save(file);
    expect(second).toMatchObject({ questions: 0, updates: 1, repeats: 2 });
    const [peru, ...rest] = await rowsOf(first);
    expect(peru).toMatchObject({ id: before[0].id, level: 'HARD', body: { rightAnswers: ['Lima'] } });
    expect(rest).toEqual(before.slice(1));
    expect(await save(file)).toMatchObject({ id: null, updates: 0 });

    expect(await undo(second.id)).toEqual({ updates: 1 });
    expect(await rowsOf(first)).toEqual(before);
  });

  test('updates a sheet’s corrected cell', async () => {
    const first = await save(GIFT);
    expect(await save(String(await exported('CSV')).replace('Chile', 'Xile'))).toMatchObject({
      questions: 0,
      updates: 1,
    });
    expect((await rowsOf(first))[1].text).toBe('Capital of Xile?');
  });

  test('is undone without losing a later change', async () => {
    const first = await save(GIFT);
    const second = await save(await edited(mendKey));
    await save(await edited(([peru]) => (peru.text = 'And Peru’s?')));
    await undo(second.id);
    expect((await rowsOf(first))[0]).toMatchObject({ text: 'And Peru’s?', body: { rightAnswers: ['Lima'] } });
  });

  test('adds a row that was copied with its id, wherever it stands', async () => {
    const first = await save(GIFT);
    const file = await edited((all) => all.unshift({ ...all[0], text: 'Capital of Ecuador?' }));
    expect(await save(file)).toMatchObject({ questions: 1, updates: 0 });
    expect((await rowsOf(first)).map(({ text }) => text)).toContain('Capital of Peru?');
  });

  test('is copied, not updated, into another subject or by a colleague', async () => {
    const first = await save(GIFT);
    const before = await rowsOf(first);
    const file = await edited(mendKey);
    expect(await save(file, { subject: 'Resit' })).toMatchObject({ questions: 3, updates: 0 });
    expect(await save(file, {}, await teacherOf(server))).toMatchObject({ questions: 3, updates: 0 });
    expect(await rowsOf(first)).toEqual(before);
  });

  test('that a crash cut short is taken back', async () => {
    const first = await save(GIFT);
    const before = await rowsOf(first);
    const plan = await planImport(Buffer.from(await edited(mendKey)), { fileName: 'a.json', locale: 'en' });
    const [{ id }] = await server.db.query(
      `INSERT INTO imports (file_name, format, imported_at, state) VALUES ('dead', 'json', now(), 'SAVING') RETURNING id`,
    );
    expect(await savePlan(server.db.manager, plan, id)).toMatchObject({ updates: 1 });
    await clearLeftovers(server.db);
    expect(await rowsOf(first)).toEqual(before);
  });

  test.each(['JSON', 'CSV', 'XLSX'])('brings a hidden subject named Medio back so, as %s', async (format) => {
    const admin = await adminOf(server);
    const first = await save(GIFT, { subject: 'Medio', language: 'es', inFreePlay: false }, admin);
    const file = await exported(format, admin, { subjectIds: [first.everySubject[0].id] });
    await undo(first.id, admin);
    const second = await save(file, { language: null, inFreePlay: true }, admin);
    const subjects = 'SELECT name, language, in_free_play FROM subjects WHERE import_id = $1';
    expect(await server.db.query(subjects, [second.id])).toEqual([
      { name: 'Medio', language: 'es', in_free_play: false },
    ]);
    await undo(second.id, admin);
  });
});
