import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readSheet as readElsewhere } from 'read-excel-file/node';
import writeXlsxFile from 'write-excel-file/node';
import { readBank } from '../../api/features/import/read-bank.ts';
import { UnreadableFile } from '../../api/features/import/reading.ts';
import { readSheet } from '../../api/features/import/sheets/read-sheet.ts';
import { templateBank, writeBank } from '../../api/features/import/write-bank.ts';
import { phraseFault, tidyPhrase } from '../../rules/content/phrase.ts';
import { isChoice, QUESTION_KINDS, questionFault } from '../../rules/questions/question.ts';
import { seededRandom } from '../support/seeded.ts';

const OPTIONS = { fileName: 'bank', reasonsIn: 'en' } as const;
const OWN_FORMATS = ['CSV', 'XLSX', 'JSON'] as const;

const read = (file, options = {}) => readBank(Buffer.from(file), { ...OPTIONS, ...options });
const csv = (...lines) => lines.join('\n');
const workbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const xlsx = (...data) => workbook({ Sheet1: data });
const rights = ({ questions }) => questions.map(({ rightAnswers }) => rightAnswers.join('+'));
const note = (line, words) => ({ line, reason: expect.stringContaining(words) });
const bankOf = ({ questions, phrases }) => {
  const unlined = (entry) => ({ ...entry, line: undefined });
  return { questions: questions.map(unlined), phrases: phrases.map(unlined) };
};
function edited(file, path, edit) {
  const parts = unzipSync(file);
  return Buffer.from(zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]))) }));
}

describe('the templates of other tools', () => {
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
    expect(reading.questions[2].kind).toBe('MULTIPLE_CHOICE');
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
});

describe('any other sheet', () => {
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
    expect(reading.questions).toMatchObject([
      { line: 4, options: ['Sky', 'Blood'], rightAnswers: ['Blood'] },
    ]);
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

  test('with no column for the right answer, it asks whether the first option is right', async () => {
    const file = csv('question,image,choice1,choice2,choice3', 'Ohms?,a.png,5,20,5');
    expect((await read(file)).skipped).toEqual([note(1, '--first-option-is-right')]);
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
    expect(await readSheet(csv('Slowly, it woke.', 'Then, it flew.', 'The end.'), OPTIONS)).toBeNull();
    expect(await readSheet(Buffer.from(zipSync({ 'a.txt': strToU8('a') })), OPTIONS)).toBeNull();
  });
});

