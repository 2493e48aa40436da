import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { applyContentMigrations } from '../../api/features/content-migrations/apply.ts';
import { revertContentMigration } from '../../api/features/content-migrations/revert.ts';
import { planImport } from '../../api/features/import/plan.ts';
import { ProgressBoard } from '../../api/features/import/progress.ts';
import { saveImport } from '../../api/features/import/save-import.ts';
import { workbook } from '../formats/files.ts';
import { adminOf } from '../support/admin.ts';
import { dump } from '../support/database.ts';
import { pictureOf, picturedQuiz } from '../support/moodle.ts';
import { playerInBattle } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const GIFT = 'Capital of Peru?{=Lima~Quito}\n\nWrite about Peru.{}\n\nCapital of Chile?{=Santiago~Bogotá}\n';
const NOTES = 'skipped { line reason } warnings { line reason }';
const manyQuestions = (count) =>
  Array.from({ length: count }, (_, n) => `Which number is twice ${n}?{=${2 * n}~${2 * n + 1}}`).join('\n\n');

const server = useTestServer();
let admin;
beforeAll(async () => void (admin = await adminOf(server)));
afterEach(async () => {
  for (const { id } of await history()) await undo(id);
});

const call = async (query, variables) => Object.values(await admin.graphql(query, variables))[0];
const inputOf = (content, choices) => ({
  input: { fileName: 'South_America.txt', base64: Buffer.from(content).toString('base64'), ...choices },
});
const preview = (content, choices) =>
  call(
    `query ($input: ImportInput!) { previewImport(input: $input) { questions newQuestions drafts ${NOTES}
       subjects { name language questions } columns { role } sampleQuestions { text rightAnswers imageUrl } } }`,
    inputOf(content, choices),
  );
const save = (content, choices) =>
  call(
    `mutation ($input: ImportInput!) { importFile(input: $input) {
       id questions phrases drafts repeats subjects { id name language } ${NOTES} } }`,
    inputOf(content, choices),
  );
const undo = (id) => call('mutation ($id: ID!) { undoImport(id: $id) { questions } }', { id });
const history = async () => (await call('{ imports { imports { id fileName questions } } }')).imports;
const exported = (format, filter) =>
  call(
    `query ($format: ExportFormat!, $filter: ExportFilter) {
       exportBank(format: $format, filter: $filter) { fileName base64 entries } }`,
    { format, filter },
  );
const saveFile = ({ fileName, base64 }, choices) =>
  save(Buffer.from(base64, 'base64'), { fileName, ...choices });
const imported = (columns) =>
  server.db.query(`SELECT ${columns} FROM questions WHERE import_id IS NOT NULL ORDER BY sequence`);

describe('a preview', () => {
  test('saves nothing, counts what is new, and gives reasons in the language asked for', async () => {
    await save('Capital of Peru?{~Quito=Lima}', { locale: 'CA' });
    const before = await dump(server.db);
    const seen = await preview(GIFT, { locale: 'CA' });
    expect(await dump(server.db)).toEqual(before);
    expect(seen).toMatchObject({
      questions: 2,
      newQuestions: 1,
      subjects: [{ name: 'South America', language: 'ca', questions: 2 }],
      sampleQuestions: [{ text: 'Capital of Peru?' }, { rightAnswers: ['Santiago'] }],
      skipped: [{ line: 3 }],
    });
    expect((await preview(GIFT)).skipped[0].reason).not.toBe(seen.skipped[0].reason);
  });

  test('lets a person say what the columns of a sheet hold', async () => {
    const sheet = 'Question,Foo,Bar\nCapital of Peru?,Quito,Lima\n';
    expect((await preview(sheet)).columns).toHaveLength(3);
    const mapped = await preview(sheet, { columns: ['TEXT', 'WRONG_ANSWER', 'RIGHT_ANSWER'] });
    expect(mapped.sampleQuestions).toMatchObject([{ rightAnswers: ['Lima'] }]);
    const first = await preview(sheet, { columns: ['TEXT', 'OPTION', 'OPTION'], firstOptionIsRight: true });
    expect(first.sampleQuestions).toMatchObject([{ rightAnswers: ['Quito'] }]);
  });

  test('lets them map each worksheet, and says which one a question or a note is in', async () => {
    const file = await workbook({
      One: [
        ['Question', 'A', 'B'],
        ['Ecuador?', 'Quito', 'Lima'],
      ],
      Two: [
        ['Question', 'Foo', 'Bar', 'Image'],
        ['Peru?', 'Quito', 'Lima', 'data:image/png;base64,AAAA'],
      ],
    });
    const seen = await call(
      `query ($input: ImportInput!) { previewImport(input: $input) { sheets { name entries columns { role } }
         sampleQuestions { sheet line rightAnswers } warnings { sheet line reason } } }`,
      inputOf(file, {
        sheets: [{ name: 'Two', columns: ['TEXT', 'WRONG_ANSWER', 'RIGHT_ANSWER', 'IMAGE'] }],
        corrections: [{ index: 0, rightAnswers: ['Quito'] }],
      }),
    );
    expect(seen.sheets).toMatchObject([
      { name: 'One', entries: 1 },
      { name: 'Two', entries: 1, columns: [{}, { role: 'WRONG_ANSWER' }, {}, {}] },
    ]);
    expect(seen.sampleQuestions).toEqual([
      { sheet: 'One', line: 2, rightAnswers: ['Quito'] },
      { sheet: 'Two', line: 2, rightAnswers: ['Lima'] },
    ]);
    expect(seen.warnings.map(({ sheet, line }) => `${sheet} ${line}`)).toEqual(['One 1', 'Two 1', 'Two 2']);
    expect(seen.warnings[2].reason).toMatch(/^Worksheet “Two”: .*image/);
  });
});

