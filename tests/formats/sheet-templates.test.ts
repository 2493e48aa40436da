import { expect, test } from '@jest/globals';
import { csv, xlsx } from './files.ts';
import { note, read, rights } from './reading.ts';

test('Kahoot: headers in row 8 from column B, positions, and pre-numbered rows', async () => {
  const answers = [1, 2, 3, 4].map((n) => `Answer ${n} - max 75 characters`);
  const reading = await read(
    await xlsx(
      [],
      [null, 'Quiz template'],
      [null, 'Add questions, at least two answer alternatives, time limit and choose correct answers'],
      ...[[], [], [], []],
      [
        null,
        'Question - max 120 characters',
        ...answers,
        'Time limit (sec) – 5, 10, 20',
        'Correct answer(s) - choose at least one',
      ],
      [1, 'Year of the voyage?', 1492, 1789, null, null, 20, 1],
      [2, 'One plus one?', 2, 3, 1, 4, 20, 1],
      [3, 'Mammals?', 'Bat', 'Cod', 'Cow', null, 20, '1,3'],
      [4, 'Birds?', 'Cod', 'Owl', 'Cow', 'Hen', 20, 2.4],
      ...Array.from({ length: 96 }, (_, at) => [at + 5, null, null, null, null, null, 20]),
    ),
  );
  expect(reading).toMatchObject({ format: 'kahoot', skipped: [], warnings: [] });
  expect(rights(reading)).toEqual(['1492', '2', 'Bat+Cow', 'Owl+Hen']);
  expect(reading.questions[0]).toMatchObject({ line: 9, options: ['1492', '1789'] });
  expect(reading.questions[2]).toMatchObject({ kind: 'SINGLE_CHOICE', anyOneRight: true });
});

test('Blooket: a title, headers with line breaks, and a thousand nearly empty rows', async () => {
  const reading = await read(
    csv(
      '"Blooket\nImport Template",,,,,,,',
      'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"',
      '1,Half of 6?,2,4,3,,20,3',
      ...Array.from({ length: 1000 }, (_, at) => `${at + 2},,,,,,,`),
    ).replaceAll('\n', '\r\n'),
  );
  expect(reading).toMatchObject({
    format: 'blooket',
    skipped: [],
    questions: [{ line: 8, rightAnswers: ['3'] }],
  });
});

test('Gimkit: the right answer is a text, even when it looks like a position', async () => {
  const reading = await read(
    csv(
      'Gimkit Spreadsheet Import Template,,,,',
      'Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)',
      'Half of 4?,2,1,3,',
      'Capital of Peru?,Lima,,,',
    ),
  );
  expect(reading.format).toBe('gimkit');
  expect(reading.questions).toMatchObject([
    { kind: 'SINGLE_CHOICE', options: ['2', '1', '3'], rightAnswers: ['2'] },
    { kind: 'TEXT', rightAnswers: ['Lima'] },
  ]);
});

test('Quizizz: its kinds, and an unplayable entry between good ones', async () => {
  const reading = await read(
    csv(
      'Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Time in seconds,Image Link,Answer explanation',
      'Text of the question (required),Question Type,Text for option 1,Text for option 2,,,,The correct option choice,,,',
      'Largest?,Multiple Choice,Ant,Whale,,,,2,20,https://example.org/w.png,It is huge.',
      'Favourite?,Poll,Red,Blue,,,,,20,,',
      'Even?,Checkbox,1,2,3,,,2,20,,',
      'A spider has ___ legs,Fill-in-the-Blank,8,eight,,,,,20,,',
    ),
  );
  expect(reading).toMatchObject({
    format: 'quizizz',
    skipped: [note(4, 'Poll')],
    warnings: [note(3, 'draft')],
  });
  expect(reading.questions).toMatchObject([
    { kind: 'SINGLE_CHOICE', missingImage: 'https://example.org/w.png', explanation: 'It is huge.' },
    { kind: 'MULTIPLE_CHOICE', rightAnswers: ['2'] },
    { kind: 'TEXT', rightAnswers: ['8', 'eight'] },
  ]);
});

test('Blooket: `typing` in column J, which has no header, and any one of several', async () => {
  const rows = [
    [
      'Question #',
      'Question Text',
      ...[1, 2, 3, 4].map((n) => `Answer ${n}`),
      'Time Limit (sec)',
      'Correct Answer(s)',
    ],
    ['1', 'Solve 2x = 8', '4', 'x=4', '', '', '20', '', '', 'typing'],
    ['2', 'A pet?', 'cat', 'dog', '', '', '20', '1', '', 'Typing'],
    ['3', 'Even?', '2', '3', '4', '', '20', '1,3'],
  ];
  for (const file of [csv(...rows.map((row) => row.join(';'))), await xlsx(...rows)])
    expect((await read(file)).questions).toMatchObject([
      { kind: 'TEXT', rightAnswers: ['4', 'x=4'] },
      { kind: 'TEXT', rightAnswers: ['cat', 'dog'] },
      { kind: 'SINGLE_CHOICE', anyOneRight: true, rightAnswers: ['2', '4'] },
    ]);
});

test('Socrative: numbered headers, keys under none, and open questions', async () => {
  const answers = [...'ABCDE'].map((letter) => `Answer ${letter}:`);
  const reading = await read(
    csv(
      '1. Quiz Name:,Animals',
      `2. Question Type:,3. Question:,${answers.join()},,,,,,6. Explanation (Optional):`,
      'Multiple choice,Mammals?,Bat,Cod,Cow,,,A,C,,,,They give milk.',
      'Open-ended,A young cat?,kitten,kitty',
      'Open-ended,Why do you like them?',
    ),
  );
  expect(reading).toMatchObject({ format: 'socrative', skipped: [note(5, 'Open-ended')] });
  expect(reading.questions).toMatchObject([
    { kind: 'MULTIPLE_CHOICE', rightAnswers: ['Bat', 'Cow'], explanation: 'They give milk.' },
    { kind: 'TEXT', rightAnswers: ['kitten', 'kitty'] },
  ]);
});

test('Genially: a short answer lists what it accepts as options', async () =>
  expect(
    rights(
      await read(
        csv(
          'Tipo de pregunta;Pregunta;Respuesta(s) correcta(s);Opción A;Opción B',
          'Elección única;¿Rojo?;B;Cielo;Sangre',
          'Respuesta corta;¿Gas?;;oxígeno;O2',
        ),
      ),
    ),
  ).toEqual(['Sangre', 'oxígeno+O2']));