describe('workbooks', () => {
  const HEADERS = ['Question', 'Answer'];
  const SHEET = 'xl/worksheets/sheet1.xml';

  test('number and date cells read as they are shown', async () => {
    const day = new Date(Date.UTC(2020, 3, 3, 14, 5));
    const cells = [
      [0.1 + 0.2, undefined, '0.3'],
      [1.5, '0.00', '1.50'],
      [7, '000', '007'],
      [0.07, '0%', '7%'],
      [1.75, '# ?/?', '1 3/4'],
      [-1200, '#,##0.00\\ "€"', '-1200.00 €'],
      [day, 'dd/mm/yyyy', '03/04/2020'],
      [day, 'h:mm', '14:05'],
      [day, 'd/m', '3/4'],
    ];
    const reading = await read(
      await xlsx(HEADERS, ...cells.map(([value, format]) => ['Which?', { value, format }])),
    );
    expect(rights(reading)).toEqual(cells.map(([, , shown]) => shown));
    expect(reading.warnings).toEqual([note(10, 'as a date')]);
  });

  test('every worksheet is read, and notes name theirs', async () => {
    const reading = await read(
      await workbook({
        Help: [['Fill in the others']],
        One: [HEADERS, ['Peru?', 'Lima']],
        Two: [['Respuesta', 'Pregunta'], ['Quito', '¿Ecuador?'], ['Bern']],
      }),
    );
    expect(rights(reading)).toEqual(['Lima', 'Quito']);
    expect(reading).toMatchObject({ skipped: [note(3, '“Two”')], warnings: [note(1, '“Help”')] });
  });

  test('a picture belongs to the row that it is placed on', async () => {
    const content = Buffer.from('GIF89a');
    const image = { content, contentType: 'image/gif', width: 9, height: 9, dpi: 96, description: 'A flag' };
    const images = [{ ...image, anchor: { row: 3, column: 3 } }];
    const file = await writeXlsxFile([HEADERS, ['Peru?', 'Lima'], ['Whose?', 'Peru']], { images }).toBuffer();
    expect((await read(file)).questions).toMatchObject([
      { image: null },
      { image: { bytes: content, alt: 'A flag' } },
    ]);
  });

  test('a raised run stays raised, and a far-off cell costs nothing', async () => {
    const rows =
      '<row r="2"><c t="inlineStr"><is><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></is></c><c><v>100</v></c></row>' +
      '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    const file = edited(await xlsx(HEADERS), SHEET, (xml) => xml.replace('</sheetData>', rows));
    expect((await read(file)).questions).toMatchObject([
      { text: '10<sup>2</sup>', formatted: true, rightAnswers: ['100'] },
    ]);
  });

  test('one that is cut short, or unpacks past the limit, is refused with the cause', async () => {
    const file = await xlsx(HEADERS, ['Peru?', 'Lima']);
    await expect(read(file.subarray(0, 900))).rejects.toThrow('damaged');
    const UNPACKED_SIZE_AT = 24;
    const huge = Buffer.from(zipSync({ 'a.xml': [new Uint8Array(99), { level: 0 }] }));
    huge.writeUInt32LE(2 ** 30, huge.indexOf('PK\x01\x02') + UNPACKED_SIZE_AT);
    await expect(read(huge)).rejects.toThrow('200 MB');
  });
});