describe('importing', () => {
  test('twice adds nothing, even at the same time', async () => {
    const results = await Promise.all([save(GIFT), save(GIFT), save(GIFT)]);
    expect(results.map(({ questions }) => questions).sort()).toEqual([0, 0, 2]);
    expect(await save(GIFT, { fileName: 'south america.gift' })).toMatchObject({ id: null, repeats: 2 });
    expect(await history()).toMatchObject([{ fileName: 'South_America.txt', questions: 2 }]);
    const phrases = () => save('A quick brown fox.\nA lazy dog.\n', { fileName: 'frases_facil.txt' });
    expect([(await phrases()).phrases, (await phrases()).phrases]).toEqual([2, 0]);
  });

  test('tells equal texts apart by their options and images, and keeps drafts out of play', async () => {
    const choices = await save('Odd one?{=1~2}\n\nOdd one?{=1~4}\n\nOdd one?{~2=1}');
    expect(choices).toMatchObject({ questions: 2, repeats: 1 });
    const [red, blue] = await Promise.all([pictureOf('red'), pictureOf('blue')]);
    const quiz = picturedQuiz(['a.png', red], ['a.png', blue], ['b.png', red], ['c.png'], ['d.png']);
    expect(await save(quiz)).toMatchObject({ questions: 4, drafts: 2, repeats: 1 });
    expect((await save(quiz)).questions).toBe(0);
    expect(await save(picturedQuiz(['e.png']), { subject: 'Drafts' })).toMatchObject({
      drafts: 1,
      subjects: [],
    });
  });

  test('makes a draft of the one question whose image is damaged', async () => {
    const picture = await pictureOf('green');
    const result = await save(picturedQuiz(['good.png', picture], ['bad.png', picture.subarray(0, 40)]));
    expect(result).toMatchObject({ questions: 2, drafts: 1, warnings: [{ line: 3 }] });
    expect(await imported('image_id IS NOT NULL AS pictured, missing_image IS NOT NULL AS draft')).toEqual([
      { pictured: true, draft: false },
      { pictured: false, draft: true },
    ]);
  });

  test('says why an SVG that comes out blank, or as boxes, leaves a draft', async () => {
    const svg = (inside) =>
      Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${inside}</svg>`);
    const result = await save(picturedQuiz(['a.svg', svg('')], ['b.svg', svg('<text y="8">&#x379;</text>')]));
    expect(result).toMatchObject({
      drafts: 2,
      warnings: [
        { reason: expect.stringContaining('blank') },
        { reason: expect.stringContaining('no font') },
      ],
    });
  });

  test("takes the person's subject, language and level before the file's own", async () => {
    const sheet = (n) =>
      `Question,Correct Answer,Incorrect Answer 1,Subject,Language,Level\nPregunta ${n},a,b,Rius,ca,hard\n`;
    const own = await save(sheet(1));
    expect(own.subjects).toMatchObject([{ name: 'Rius', language: 'ca' }]);
    expect((await save(sheet(2), { subject: ' RIUS ' })).subjects).toEqual(own.subjects);
    const chosen = await save(sheet(3), { subject: 'Ríos', language: 'ES', level: 'EASY' });
    expect(chosen.subjects).toMatchObject([{ name: 'Ríos', language: 'es' }]);
    expect((await save(sheet(4), { language: 'gl' })).subjects).toMatchObject([
      { name: 'Rius', language: 'gl' },
    ]);
    expect((await imported('level')).map(({ level }) => level)).toEqual(['HARD', 'HARD', 'EASY', 'HARD']);
  });

  test('a large file reports its progress, and saves nothing if its last row fails', async () => {
    const plan = await planImport(Buffer.from(manyQuestions(1_200)), {
      fileName: 'twice.gift',
      locale: 'en',
    });
    const last = { ...plan.questions.at(-1), damage: 2 ** 40 };
    const before = await dump(server.db);
    const failing = saveImport(server, 'twice.gift', { ...plan, questions: plan.questions.with(-1, last) });
    await expect(failing).rejects.toThrow(/out of range/);
    expect(await dump(server.db)).toEqual(before);

    const board = new ProgressBoard();
    const seen = [];
    await board.follow('ticket', (report) =>
      saveImport(
        server,
        'twice.gift',
        plan,
        (...step) => (report(...step), seen.push(board.read('ticket').done)),
      ),
    );
    expect(seen).toEqual([0, 1, 501, 1_001, 1_201]);
    expect(board.read('ticket')).toBeNull();
    expect((await exported('GIFT', { language: 'en', level: 'MEDIUM' })).entries).toBeGreaterThan(1_200);
  });

  test.each([
    ['an empty file', () => save(''), 'base64'],
    ['a large file of no known kind', () => save(Buffer.alloc(100_000, Buffer.from([0, 1, 2]))), 'base64'],
    ['only an essay', () => save('::Essay::Write about Peru.{}'), 'base64'],
    ['what is not base64', () => save('', { base64: 'Peru?{=Lima~Quito}' }), 'base64'],
    ['NUL in the file name', () => save(GIFT, { fileName: 'a\0.txt' }), 'fileName'],
    ['half a character in the subject', () => save(GIFT, { subject: '\ud800' }), 'subject'],
    ['a language that is no tag', () => save(GIFT, { language: 'català' }), 'language'],
    ['an undo of no import', () => undo('\0'), 'id'],
    ['an export of no subject', () => exported('CSV', { subjectIds: ['x'] }), 'subjectIds'],
    ['an export of nothing', () => exported('CSV', { language: 'la' }), 'filter'],
  ])('refuses %s', async (_name, attempt, field) => {
    expect(await refusalOf(server, attempt)).toMatchObject({ field, reason: expect.any(String) });
  });
});

test('an undo takes away only what its import added, and a battle on those questions goes on', async () => {
  const { id, subjects } = await save(GIFT);
  const other = await save('Capital of Cuba?{=Havana~Lima}', { subject: 'Caribbean' });
  const player = await playerInBattle(server, { subjectIds: [subjects[0].id] });
  await player.answerRight();
  expect(await undo(id)).toEqual({ questions: 2 });
  await player.answerRight();
  await player.answerRight();
  const answers = await server.db.query('SELECT verdict FROM answers WHERE source_id = $1', [
    player.battle.id,
  ]);
  expect(answers).toHaveLength(3);
  expect(await imported('text')).toEqual([{ text: 'Capital of Cuba?' }]);
  expect(await server.db.query('SELECT id FROM subjects WHERE key IS NULL')).toEqual([
    { id: other.subjects[0].id },
  ]);
});

describe('exporting', () => {
  const FIELDS = `kind, formatted, text, body, explanation, level, language, damage,
    image_id, image_alt, missing_image, (SELECT name FROM subjects WHERE id = subject_id)`;
  const KINDS = `=1+1 is?{=2~3####Add them.}\n\n[html]H<sub>2</sub>O?{=water=aigua}\n\nPi?{#3.14:0.01}\n
Even?{~%50%2~%50%4~%-100%5}`;

  test.each(['CSV', 'XLSX', 'JSON'])('as %s and importing again loses nothing', async (format) => {
    const choices = { language: 'gl', level: 'HARD' };
    const quiz = picturedQuiz(['a.png', await pictureOf('red')], ['lost.png']);
    const imports = [await save(KINDS, choices), await save(quiz, { ...choices, subject: 'Cores' })];
    const before = await imported(FIELDS);
    const file = await exported(format, { language: 'gl' });
    expect(await saveFile(file)).toMatchObject({ questions: 0, repeats: 6 });
    for (const { id } of imports) await undo(id);
    await saveFile(file);
    expect(await imported(FIELDS)).toEqual(before);
  });

  test.each(['GIFT', 'MOODLE_XML'])('as %s keeps to the subjects asked for', async (format) => {
    const file = await exported(format, { subjectIds: [(await save(GIFT)).subjects[0].id] });
    expect(file.entries).toBe(2);
    expect(await saveFile(file)).toMatchObject({ questions: 0, repeats: 2 });
  });

  test('phrases keeps to the language and level asked for', async () => {
    await save('Unha frase curta.\n', { fileName: 'frases_facil.txt', language: 'gl-ES' });
    await save('Unha frase longa.\n', { fileName: 'frases_dificil.txt', language: 'gl-ES' });
    const { base64 } = await exported('PHRASES', { language: 'gl', level: 'HARD' });
    expect(Buffer.from(base64, 'base64').toString().trim()).toBe('Unha frase longa.');
  });

  test('the bank, taken through the formats that hold less, adds nothing to itself', async () => {
    await save('Half of 7?{#3,5}');
    await server.db.query(
      `UPDATE questions SET body = body || '{"rightAnswers": ["3,5"]}' WHERE text = 'Half of 7?'`,
    );
    // The starter content has no-break spaces, and phrases with images.
    for (const format of ['MOODLE_XML', 'GIFT', 'PHRASES']) {
      const { entries, ...file } = await exported(format, {
        level: 'MEDIUM',
        language: format === 'PHRASES' ? 'ca' : null,
      });
      expect(entries).toBeGreaterThan(0);
      expect(await saveFile(file, { locale: 'CA' })).toMatchObject({ id: null, repeats: entries });
    }
  });

  test('a template imports as it is', async () => {
    const file = await call('{ importTemplate(format: XLSX, locale: CA) { fileName base64 entries } }');
    const { questions, phrases, repeats, skipped } = await saveFile(file);
    expect([questions + phrases + repeats, skipped]).toEqual([file.entries, []]);
  });
});

test('a content migration imports a file, and its revert spares what was edited', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'speed-mages-import-'));
  const capitals = () =>
    server.db.query(`SELECT text, level FROM questions WHERE language = 'la' ORDER BY text`);
  try {
    writeFileSync(join(folder, 'capitals.gift'), 'Peru?{=Lima~Quito}\n\nCuba?{=Havana~Lima}');
    writeFileSync(
      join(folder, 'capitals.mjs'),
      `export const up = (content) => content.import('./capitals.gift', { language: 'la', level: 'EASY' });`,
    );
    expect(await applyContentMigrations(server, folder)).toEqual(['capitals']);
    expect(await capitals()).toHaveLength(2);
    await server.db.query(`UPDATE questions SET level = 'HARD' WHERE text = 'Cuba?'`);
    expect(await revertContentMigration(server.db)).toEqual({ name: 'capitals', kept: 2 });
    expect(await capitals()).toEqual([{ text: 'Cuba?', level: 'HARD' }]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('a phrase that its language cannot type is skipped, with its characters named', async () => {
  const file = 'El área es π × r²\nHola 🙂\nAdiós, mundo.\n';
  const { phrases, skipped } = await save(file, { fileName: 'frases_facil.txt', language: 'es' });
  expect(phrases).toBe(1);
  expect(skipped).toEqual([
    { line: 1, reason: expect.stringContaining(': π × ².') },
    { line: 2, reason: expect.stringContaining(': 🙂.') },
  ]);
  expect(await save('Το π', { fileName: 'frases_facil.txt', language: 'el' })).toMatchObject({ phrases: 1 });
});
