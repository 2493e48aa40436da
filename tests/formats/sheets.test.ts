import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { csv } from './files.ts';
import { note, read, rights } from './reading.ts';

test.each([
  'Pregunta;Opció A;Opció B;Resposta correcta',
  'ENUNCIADO\tRESPUESTA 1\tRESPUESTA 2\tSOLUCIÓN',
  'questionText|choice_a|choice_b|correctOption',
  'Pregunta,A,B,Respuesta',
  'Question,Answer,Answer,Correct',
  'Text de la pregunta;Resposta A;Resposta B;Núm. de la resposta correcta',
])('finds the columns of %s', async (header) => {
  const delimiter = /[;\t|,]/.exec(header)[0];
  const reading = await read(
    csv('Unit 3, term 1', '', header, ['Red?', 'Sky', 'Blood', 'b'].join(delimiter)),
  );
  expect(reading.questions).toMatchObject([{ line: 4, options: ['Sky', 'Blood'], rightAnswers: ['Blood'] }]);
});

test.each(['B', 'b)', '2', '2.0', 'Lima', ' LIMA ', 'Opción 2', 'optionB', 'b) Lima'])(
  'reads the right answer %s',
  async (cell) =>
    expect(rights(await read(csv('Question,A,B,C,Correct', `Peru?,Quito,Lima,Bern,${cell}`)))).toEqual([
      'Lima',
    ]),
);

test('an ambiguous answer is explained, unless the header or the other rows settle it', async () => {
  const sheet = (header, ...rows) => read(csv(`Question,A,B,C,${header}`, '1+1?,2,3,4,2', ...rows));
  expect((await sheet('Correct')).skipped).toEqual([note(2, 'ambiguous')]);
  expect(rights(await sheet('Correct (text)'))).toEqual(['2']);
  expect(rights(await sheet('Correct (number)'))).toEqual(['3']);
  expect(rights(await sheet('Correct', 'Red?,Sky,Blood,Sea,Blood'))).toEqual(['2', 'Blood']);
  expect(rights(await sheet('Correct', 'Red?,Sky,Blood,Sea,2'))).toEqual(['3', 'Blood']);
  expect((await sheet('Correct', 'Red?,Sky,Blood,Sea,2', 'Wet?,Sun,Sand,Sea,Sea')).skipped).toEqual([
    note(2, 'ambiguous'),
  ]);
});

test('a letter follows its header when the columns are out of order', async () =>
  expect(rights(await read(csv('Question,Option B,Option A,Correct', 'Peru?,Quito,Lima,A')))).toEqual([
    'Lima',
  ]));

test('options that are only the wrong ones are never taken for positions', async () => {
  const rows = ['Peru?,Lima,Quito,Bern', 'Italy?,Rome,Oslo,Bern', '1+1?,2,3,4'];
  expect(rights(await read(csv('Question,Correct,Option 2,Option 3', ...rows)))).toEqual([
    'Lima',
    'Rome',
    '2',
  ]);
  const unclear = await read(csv('Question,Correct,Option 1,Option 2', ...rows));
  expect(unclear.skipped).toEqual([2, 3, 4].map((line) => note(line, 'only the wrong ones')));
});

test.each(['Quito|Lima', 'Quito; Lima', '"[""Quito"", ""Lima""]"'])(
  'reads the list of options %s',
  async (list) => {
    const { questions } = await read(csv('question,options,answer', `Peru?,${list},Lima`));
    expect(questions).toMatchObject([{ options: ['Quito', 'Lima'], rightAnswers: ['Lima'] }]);
  },
);

test('more than 50,000 rows are refused', () =>
  expect(read(`Question,Answer\n${'Peru?,Lima\n'.repeat(50_001)}`)).rejects.toThrow('50,000'));

test('positions that count from 0 are not read one place off', async () => {
  const reading = await read(
    csv('Question,A,B,C,Correct', 'Blue?,Sky,Blood,Soot,0', 'Red?,Sky,Blood,Soot,1', 'Wet?,Sea,Sun,Soot,0'),
  );
  expect(reading.questions).toEqual([]);
  expect(reading.skipped[1]).toEqual(note(3, 'from 0'));
});

test.each([
  ['Question,Option 0,Option 1,Option 2,Correct', 'Red?,Sky,Blood,Soot,1'],
  ['Question,A,B,C,Correct number', 'Red?,Sky,Blood,Soot,1\nBlue?,Sky,Sun,Soot,0\nWet?,Sea,Sun,Soot,0'],
])('nor are they under the headers %s', async (headers, rows) => {
  const reading = await read(csv(headers, rows));
  expect(reading.questions).toEqual([]);
  expect(reading.skipped[0]).toEqual(note(2, 'from 0'));
});

