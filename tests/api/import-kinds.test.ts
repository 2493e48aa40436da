import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { templateBank } from '../../api/formats/template.ts';
import { adminOf } from '../support/admin.ts';
import { pictureOf } from '../support/moodle.ts';
import { wavTone } from '../support/sounds.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();
let admin;
let questions;

const call = async (query, variables) => Object.values(await admin.graphql(query, variables))[0];
const uriOf = (bytes) => `data:application/octet-stream;base64,${bytes.toString('base64')}`;
const fileOf = (all) => ({
  fileName: 'bank.json',
  subject: 'Prova',
  base64: Buffer.from(JSON.stringify({ questions: all })).toString('base64'),
});
const save = (input) =>
  call(
    'mutation ($input: ImportInput!) { importFile(input: $input) { questions repeats subjects { id } skipped { reason } } }',
    { input },
  );
const stored = () =>
  server.db.query(
    `SELECT kind, text, body, passage, sound_id, transcript FROM questions WHERE import_id IS NOT NULL ORDER BY sequence`,
  );
async function undoAll() {
  for (const { id } of (await call('{ imports { imports { id } } }')).imports)
    await call('mutation ($id: ID!) { undoImport(id: $id) { questions } }', { id });
}

const CHOICE = {
  text: 'Quin?',
  options: ['Roig', 'Blau'],
  rightAnswers: ['Blau'],
  language: 'ca',
};

beforeAll(async () => {
  admin = await adminOf(server);
  const [red, blue] = (await Promise.all(['red', 'blue'].map(pictureOf))).map(uriOf);
  const [low, high] = [220, 880].map((hertz) => ({ sound: uriOf(wavTone(5, hertz)), transcript: 'Un to' }));
  // Those after the template differ from each other in one thing each.
  questions = [
    ...templateBank('ca').questions,
    ...[{}, { passage: 'Un' }, { passage: 'Dos' }, low, high, { ...high, text: 'I ara?' }].map((own) => ({
      ...CHOICE,
      ...own,
    })),
    { ...CHOICE, optionImages: [blue, red] },
    { ...CHOICE, optionImages: [red, blue], showsCaptions: true },
  ];
});
afterEach(undoAll);

test.each(['CSV', 'XLSX', 'JSON'])(
  'every kind, picture and sound comes back from %s as it was stored',
  async (format) => {
    const { subjects, ...saved } = await save(fileOf(questions));
    expect(saved).toEqual({ questions: questions.length, repeats: 0, skipped: [] });
    const before = await stored();
    expect(before.at(-1).body.optionImageIds).toEqual(before.at(-2).body.optionImageIds.toReversed());
    expect(new Set(before.map((row) => row.sound_id).filter(Boolean)).size).toBe(2);
    const exported = (as, fields) =>
      call(`query ($ids: [ID!]) { exportBank(format: ${as}, filter: { subjectIds: $ids }) { ${fields} } }`, {
        ids: subjects.map(({ id }) => id),
      });
    const file = await exported(format, 'fileName base64');
    expect(await exported('GIFT', 'entries')).toEqual({ entries: 16 });
    expect(await save(file)).toMatchObject({ questions: 0, repeats: questions.length });
    await undoAll();
    await save(file);
    expect(await stored()).toEqual(before);
  },
);

test('pairs in another order are a repeat, and gaps in another order are not', async () => {
  const [match, gaps] = ['MATCH', 'GAPS'].map((kind) => questions.find((one) => one.kind === kind));
  const all = [
    match,
    { ...match, pairs: match.pairs.toReversed() },
    gaps,
    { ...gaps, gaps: gaps.gaps.toReversed() },
  ];
  expect(await save(fileOf(all))).toMatchObject({ questions: 3, repeats: 1 });
});

test('a question whose sound or option picture cannot be used is skipped, with the reason', async () => {
  const junk = uriOf(Buffer.from('nothing of the sort'));
  const all = [
    CHOICE,
    { ...CHOICE, sound: junk, transcript: 'La' },
    { ...CHOICE, optionImages: [junk, null] },
  ];
  expect(await save(fileOf(all))).toMatchObject({
    questions: 1,
    skipped: ['not an MP3', 'picture of an option'].map((words) => ({
      reason: expect.stringContaining(words),
    })),
  });
});

test('the preview gives the key of each kind as lines, and pictures that are not yet stored', async () => {
  const all = [
    ...['MATCH', 'GAPS'].map((kind) => questions.find((one) => one.kind === kind)),
    { ...questions.at(-1), keepsOrder: true, image: 'elsewhere.png' },
  ];
  const { sampleQuestions } = await call(
    'query ($input: ImportInput!) { previewImport(input: $input) { sampleQuestions { rightAnswers keepsOrder isDraft body { optionImageUrls } } } }',
    { input: fileOf(all) },
  );
  const picture = expect.stringMatching(/^data:image\/webp;base64,UklG/);
  expect(sampleQuestions).toMatchObject([
    { rightAnswers: ['cor → bombar la sang', 'pulmons → respirar', 'estómac → digerir'], isDraft: false },
    { rightAnswers: ['100', 'vapor', 'més'], keepsOrder: false },
    { keepsOrder: true, isDraft: true, body: { optionImageUrls: [picture, picture] } },
  ]);
});
