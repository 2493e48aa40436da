// The kinds and settings as a teacher writes them by hand.
import { expect, test } from '@jest/globals';
import writeXlsxFile from 'write-excel-file/node';
import { QUESTIONS_TEXT } from '../../game/text/admin/questions.ts';
import { csv } from './files.ts';
import { note, read } from './reading.ts';

const DOG_AND_CAT = [
  { left: 'gos', right: 'dog' },
  { left: 'gat', right: 'cat' },
];

test.each([
  ['Pregunta;Parella 1;Parella 2', 'Uneix;gos = dog;gat=cat'],
  ['PREGUNTA;Parejas', 'Uneix;"gos -> dog\ngat -> cat"'],
  ['Question;Type;A;B;Correct', 'Uneix;Matching;gos - dog;gat - cat;'],
])('pairs under %s', async (...lines) =>
  expect(await read(csv(...lines))).toMatchObject({
    questions: [{ kind: 'MATCH', pairs: DOG_AND_CAT }],
    warnings: [],
  }),
);

test.each([
  ...Object.values(QUESTIONS_TEXT).flatMap(({ kinds }) => [
    [kinds.ORDER, 'ORDER'],
    [kinds.MATCH, 'MATCH'],
  ]),
  ['Ordering', 'ORDER'],
  ['Reorder', 'ORDER'],
])('the kind that Admin or another tool calls %s is read', async (name, kind) =>
  expect(await read(csv('Question;Kind;Option A;Option B', `Do it;${name};a = 1;b = 2`))).toMatchObject({
    questions: [{ kind }],
    skipped: [],
  }),
);

test('a pair may hold a sign that another lacks, and one that is unclear is not guessed', async () => {
  const file = csv(
    'Question;Pair 1;Pair 2;Spare 1',
    'A;x = 1 -> one;<b>x</b> = 2 -> two;six',
    'B;C → CO₂ = burning;Fe = iron;',
    'C;a = b = c;d = e;',
  );
  expect(await read(file)).toMatchObject({
    questions: [
      { formatted: true, pairs: [{ left: 'x = 1' }, { left: '<strong>x</strong> = 2' }], spares: ['six'] },
      { pairs: [{ left: 'C → CO₂', right: 'burning' }, { left: 'Fe' }] },
    ],
    skipped: [note(4, 'same sign')],
  });
});

test.each([
  ['cat|kitten', { kind: 'TEXT', rightAnswers: ['cat', 'kitten'] }],
  ['007', { kind: 'TEXT', rightAnswers: ['007'] }],
  ['Note: a', { kind: 'TEXT', rightAnswers: ['Note: a'] }],
  ['Texto, distingue mayusculas: Co', { kind: 'TEXT', rightAnswers: ['Co'], caseCounts: true }],
  ['wildcards: *cell* | nucleus', { kind: 'TEXT', rightAnswers: ['*cell*', 'nucleus'], hasWildcards: true }],
  ['2,5 +- 0,1', { kind: 'NUMBER', rightAnswers: ['2,5'], tolerances: [0.1] }],
  [
    'nombre, simplificada: 3/4 (kg)',
    { kind: 'NUMBER', rightAnswers: ['3/4'], tolerances: [0], unit: 'kg', mustBeSimplified: true },
  ],
  ['am | * is | are', { kind: 'LIST', options: ['am', 'is', 'are'], rightAnswers: ['is'] }],
  ['*a | *b | c', { kind: 'LIST', options: ['a', 'b', 'c'], rightAnswers: ['a', 'b'], anyOneRight: true }],
])('the gap %s, in a cell or in the text', async (cell, gap) => {
  const { questions } = await read(
    csv('Question;Gap 1', `A [[1]].;${cell}`, `A ____.;${cell}`, `A [[${cell}]].;`),
  );
  expect(questions.map(({ text, gaps }) => [text, gaps])).toEqual(Array(3).fill(['A [[1]].', [gap]]));
});

test("distractors make a bank, and a row's settings hold for its gaps", async () => {
  const file = csv(
    'Pregunta;Distractor 1;Ajustes',
    'El [[perro]] y el [[gato]];pez;',
    'Ella [[está]];;acentos opcionales',
  );
  expect((await read(file)).questions).toMatchObject([
    { gaps: [{ kind: 'BANK' }, { kind: 'BANK' }], spares: ['pez'] },
    { gaps: [{ kind: 'TEXT', accentsOptional: true }] },
  ]);
});