describe('own formats', () => {
  const tricky = fc.constantFrom(
    ...[
      'A',
      'B',
      '1',
      '2',
      '007',
      '1.50',
      '=1+1',
      "'=1",
      '-5',
      '@a',
      '"',
      ',',
      ';',
      '|',
      '\n',
      '\t',
      ' ',
      '&amp;',
    ],
    ...[
      '<b>x</b>',
      '<em>y</em>',
      '_x0041_',
      'constructor',
      '__proto__',
      '\ufffd',
      'ñ',
      '🐉',
      'True',
      '{=a~b}',
    ],
  );
  const text = fc
    .array(tricky, { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join('').trim())
    .filter(Boolean);
  const label = text.filter((value) => !/[\n\t]/.test(value));
  const image = fc.record({
    bytes: fc.uint8Array({ minLength: 1 }).map((bytes) => Buffer.from(bytes)),
    alt: label,
  });
  const entry = {
    text,
    level: fc.constantFrom(null, 'EASY', 'MEDIUM', 'HARD'),
    language: fc.constantFrom(null, 'ca', 'es', 'en-GB', 'gl'),
    image: fc.option(image),
  };
  const question = fc
    .record({
      ...entry,
      kind: fc.constantFrom(...QUESTION_KINDS),
      formatted: fc.boolean(),
      options: fc.uniqueArray(text, { minLength: 2, maxLength: 10 }),
      picks: fc.uniqueArray(fc.nat(9), { minLength: 1, maxLength: 3 }),
      explanation: fc.option(text),
      subject: fc.option(label),
      damage: fc.option(fc.integer({ min: 1, max: 500 })),
      missingImage: fc.option(label),
    })
    .map(({ picks, options, ...rest }) => {
      const picked = [...new Set(picks.map((pick) => options[pick % options.length]))];
      const isNumber = rest.kind === 'NUMBER';
      return {
        ...rest,
        options: isChoice(rest.kind) ? options : [],
        rightAnswers: isNumber
          ? picks.map((pick) => `-${pick},50`)
          : picked.slice(0, rest.kind === 'SINGLE_CHOICE' ? 1 : 3),
        tolerances: isNumber ? picks.map((pick) => pick / 7) : [],
        missingImage: rest.image ? null : rest.missingImage,
      };
    })
    .filter((each) => !questionFault(each));
  const phrase = text.map(tidyPhrase).filter((each) => !phraseFault(each));
  const banks = fc.record({
    questions: fc.array(question, { minLength: 1, maxLength: 8 }),
    phrases: fc.array(fc.record({ ...entry, text: phrase }), { maxLength: 2 }),
  });
  const backFrom = async (bank, format) => bankOf(await read((await writeBank(bank, format)).bytes));

  test.each(OWN_FORMATS)('export then import loses nothing in %s', (format) =>
    fc.assert(
      fc.asyncProperty(banks, async (bank) => expect(await backFrom(bank, format)).toEqual(bank)),
      { seed: 4, numRuns: 60 },
    ),
  );

  test.each(OWN_FORMATS)('the %s template reads back in every language', async (format) => {
    for (const language of ['ca', 'es', 'en'] as const)
      expect(await backFrom(templateBank(language), format)).toEqual(templateBank(language));
  });

  test('a spreadsheet sees no formula, and no cell longer than it can hold', async () => {
    const random = seededRandom('image');
    const bytes = Buffer.from(Array.from({ length: 80_000 }, () => random() * 256));
    const bank = {
      questions: [],
      phrases: [{ text: '=SUM(A1)', level: null, language: null, image: { bytes, alt: '' } }],
    };
    expect(parse((await writeBank(bank, 'CSV')).bytes)[1][0]).toBe("'=SUM(A1)");
    const [, row] = await readElsewhere((await writeBank(bank, 'XLSX')).bytes);
    expect(row[0]).toBe('=SUM(A1)');
    expect(Math.max(...row.map((cell) => String(cell).length))).toBeLessThan(32_768);
    for (const format of OWN_FORMATS)
      expect((await backFrom(bank, format)).phrases[0].image.bytes.equals(bytes)).toBe(true);
  });

  test('JSON lists a bad entry by its line, and refuses a later version', async () => {
    const good = '{ "text": "Year?", "options": [1492, 1789], "rightAnswers": [1492] }';
    const file = csv(
      '{ "format": "speed-mages", "version": 1, "questions": [',
      `${good},`,
      '{ "text": "?", "options": "a" },',
      `${good}] }`,
    );
    expect(await read(file)).toMatchObject({
      questions: [{ line: 2 }, { line: 4 }],
      skipped: [note(3, '“options”')],
    });
    await expect(read(file.replace('1,', '2,'))).rejects.toThrow('version 1');
  });

  test('a file of phrases is named after the level that they share', async () => {
    const [easy] = templateBank('ca').phrases;
    const nameOf = async (...phrases) => (await writeBank({ questions: [], phrases }, 'PHRASES')).fileName;
    expect(await nameOf(easy)).toBe('frases_facil.txt');
    expect(await nameOf(easy, { ...easy, level: 'HARD' })).toBe('frases.txt');
  });

  test.each(OWN_FORMATS)('a mangled %s file gives playable questions or a clear refusal', async (format) => {
    const random = seededRandom(format);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const junk = [
      '',
      '"',
      ',',
      ';',
      '\n',
      '\0',
      '<',
      '>',
      '&',
      '-1',
      '9e999',
      'null',
      '[',
      '}',
      '</c>',
      ' r="ZZZ9"',
    ];
    const mangle = (source) => {
      const at = Math.floor(random() * source.length);
      return source.slice(0, at) + pick(junk) + source.slice(at + pick([0, 1, 9]));
    };
    const { bytes } = await writeBank(templateBank('en'), format);
    let questions = 0;
    for (let run = 0; run < 150; run++) {
      const file =
        format === 'XLSX'
          ? edited(bytes, pick(Object.keys(unzipSync(bytes))), mangle)
          : mangle(bytes.toString());
      const reading = await read(file).catch((error) => expect(error).toBeInstanceOf(UnreadableFile));
      for (const each of reading?.questions ?? []) expect(questionFault(each)).toBeNull();
      questions += reading?.questions.length ?? 0;
    }
    expect(questions).toBeGreaterThan(100);
  });
});