test('a small answer beside wrong options only is not silently a position', async () => {
  const rows = ['Question;Correct;A;B;C', '2+1?;3;4;5;6', '3x4?;12;7;8;9'];
  expect((await read(csv(...rows))).warnings).toEqual([note(2, '“6”')]);
  expect((await read(csv(...rows, '5x5?;25;10;20;30'))).questions).toEqual([]);
});

test('an answer may leave out the label of its option', async () =>
  expect(rights(await read(csv('Question;A;B;Correct', 'Peru?;a) Quito;b) Lima;Lima')))).toEqual([
    'b) Lima',
  ]));

test('a column of V and F is true or false, and a lone V is text', async () => {
  const rows = ['Pregunta;Respuesta', '¿Es el Sol una estrella?;V'];
  expect(rights(await read(csv(...rows, '¿Y la Luna?;F'), { language: 'es' }))).toEqual([
    'Verdadero',
    'Falso',
  ]);
  expect(rights(await read(csv(...rows, '¿10 en romanos?;X')))).toEqual(['V', 'X']);
});

test('a cell with only some of its quotes doubled', async () => {
  const { questions } = await read(csv('Question,Answer', '"Who is ""the Bard" here?",Will'));
  expect(questions).toMatchObject([{ text: 'Who is "the Bard" here?' }]);
});

test('with no column for the right answer, it gives drafts unless the first option is right', async () => {
  const file = csv('question,image,choice1,choice2,choice3', 'Ohms?,a.png,5,20,5');
  const drafts = await read(file);
  expect(drafts).toMatchObject({ questions: [{ rightAnswers: [], awaitsKey: true }], skipped: [] });
  expect(drafts.warnings[0]).toEqual(note(1, '--first-option-is-right'));
  expect(await read(file, { firstOptionIsRight: true })).toMatchObject({
    questions: [{ options: ['5', '20'], rightAnswers: ['5'], missingImage: 'a.png' }],
    warnings: [note(2, 'more than once'), note(2, 'draft')],
  });
});

test('unknown or missing headers give columns for a person to map', async () => {
  const rows = ['Rot?;Blut;Himmel', 'Blau?;Himmel;Blut'];
  const file = csv('Frage;Richtig;Falsch', ...rows);
  const unmapped = await read(file, { reasonsIn: 'ca' });
  expect(unmapped.skipped).toEqual([note(1, 'Assigna les columnes')]);
  expect(unmapped.columns[1]).toEqual({ header: 'Richtig', role: 'IGNORE', samples: ['Blut', 'Himmel'] });
  const columns = ['TEXT', 'RIGHT_ANSWER', 'WRONG_ANSWER'];
  expect(rights(await read(file, { columns }))).toEqual(['Blut', 'Himmel']);
  expect(rights(await read(csv(...rows), { columns }))).toEqual(['Blut', 'Himmel']);
});

test('rows without options are true/false, text or number questions', async () => {
  const { questions } = await read(
    csv('Pregunta;Respuesta;Tolerancia', '¿Llueve?;Falso;', '¿Agente?;007;', '¿Pi?;3,14;0,01'),
  );
  expect(questions).toMatchObject([
    { options: ['Verdadero', 'Falso'], rightAnswers: ['Falso'] },
    { kind: 'TEXT', rightAnswers: ['007'] },
    { kind: 'NUMBER', rightAnswers: ['3,14'], tolerances: [0.01] },
  ]);
});

test('text stays as written, and entities give no option away', async () => {
  const { questions } = await read(
    csv('Question,A,B,C,D,E,Correct', 'Is 2+2=x < 5?,007,1.50,3/4,100&deg;C,90°C,100°C'),
  );
  expect(questions).toMatchObject([
    { text: 'Is 2+2=x < 5?', options: ['007', '1.50', '3/4', '100°C', '90°C'], rightAnswers: ['100°C'] },
  ]);
});

test('a blank line in a quoted cell, stray quotes and a stray comma cost no other row', async () => {
  const reading = await read(
    csv(
      'Question,A,B,Correct',
      '"One\n\ntwo?",x,y,A',
      '"Open?,x,y,A',
      '"Emma" is by?,x,y,B',
      'Well, what?,x,y,A',
      '"Last, too?", "x, z",y,A',
    ),
  );
  expect(reading.questions.map(({ line, text }) => [line, text])).toEqual([
    [2, 'One\n\ntwo?'],
    [5, '"Open?'],
    [6, '"Emma" is by?'],
    [8, 'Last, too?'],
  ]);
  expect(reading.skipped).toEqual([note(7, 'more cells')]);
});

test('prose and other archives are not sheets', async () => {
  await expect(read(csv('Slowly, it woke.', 'Then, it flew.', 'The end.'))).rejects.toThrow('No questions');
  await expect(read(zipSync({ 'a.txt': strToU8('a') }))).rejects.toThrow('not recognised');
});
