import { expect, test } from '@jest/globals';
import { csv, workbook, xlsx } from './files.ts';
import { note, read } from './reading.ts';

const WORDS = [
  ['kitchen', 'cuina'],
  ['to be, to exist', 'ser'],
  ['peach', 'préssec'],
];
const pairs = ({ questions }) => questions.map(({ text, rightAnswers }) => [text, rightAnswers[0]]);
const saved = (rows, delimiter) =>
  csv(
    ...rows.map((row) => row.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter)),
  );

test.each([
  ['no header', WORDS],
  ['languages', [['English', 'Català'], ...WORDS]],
  ['terms', [['Term', 'Definition'], ...WORDS]],
  ['a title', [['Unit 3', ''], ['English', 'Català'], ...WORDS]],
  ['numbered rows', [['#', 'English', 'Català'], ...WORDS.map((pair, at) => [`${at + 1}`, ...pair])]],
  [
    'examples beside them',
    [['English', 'Català', 'Example'], ...WORDS.map((pair) => [...pair, 'Here it is.'])],
  ],
  ['an empty first column', WORDS.map((pair) => ['', ...pair])],
])('two columns with %s are a word list', async (_, rows) => {
  for (const file of [saved(rows, ','), saved(rows, ';'), saved(rows, '\t'), await xlsx(...rows)]) {
    const reading = await read(file);
    expect(pairs(reading)).toEqual(WORDS);
    expect(reading).toMatchObject({ skipped: [], wordList: expect.any(Object) });
    expect(reading.questions[0].spares).toContain('ser');
  }
});

test.each([
  [[['Question', 'Answer'], ...WORDS], {}],
  [[['Pregunta', 'Allò que cal dir'], ...WORDS], {}],
  [WORDS, { readAs: 'QUESTIONS' }],
  [WORDS.map(([left, right]) => [`${left}?`, right]), {}],
])('%j stays questions', async (rows, options) => {
  const reading = await read(saved(rows, ';'), options);
  expect(pairs(reading)).toEqual(rows.slice(-3));
  expect([reading.wordList ?? null, reading.questions[0].spares]).toEqual([null, undefined]);
});

test('the person may say what it is, and which way it goes', async () => {
  const headed = saved([['Question', 'Answer'], ...WORDS], ';');
  expect(await read(headed, { readAs: 'WORD_LIST' })).toMatchObject({
    wordList: {},
    questions: { length: 3 },
  });
  const turned = WORDS.map((pair) => pair.toReversed());
  for (const options of [{ wordList: { direction: 'RIGHT_TO_LEFT' } }, { columns: ['RIGHT_ANSWER', 'TEXT'] }])
    expect(pairs(await read(saved(WORDS, ';'), options))).toEqual(turned);
  expect((await read(await xlsx(['One day'], ['Two nights']), { readAs: 'PHRASES' })).phrases).toHaveLength(
    2,
  );
});

test('a pair that its separator has cut is not played short', async () =>
  expect(await read(csv('1,dog,gos', '2,big,gran,gros', '3,cat,gat', '4,egg,ou', '5,sun,sol'))).toMatchObject(
    {
      questions: { length: 4 },
      skipped: [note(2, 'more than two')],
    },
  ));

test('the answers of a test that has lost its questions are no word list', async () =>
  expect(await read(await xlsx(['Correct answer', 'Tolerance'], [9.8, 0.1], [12, 1]))).toMatchObject({
    questions: [],
    skipped: [note(1, 'Map the columns')],
  }));

test('each worksheet may be a list, but not one of instructions', async () => {
  const reading = await read(await workbook({ Instruccions: [['Pas 1', 'Omple el full']], Cuina: WORDS }));
  expect(pairs(reading)).toEqual(WORDS);
  expect(reading.sheets.map(({ entries }) => entries)).toEqual([0, 3]);
});

test('nor is the cover of a test', async () => {
  const cover = [
    ['Autor', 'Aina'],
    ['Curs', '2n'],
  ];
  const reading = await read(
    await workbook({
      Portada: cover,
      Test: [
        ['Pregunta', 'Resposta'],
        ['Perú?', 'Lima'],
      ],
    }),
  );
  expect(pairs(reading)).toEqual([['Perú?', 'Lima']]);
  expect(reading.warnings).toMatchObject([{ sheet: 'Portada' }]);
});
