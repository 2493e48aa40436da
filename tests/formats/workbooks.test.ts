import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';
import { edited, workbook, xlsx } from './files.ts';
import { note, read, rights, withUnits } from './reading.ts';

const HEADERS = ['Question', 'Answer'];
const SHEET = 'xl/worksheets/sheet1.xml';

test('number and date cells read as they are shown', async () => {
  const day = new Date(Date.UTC(2020, 3, 3, 14, 5));
  const cells = [
    [0.1 + 0.2, undefined, '0.3'],
    [1.5, '0.00', '1.50'],
    [7, '000', '007'],
    [0.07, '0%', '7 %'],
    [1.75, '# ?/?', '1 3/4'],
    [-1200, '#,##0.00\\ "€"', '-1200.00 €'],
    [-5, '0;(0)', '-5'],
    [2.5, '0.0 [$€-C0A]', '2.5 €'],
    [123456789012345, undefined, '123456789012345'],
    [day, 'dd/mm/yyyy', '03/04/2020'],
    [day, 'h:mm', '14:05'],
    [day, 'd/m', '3/4'],
  ];
  const reading = await read(
    await xlsx(HEADERS, ...cells.map(([value, format]) => ['Which?', { value, format }])),
  );
  expect(withUnits(reading)).toEqual(cells.map(([, , shown]) => shown));
  expect(reading.warnings).toEqual([note(13, 'as a date')]);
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
  expect(reading).toMatchObject({
    skipped: [{ ...note(3, '“Two”'), sheet: 'Two' }],
    warnings: [note(1, '“Help”')],
  });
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

test('a workbook with a sheet for each kind', async () => {
  const sheet = (headers, ...rows) => [
    ['Nombre de la pregunta', 'Enunciado de la pregunta *', ...headers],
    ...rows.map((row) => ['P1', ...row]),
  ];
  const reading = await read(
    await workbook({
      'Opción múltiple': sheet(
        ['Respuesta correcta *', 'Respuesta incorrecta 1 *'],
        ['¿Rojo?', 'Sangre', 'Cielo'],
      ),
      Hoja2: sheet(['Verdadero (v) Falso (f)', 'Retroalimentación general'], ['Llueve', 'v', 'Mucho']),
      Hoja3: sheet(['Valor numérico correcto *', 'Margen de error', 'Unidades'], ['¿g?', 9.8, 0.1, 'm/s²']),
      'Respuesta corta': sheet(['Respuesta 1 *', 'Respuesta 2'], ['¿Gas?', 'oxígeno', 'O2']),
      Hoja5: sheet(
        [1, 2, 3].flatMap((n) => [`Pregunta ${n}`, `Respuesta ${n}`]),
        ['Une', 'gos', 'dog', 'gat', 'cat', null, 'cow'],
      ),
      Ordenar: sheet(['Elemento 1', 'Elemento 2'], ['Ordena', 'uno', 'dos']),
      'Rellenar huecos': sheet(['Respuesta 1', 'Respuesta 2'], ['El ___ y la ___', 'sol', 'luna']),
      Ensayo: sheet([], ['Opina']),
      Parejas: sheet(['Opción A', 'Opción B', 'Correcta'], ['¿Par?', 'dos', 'tres', 'A']),
    }),
  );
  expect(reading.questions).toMatchObject([
    { kind: 'SINGLE_CHOICE', text: '¿Rojo?', rightAnswers: ['Sangre'], sheet: 'Opción múltiple' },
    { options: ['Verdadero', 'Falso'], rightAnswers: ['Verdadero'], explanation: 'Mucho' },
    { kind: 'NUMBER', rightAnswers: ['9.8'], tolerances: [0.1], unit: 'm/s²' },
    { kind: 'TEXT', rightAnswers: ['oxígeno', 'O2'] },
    { pairs: [{ left: 'gos', right: 'dog' }, { right: 'cat' }], spares: ['cow'] },
    { kind: 'ORDER', rightAnswers: ['uno', 'dos'] },
    { gaps: [{ rightAnswers: ['sol'] }, { rightAnswers: ['luna'] }] },
    { kind: 'SINGLE_CHOICE', rightAnswers: ['dos'] },
  ]);
  expect(reading.skipped).toMatchObject([{ ...note(2, '“Ensayo” cannot be played'), sheet: 'Ensayo' }]);
});

test.each([
  ['Cert (c) Fals (f)', 'c', 'Cert'],
  ['Cert o fals *', 'F', 'Fals'],
  ['Respuesta (V/F)', 'V', 'True'],
  ['True/False', 0, 'False'],
])('under %s, %s is %s', async (header, cell, right) =>
  expect(rights(await read(await xlsx(['Statement', header], ['It rains', cell])))).toEqual([right]),
);

test('each worksheet can be mapped or left out by itself, and `columns` hold for the rest', async () => {
  const [headers, row] = [
    ['Frage', 'Eins', 'Zwei'],
    ['Rot?', 'Blut', 'Himmel'],
  ];
  const file = await workbook({
    A: [headers, row],
    B: [headers, row],
    C: [headers, row],
    D: [HEADERS.slice(1), ['x']],
  });
  const reading = await read(file, {
    columns: ['TEXT', 'RIGHT_ANSWER', 'WRONG_ANSWER'],
    sheets: [
      { name: 'B', columns: ['TEXT', 'WRONG_ANSWER', 'RIGHT_ANSWER'] },
      { name: 'D', columns: [] },
    ],
  });
  expect(rights(reading)).toEqual(['Blut', 'Himmel', 'Blut']);
  expect(reading.warnings.map(({ sheet }) => sheet)).toEqual(['A', 'B', 'C']);
  expect(reading.sheets.map(({ name, entries, columns }) => [name, entries, columns.at(-1).role])).toEqual([
    ['A', 1, 'WRONG_ANSWER'],
    ['B', 1, 'RIGHT_ANSWER'],
    ['C', 1, 'WRONG_ANSWER'],
    ['D', 0, 'IGNORE'],
  ]);
});

test.each(['Quiz', 'Test', 'Elecciones', 'False friends', 'Numbers', 'Parejas', 'Survey', 'Casillas'])(
  'a worksheet that is only called %s says nothing of its kind',
  async (name) => {
    for (const headers of [HEADERS, ['Pregunta', 'Allò que cal dir']])
      expect((await read(await workbook({ [name]: [headers, ['Peru?', 'Lima']] }))).questions).toMatchObject([
        { kind: 'TEXT', rightAnswers: ['Lima'] },
      ]);
  },
);
