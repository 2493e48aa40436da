import { expect, test } from '@jest/globals';
import { readBank } from '../../api/formats/index.ts';
import { MAX_ENTRIES, MAX_FILE_BYTES } from '../../api/formats/shared/reading.ts';
import { fromHtml, fromTyped } from '../../api/formats/shared/rich-text.ts';
import { answer, question, quiz } from './files.ts';
import { note, outline, read } from './reading.ts';

const GIFT = 'Preu d’un cafè?{\r\n=1 €\r\n~2 €\r\n}\r\n';
test.each([
  ['a BOM', Buffer.from(`\ufeff${GIFT}`)],
  ['UTF-16', Buffer.from(`\ufeff${GIFT}`, 'utf16le')],
  ['big-endian UTF-16 with no BOM', Buffer.from(GIFT, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(GIFT.replace('’', '\x92').replaceAll('€', '\x80'), 'latin1')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${GIFT}`, 'utf16le').swap16()],
  ['a code fence', Buffer.from(`\`\`\`gift\n${GIFT}\`\`\`\n`)],
  ['loose accents and bare CR', Buffer.from(GIFT.normalize('NFD').replaceAll('\n', ''))],
])('reads the same with %s', async (_, bytes) => {
  expect(outline(await read(bytes, { fileName: 'misnamed.csv' }))).toEqual([
    'SINGLE_CHOICE Preu d’un cafè? [1 €|2 €] 1 €',
  ]);
});

test.each(['Sí{T}', 'Què?{T}', '¿Año?{T}', 'Col·legi{T}', 'Ça va{T}', 'Über ½{T}'])(
  'a file as short as %s reads the same in every encoding',
  async (file) => {
    const wide = () => Buffer.from(file, 'utf16le');
    for (const bytes of [Buffer.from(file), Buffer.from(file, 'latin1'), wide(), wide().swap16()])
      expect((await read(bytes)).questions).toMatchObject([{ text: file.slice(0, -3) }]);
  },
);

test('an accent is read far into a file, and a text may start as a bitmap does', async () => {
  const late = Buffer.from(`${'// padding\n'.repeat(30_000)}Què?{T}`, 'latin1');
  expect((await read(late)).questions).toMatchObject([{ text: 'Què?' }]);
  expect((await read('BM és un banc{T}')).questions).toMatchObject([{ text: 'BM és un banc' }]);
});

test('a sheet stays a sheet when a cell looks like GIFT', async () => {
  const reading = await read('Question,Correct Answer,Incorrect Answer 1\nIs {=a} GIFT?,yes,no');
  expect(outline(reading)).toEqual(['SINGLE_CHOICE Is {=a} GIFT? [yes|no] yes']);
});

test.each([
  ['50 MB', (): Buffer => Buffer.alloc(MAX_FILE_BYTES + 1)],
  ['50,000 entries', (): string => 'Q{T}\n\n'.repeat(MAX_ENTRIES + 1)],
  ['empty', (): string => '\ufeff \n'],
  ['line 2', (): string => '{"results": [\n{"a" 1}]}'],
  ['is a PDF', (): string => '%PDF-1.7'],
  ['not recognised', (): Buffer => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['Save it as XLSX', (): Buffer => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
])('is refused whole: %s', (words, make) => expect(read(make())).rejects.toThrow(words));

test('speaks the language asked for', async () => {
  const reading = await readBank(Buffer.from('Sí{T}\n\nParla{}'), { fileName: '', reasonsIn: 'ca' });
  expect(reading).toMatchObject({
    questions: [{ options: ['Cert', 'Fals'] }],
    skipped: [note(3, 'resposta oberta')],
  });
});

test.each([
  ['Sí{T}', 'es', 'Verdadero'],
  ['// [tag:lang-en]\nSí{T}', 'ca-ES-valencia', 'Cert'],
  ['// [tag:lang-es-MX]\nSí{T}', undefined, 'Verdadero'],
  [quiz(question('truefalse', 'Oui', answer(100, 'true') + answer(0, 'false'))), 'fr', 'True'],
  ['Question,Answer\nSí,TRUE', 'ca', 'Cert'],
])('words true and false alike from any interface: %j in %s', async (bank, language, word) => {
  for (const reasonsIn of ['ca', 'es', 'en'] as const) {
    const { questions } = await readBank(Buffer.from(bank), { fileName: '', reasonsIn, language });
    expect(questions).toMatchObject([{ rightAnswers: [word] }]);
  }
});

test('takes only phrases that the editor would save', async () => {
  const sheet = 'Frase;Nivel\n"El  dra\u00adgón\nduerme\u200b";fácil\nHola 🐉;fácil\nAdiós;fácil';
  expect(await read(sheet)).toMatchObject({
    phrases: [{ text: 'El dragón duerme' }, { text: 'Adiós' }],
    skipped: [note(4, 'cannot type: 🐉')],
  });
});

test('HTML leaves only formatting, and tags that are talked about stay', () => {
  expect(
    fromHtml('<p onclick="x()">a<b and c>d <i>e</i></p>\n<script>x()</script><ul><li>f</ul>').markup,
  ).toBe('a&lt;b and c&gt;d <em>e</em>\n• f\n');
  expect(fromTyped('What does <br> do in R&D?').markup).toBe('What does &lt;br&gt; do in R&amp;D?');
});

test('Open Trivia DB: entities, levels and lines', async () => {
  const entry = {
    difficulty: 'hard',
    category: 'Science &amp; Nature',
    question: '&lt;b&gt;?',
    correct_answer: '100&deg;C',
    incorrect_answers: ['90°C'],
  };
  const reading = await read(
    `// saved today\n{"results": [\n${[entry, { question: '[,' }, entry].map((item) => JSON.stringify(item)).join(',\n')}]}`,
  );
  expect(outline(reading)[1]).toBe('SINGLE_CHOICE <b>? [100°C|90°C] 100°C');
  expect(reading.questions[1]).toMatchObject({ line: 5, level: 'HARD', subject: 'Science & Nature' });
  expect(reading.skipped).toEqual([note(4, 'correct_answer')]);
});

test.each([
  ['frases_facil.txt', 'EASY'],
  ['uploads/Frases_Mitjà (1).TXT', 'MEDIUM'],
  ['frases_difi\u0301cil.txt', 'HARD'],
  ['frases.txt', null],
])('phrases take their level from the name %s', async (name, level) => {
  const { phrases } = await read('Un,\u00a0dos, tres\n\n  Quatre, cinc, sis \n', { fileName: name });
  expect(phrases).toMatchObject([
    { line: 1, text: 'Un, dos, tres', level },
    { line: 3, text: 'Quatre, cinc, sis', level },
  ]);
});
