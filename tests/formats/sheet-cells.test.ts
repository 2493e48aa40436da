// What a cell is taken for where the sheet does not say.
import { expect, test } from '@jest/globals';
import { writeBank } from '../../api/formats/index.ts';
import { templateBank } from '../../api/formats/template.ts';
import { keyValue } from '../../rules/questions/numbers.ts';
import { csv, xlsx } from './files.ts';
import { note, outline, read, withUnits } from './reading.ts';

const quoted = (...cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(';');
const answered = async (answer, text = 'How much?') =>
  (await read(csv('Question;Answer', quoted(text, answer)))).questions[0];
const choice = async (text, ...options) =>
  (await read(csv('Question;Correct (letter);A;B;C', quoted(text, 'A', ...options)))).questions[0];

test.each([
  ...Object.entries({
    '2,5': 2.5,
    '0.50': 0.5,
    '−3': -3,
    '–3': -3,
    '1,609.34': 1609.34,
    '1.609,34': 1609.34,
  }),
  ...Object.entries({ 0: 0, 1492: 1492, '1 500': 1500, '3’5': 3.5, '3/4': 0.75, '1 1/2': 1.5, '½': 0.5 }),
])('the answer %s is a number', async (answer, value) => {
  const { kind, rightAnswers } = await answered(answer);
  expect([kind, keyValue(rightAnswers[0])]).toEqual(['NUMBER', value]);
});

test.each([
  '007',
  '08001',
  '00',
  '+34',
  '1E3',
  '1.2.3',
  '1 2 3',
  '10:30',
  '03/04',
  '1-2',
  '12345678901234567',
  '1/0',
])('the answer %s stays text', async (answer) =>
  expect(await answered(answer)).toMatchObject({ kind: 'TEXT', rightAnswers: [answer] }),
);

test('the question can tell a code, or a fraction that must be simplified', async () => {
  expect((await answered('17001', 'Quin és el codi postal de Girona?')).kind).toBe('TEXT');
  expect(await answered('3/4', 'Simplifica 6/8')).toMatchObject({ kind: 'NUMBER', mustBeSimplified: true });
});

test('a small number is an answer among choices that go by letter, and a lone letter is none', async () => {
  const reading = await read(csv('Question;A;B;Correct', 'Red?;Sky;Blood;B', '5 - 2?;;;3', 'Lost?;;;A'));
  expect(outline(reading)[1]).toBe('NUMBER 5 - 2? [] 3');
  expect(reading.skipped).toEqual([note(4, '2 to 10')]);
});

test.each([
  ['Which is a heading?', '<h1>Hi</h1>', '<p>Hello</p>', '<li>Hey</li>'],
  ['Which is a link?', '<a href="x">go</a>', '<a src="x">go</a>', 'go'],
  ['Quina fa negreta?', '<b>Hola</b>', '<i>Hola</i>', '<u>Hola</u>'],
  ['¿Qué etiqueta da énfasis?', '<em>uno</em>', '<b>dos</b>', 'a<br>b'],
  ['Which shows a picture?', '<img src="a.png">', '<img href="a.png">', '<pic src="a.png">'],
  ['In HTML, what does <b>Hi</b> show?', 'Bold', 'Italics', 'Nothing'],
  ['What does <script>alert(1)</script> do?', 'Warns', 'Counts', 'Nothing'],
  ['Which HTML entity is a space?', '&nbsp;', '&amp;', '&lt;'],
])('HTML that is asked about is text: %s', async (text, ...options) => {
  const expected = { formatted: false, text, options, rightAnswers: [options[0]], missingImage: null };
  expect(await choice(text, ...options)).toMatchObject(expected);
  const aiken = csv(text, ...options.map((option, at) => `${'ABC'[at]}) ${option}`), 'ANSWER: A');
  expect((await read(aiken)).questions).toMatchObject([expected]);
});

test.each([
  [['Water?', 'H<sub>2</sub>O', 'H<sup>2</sup>O'], 'Water?', 'H<sub>2</sub>O'],
  [['Stress?', '<b>ca</b>sa', 'ca<b>sa</b>'], 'Stress?', '<strong>ca</strong>sa'],
  [['What is <b>HTML</b>?', 'x', 'y'], 'What is <strong>HTML</strong>?', 'x'],
  [['<p>Which HTML tag?</p>', '<p>&lt;br&gt;</p>', '<p>&lt;lb&gt;</p>'], 'Which HTML tag?', '<br>'],
  [['The question tag for <i>is</i>?', 'x', 'y'], 'The question tag for <em>is</em>?', 'x'],
])('HTML that formats is not: %j', async (cells, text, right) =>
  expect(await choice(...cells)).toMatchObject({ text, rightAnswers: [right] }),
);

test('nor is it where the sheet says that it is formatted', async () => {
  const { questions } = await read(
    csv('Question;A;B;Correct;Formatted', 'Bold in HTML?;<b>Hi</b>;<i>Hi</i>;A;yes'),
  );
  expect(questions).toMatchObject([{ formatted: true, options: ['<strong>Hi</strong>', '<em>Hi</em>'] }]);
});

const CODE = 'What is printed?\ndef f():\n\treturn 1\n\n\nprint(f(),\t2)';

test.each(['CSV', 'XLSX'])('code keeps its tabs and blank lines, through %s too', async (format) => {
  const expected = { text: CODE, options: ['1\t2', 'if x:\n\ty'] };
  const question = await choice(CODE, ...expected.options);
  expect(question).toMatchObject(expected);
  for (const language of ['en', 'ca']) {
    const { bytes } = await writeBank({ questions: [{ ...question, language }], phrases: [] }, format);
    expect((await read(bytes)).questions).toMatchObject([expected]);
  }
});

test.each([
  '01-feb',
  '1-Feb',
  '03-abr',
  '1-gen',
  '1-de febr',
  '2-març',
  'ene-25',
  '01/02/2027',
  '2027-01-02',
])('the option %s may have been a fraction', async (date) => {
  const reading = await read(csv('Pregunta;A;B;Correcta', `Quina fracció és?;${date};5/13;A`));
  expect(reading).toMatchObject({ questions: [{ rightAnswers: [date] }], warnings: [note(2, date)] });
});

test('so may a date cell, once, but a date that is asked for is none', async () => {
  const date = { value: new Date(Date.UTC(2027, 1, 1)), format: 'dd-mmm' };
  const rows = [
    ['Question', 'A', 'B', 'Correct'],
    ['Half?', date, '5/13', 'A'],
    ['When?', '12/10/1492', '1 May', 'A'],
  ];
  expect((await read(await xlsx(...rows))).warnings).toEqual([note(2, '01-Feb')]);
});

test('a key may be a mark beside each option, or on one', async () => {
  const beside = csv(
    'Question;Answer 1;Correct?;Feedback;Answer 2;Correct?;Feedback;Answer 3;Correct?',
    'A?;x;0;No;y;1;Yes;z;0',
    'B?;x;TRUE;;y;FALSE;;z;X',
    'C?;x;100%;;y;50%;;z;100%',
    'D?;x;perhaps;;y;;;z;',
  );
  const reading = await read(beside);
  expect(outline(reading)).toEqual([
    'SINGLE_CHOICE A? [x|y|z] y',
    'MULTIPLE_CHOICE B? [x|y|z] x|z',
    'SINGLE_CHOICE C? [x|y|z] x|z',
  ]);
  expect([reading.questions[0].explanation, reading.skipped]).toEqual([null, [note(5, 'perhaps')]]);
  expect(outline(await read(csv('Question;A;B', 'A?;x;*y', 'B?;x ✓;y', 'C?;x;y')))).toEqual([
    'SINGLE_CHOICE A? [x|y] y',
    'SINGLE_CHOICE B? [x|y] x',
    'SINGLE_CHOICE C? [x|y] ',
  ]);
});

test('a choice whose key is empty is a draft, and so are questions with no answers at all', async () => {
  const reading = await read(csv('Question;A;B;Correct', 'Red?;Sky;Blood;', 'Unit 2;;;'));
  expect(reading).toMatchObject({ questions: [{ awaitsKey: true }], skipped: [note(3, 'No answer')] });
  expect((await read(await xlsx(['Pregunta'], ['Qui?']))).questions).toMatchObject([
    { kind: 'TEXT', text: 'Qui?', awaitsKey: true },
  ]);
});

test("another tool's ids are not ours", async () =>
  expect((await read(csv('Question;Answer;ID', 'A?;a;7'))).questions[0].id).toBeUndefined());

test.each([
  ['ca', 'Pregunta;Opció A;'],
  ['es', 'Pregunta;Opción A;'],
  ['en', 'Question,Option A,'],
])('the CSV template in %s starts with %s', async (language, start) =>
  expect((await writeBank(templateBank(language), 'CSV')).bytes.toString().slice(1, start.length + 1)).toBe(
    start,
  ),
);

const windows1252 = (text) => Buffer.from(text.replace('€', '\x80').replace('’', '\x92'), 'latin1');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each(['Sí', 'ñ', 'Àvila', 'col·legi', '5 €', 'l’any', 'pingüí', '¿Qué?', 'açò'])(
  'a sheet of one answer, %s, reads as Excel and Notepad save it',
  async (word) => {
    const saved = (delimiter) => `Pregunta;Resposta\r\nA?;${word}\r\n`.replaceAll(';', delimiter);
    for (const bytes of [windows1252(saved(';')), utf16(saved('\t')), utf16(saved(',')).swap16()])
      expect(withUnits(await read(bytes))).toEqual([word]);
  },
);
