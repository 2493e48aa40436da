import { beforeAll, expect, test } from '@jest/globals';
import { classOf } from '../support/classroom.ts';
import { pictureOf } from '../support/moodle.ts';
import { wavTone } from '../support/sounds.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();
let teacher;
let subjectIds;

const LOSSES = '{ reason isLeftOut questions { subject text } }';
const CHOICE = { options: ['Roig', 'Blau'], rightAnswers: ['Blau'] };

const uriOf = (bytes) => `data:application/octet-stream;base64,${bytes.toString('base64')}`;
const call = async (caller, query, variables) => Object.values(await caller.graphql(query, variables))[0];
const save = (input) =>
  call(
    teacher,
    'mutation ($input: ImportInput!) { importFile(input: $input) { questions repeats subjects { id } skipped { reason } } }',
    { input },
  );
const ask = (field, format, fields, caller = teacher) =>
  call(
    caller,
    `query ($subjectIds: [ID!]) { ${field}(format: ${format}, filter: { subjectIds: $subjectIds }, locale: CA) ${fields} }`,
    { subjectIds },
  );

beforeAll(async () => {
  ({ teacher } = await classOf(server, { pupils: 0 }));
  const [red, blue] = (await Promise.all(['red', 'blue'].map(pictureOf))).map(uriOf);
  const questions = [
    { ...CHOICE, text: 'Escolta', sound: uriOf(wavTone(1, 440)), transcript: 'Un to' },
    { ...CHOICE, text: 'Mira', optionImages: [red, blue] },
    {
      text: 'Un <em>signe</em> per a $x = 4$',
      formatted: true,
      options: ['x < 5', 'x > 5'],
      rightAnswers: ['x < 5'],
    },
    { kind: 'TEXT', text: 'Què es beu?', rightAnswers: ["l'aigua"] },
    { ...CHOICE, text: 'Llegeix', passage: 'El cel és blau.' },
    { kind: 'TEXT', text: 'Cobalt?', rightAnswers: ['Co'], caseCounts: true },
    { kind: 'SINGLE_CHOICE', text: 'A mitges', options: ['Sí', 'No'], rightAnswers: [], awaitsKey: true },
  ];
  const base64 = Buffer.from(JSON.stringify({ questions })).toString('base64');
  const saved = await save({ fileName: 'bank.json', subject: 'Medio', language: 'ca', base64 });
  expect(saved).toMatchObject({ questions: questions.length, skipped: [] });
  subjectIds = saved.subjects.map(({ id }) => id);
});

const loss = (isLeftOut, words, text) => ({
  isLeftOut,
  reason: expect.stringContaining(words),
  questions: [{ subject: 'Medio', text }],
});
const [DRAFT, PASSAGE] = [loss(true, 'Esborranys', 'A mitges'), loss(false, 'text de lectura', 'Llegeix')];

test.each([
  ['GIFT', 2, [loss(true, 'majúscules', 'Cobalt?'), DRAFT, PASSAGE]],
  ['MOODLE_XML', 1, [DRAFT, PASSAGE]],
])(
  '%s names what it cannot hold, beforehand too, and the rest comes back as repeats',
  async (format, leftOut, losses) => {
    expect(await ask('exportLosses', format, LOSSES)).toEqual(losses);
    const { fileName, base64, ...account } = await ask(
      'exportBank',
      format,
      `{ fileName base64 entries leftOut losses ${LOSSES} }`,
    );
    expect(account).toEqual({ entries: 7 - leftOut, leftOut, losses });
    expect(await save({ fileName, base64 })).toMatchObject({
      questions: 0,
      repeats: 7 - leftOut,
      skipped: [],
    });
  },
);

test('a format that holds everything has no losses', async () => {
  expect(await ask('exportLosses', 'XLSX', LOSSES)).toEqual([]);
  expect(await ask('exportBank', 'JSON', `{ entries losses ${LOSSES} }`)).toEqual({ entries: 7, losses: [] });
});

test('another teacher is told of none of them', async () => {
  const { teacher: other } = await classOf(server, { pupils: 0 });
  expect(await ask('exportLosses', 'GIFT', LOSSES, other)).toEqual([]);
});
