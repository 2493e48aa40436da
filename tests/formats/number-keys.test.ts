import { expect, test } from '@jest/globals';
import { planImport } from '../../api/features/import/plan.ts';
import { keyValue } from '../../rules/questions/numbers.ts';
import { numberKeysOf } from '../../rules/questions/question.ts';
import { answer, csv, question, quiz, xlsx } from './files.ts';
import { note, read } from './reading.ts';

const values = ({ questions }) => questions.flatMap(numberKeysOf).map(keyValue);
const SHEET = csv(
  'Pregunta;Tipus;Resposta correcta',
  'Metres?;NUMBER;1.500',
  'Grams?;NUMBER;12,000',
  'Mig?;NUMBER;0.500',
);

test.each([
  ['ca', [1500, 12, 0.5], ['read as 1500', 'three decimals']],
  ['es', [1500, 12, 0.5], ['read as 1500', 'three decimals']],
  ['en', [1.5, 12000, 0.5], ['three decimals', 'read as 12000']],
])('a sheet in %s is read by its language, and says how', async (language, expected, [first, second]) => {
  const reading = await read(SHEET, { language });
  expect(values(reading)).toEqual(expected);
  expect(reading.warnings).toEqual([note(2, first), note(3, second)]);
});

test("a row's own language decides, for gaps and tolerances too, unless it is no language", async () => {
  const file = csv(
    'Question;Answer;Tolerance;Language',
    'A?;2.000;1.000;ca',
    'B [[2.000 ± 1.000]];;;es',
    'C?;2.000;1.000;es-12',
  );
  const reading = await read(file, { language: 'en' });
  expect(values(reading)).toEqual([2000, 2000, 2]);
  expect(reading.questions).toMatchObject([
    { tolerances: [1000] },
    { gaps: [{ tolerances: [1000] }] },
    { tolerances: [1] },
  ]);
});

test('so does a language that is guessed', async () => {
  const file = csv('Pregunta;Tipus;Correcta', 'Quants metres té aquest camí, que és més llarg?;NUMBER;1.500');
  const plan = await planImport(Buffer.from(file), {
    fileName: 'a.csv',
    locale: 'en',
    guessesLanguage: true,
  });
  expect(plan.questions).toMatchObject([{ language: 'ca', body: { rightAnswers: ['1500'] } }]);
});

const json = (version, key) =>
  JSON.stringify({ version, questions: [{ kind: 'NUMBER', text: 'A?', rightAnswers: [key] }] });

test.each([
  ['a numeric cell', () => xlsx(['Question', 'Answer', 'Tolerance'], ['A?', 1.234, 1.125])],
  ['GIFT', () => 'A?{#1.234}'],
  ['Moodle XML', () => quiz(question('numerical', 'A?', answer(100, '1.234')))],
  ['a number of JSON', () => json(2, 1.234)],
  ["0.1.0's JSON", () => json(1, '1.234')],
  ["0.1.0's JSON, with a comma", () => json(1, '1,234')],
])('%s is never ambiguous', async (_, make) => {
  for (const language of ['ca', 'en']) {
    const reading = await read(await make(), { language });
    expect([values(reading), reading.warnings]).toEqual([[1.234], []]);
  }
});

test.each([
  ['a text cell', () => xlsx(['Question', 'Answer', 'Kind'], ['A?', '1.234', 'NUMBER']), 'ca'],
  ['a text of JSON', () => json(undefined, '1.234'), 'ca'],
  ['a comma in GIFT', () => 'A?{#1,234}', 'en'],
])('%s is read by the language', async (_, make, language) => {
  const reading = await read(await make(), { language });
  expect([values(reading), reading.warnings]).toEqual([[1234], [note(expect.any(Number), 'read as 1234')]]);
});

test('a sheet that 0.1.0 exported keeps its values', async () => {
  const headers = 'Pregunta,Resposta acceptada 1,Tolerància 1,Tipus,Idioma,Dany,Amb format';
  const reading = await read(csv(headers, 'Quant?,1.234,1.125,NUMBER,ca,,0'));
  expect([values(reading), reading.questions[0].tolerances]).toEqual([[1.234], [1.125]]);
});