test('brackets make no gap beside an answer, and a gap with no cell is reported', async () => {
  const file = csv(
    'Question;Kind;Answer;Gap 2;Gap 1',
    'Is a[[1]] a list?;;maybe;;',
    'A ___;Cloze;cat;;',
    '[[1]] [[2]];;;b;a',
    '[[1]] [[2]];;;;',
    '[[1]] [[2]];;;b;',
  );
  expect(await read(file)).toMatchObject({
    questions: [
      { kind: 'TEXT' },
      { kind: 'TEXT' },
      { gaps: [{ rightAnswers: ['a'] }, { rightAnswers: ['b'] }] },
    ],
    skipped: [note(5, 'with gaps'), note(6, 'empty')],
  });
});

test('settings, a passage and a unit', async () => {
  const file = csv(
    'Pregunta;A;B;C;Correcta;Tolerància;Unitat;Ajustos;Lectura',
    'Tria;x;y;z;A, C;;;Ordre fix, val qualsevol;"Un <i>dia</i>\n2 < 3"',
    'Quant?;;;;25;;cm;barreja;',
  );
  expect(await read(file)).toMatchObject({
    questions: [
      {
        kind: 'SINGLE_CHOICE',
        keepsOrder: true,
        anyOneRight: true,
        formatted: false,
        passage: 'Un <em>dia</em><br>2 &lt; 3',
      },
      { kind: 'NUMBER', unit: 'cm', subject: null },
    ],
    warnings: [note(4, '“barreja” is not a setting')],
  });
});

test("pictures placed on options are theirs, and a lone one is the question's", async () => {
  const picture = (name, row, column) => ({
    ...{ content: Buffer.from(`GIF89a${name}`), contentType: 'image/gif', width: 9, height: 9, dpi: 96 },
    anchor: { row, column },
  });
  const images = [
    picture('a', 2, 2),
    picture('c', 2, 4),
    picture('q', 2, 1),
    picture('q', 3, 2),
    picture('a', 4, 2),
    picture('b', 4, 3),
  ];
  const rows = [
    ['Question', 'A', 'B', 'C', 'Correct'],
    ...Array(3).fill(['Which?', 'Dog', null, 'Cat', 'C']),
  ];
  const [a, c, q] = ['a', 'c', 'q'].map((name) => ({ bytes: Buffer.from(`GIF89a${name}`) }));
  const { questions, skipped } = await read(await writeXlsxFile(rows, { images }).toBuffer());
  expect(questions.map(({ optionImages }) => optionImages)).toEqual([[a, c], undefined]);
  expect(questions).toMatchObject([{ image: q, rightAnswers: ['Cat'] }, { image: q }]);
  expect(skipped).toEqual([note(4, 'describes it')]);
});

test('a sound is found by its name in any row', async () => {
  const file = csv(
    'Question;Answer;Transcript;Audio',
    'A?;a;La;tone',
    'B?;b;La;"data:audio/wav;name=tone;base64,AQID"',
    'C?;c;;-',
    'D?;d;La;other.mp3',
  );
  const { questions, warnings } = await read(file);
  const sound = { bytes: Buffer.from([1, 2, 3]), transcript: 'La' };
  expect(questions.map((one) => one.sound)).toEqual([sound, sound, undefined, undefined]);
  expect(questions[3].missingMedia).toBe('other.mp3');
  expect(warnings).toEqual([note(5, '“other.mp3”')]);
});

test('numbered columns keep their order when they are moved', async () => {
  const file = csv(
    'Question;Accepted answer 2;Accepted answer 1;Tolerance 1;Tolerance 2;Image 2;Image;Language;Level',
    'A?;20;10;1;2;AwQF;"data:image/png;base64,AAEC";ca;Fàcil',
  );
  expect((await read(file)).questions).toMatchObject([
    {
      rightAnswers: ['10', '20'],
      tolerances: [1, 2],
      image: { bytes: Buffer.from([0, 1, 2, 3, 4, 5]) },
      language: 'ca',
      level: 'EASY',
    },
  ]);
});

test('a level or a language may end with a full stop', async () =>
  expect(await read(csv('Question;Answer;Language;Level', 'A?;a;ca.;Fàcil.'))).toMatchObject({
    questions: [{ language: 'ca', level: 'EASY' }],
    warnings: [],
  }));
