import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { readSheet as readElsewhere } from 'read-excel-file/node';
import { UnreadableFile } from '../../api/formats/shared/reading.ts';
import { planImport } from '../../api/features/import/plan.ts';
import { writeBank } from '../../api/formats/index.ts';
import { templateBank } from '../../api/formats/template.ts';
import { contentOf, QUESTION_KINDS, questionFault } from '../../rules/questions/question.ts';
import { seededRandom } from '../support/seeded.ts';
import { banks, meaningOf } from './banks.ts';
import { csv, edited } from './files.ts';
import { note, read } from './reading.ts';

const OWN_FORMATS = ['CSV', 'XLSX', 'JSON'] as const;

const bankOf = ({ questions, phrases }) => ({
  questions: questions.map(meaningOf),
  phrases: phrases.map((phrase) => ({ ...phrase, line: undefined })),
});

const backFrom = async (bank, format) => bankOf(await read((await writeBank(bank, format)).bytes));

test.each(OWN_FORMATS)('export then import loses nothing in %s', (format) =>
  fc.assert(
    fc.asyncProperty(banks, async (bank) => expect(await backFrom(bank, format)).toEqual(bankOf(bank))),
    { seed: 4, numRuns: 100 },
  ),
);

test.each(OWN_FORMATS)('the %s template reads back in every language', async (format) => {
  for (const language of ['ca', 'es', 'en'] as const)
    expect(await backFrom(templateBank(language), format)).toEqual(bankOf(templateBank(language)));
});

test('the template has an example of every kind', () =>
  expect(new Set(templateBank('ca').questions.map(({ kind }) => kind))).toEqual(new Set(QUESTION_KINDS)));

test.each(OWN_FORMATS)('a long sound that questions share is in a %s file once', async (format) => {
  const sound = { bytes: Buffer.alloc(100_000, 'tone'), transcript: 'La' };
  const questions = templateBank('en').questions.map((one) => ({ ...one, sound }));
  const { bytes } = await writeBank({ questions, phrases: [] }, format);
  expect(bytes.length).toBeLessThan(2 * sound.bytes.length);
  const back = (await read(bytes)).questions;
  expect(back.map((one) => one.sound.bytes.equals(sound.bytes))).toEqual(questions.map(() => true));
});

test('an export or a content migration keeps a phrase that a keyboard cannot type, with a warning', async () => {
  const bank = { questions: [], phrases: [{ text: 'Val π × r²', level: null, language: 'ca', image: null }] };
  for (const format of [...OWN_FORMATS, 'PHRASES']) {
    const { bytes, fileName } = await writeBank(bank, format);
    expect(
      await planImport(bytes, { fileName, locale: 'en', keepsEveryPhrase: format === 'PHRASES' }),
    ).toMatchObject({
      phrases: [{ text: 'Val π × r²' }],
      warnings: [{ reason: expect.stringContaining('π × ². Pupils get on-screen keys') }],
    });
  }
});

test('JSON that is written by hand needs no kinds, and a mistake in it is named', async () => {
  const questions = [
    {
      text: 'Pair',
      pairs: [
        { left: 'I', right: 1 },
        { left: 'V', right: 5 },
      ],
    },
    { text: '[[1]] [[2]]', gaps: [{ rightAnswers: ['a'] }, { options: ['b', 'c'], rightAnswers: ['c'] }] },
    { text: 'Any', options: ['a', 'b', 'c'], rightAnswers: ['a', 'b'], anyOneRight: true },
    { text: 'Say', kind: 'TEXT', rightAnswers: ['a'], pairs: [{ left: 'a', right: 'b' }] },
    { text: 'Say', rightAnswers: ['a'], caseCounts: 'no' },
    { text: 'See', options: ['a', 'b'], rightAnswers: ['a'], optionImages: ['a.png', null] },
    { text: 'Hear', rightAnswers: ['a'], sound: 'a.mp3', transcript: 'A' },
    { text: 'Hear', rightAnswers: ['a'], sound: 'data:audio/wav;base64,AAAA' },
  ];
  expect(await read(JSON.stringify({ questions }))).toMatchObject({
    questions: [
      { kind: 'MATCH' },
      { gaps: [{ kind: 'TEXT' }, { kind: 'LIST' }] },
      { kind: 'SINGLE_CHOICE' },
      { missingMedia: 'a.mp3' },
    ],
    skipped: ['“pairs”', '“caseCounts”', '“a.png”', 'transcript'].map((words) => note(1, words)),
  });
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
  await expect(read(file.replace('1,', '3,'))).rejects.toThrow('version 2');
  // 0.1.0 refuses any version but 1.
  expect(JSON.parse((await writeBank(templateBank('en'), 'JSON')).bytes).version).toBe(2);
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
  const junk = ['', ...'",;\n\0<>&', '-1', '9e999', 'null', '[', '}', '</c>', ' r="ZZZ9"'];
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
    for (const each of reading?.questions ?? [])
      expect(questionFault(contentOf(each))).toEqual(
        each.awaitsKey ? ['NO_RIGHT_ANSWER', 'rightAnswers'] : null,
      );
    questions += reading?.questions.length ?? 0;
  }
  expect(questions).toBeGreaterThan(100);
});

test.each(OWN_FORMATS)('%s carries ids, hidden subjects, word pairs and drafts', async (format) => {
  const [choice, , , text] = templateBank('es').questions;
  const questions = [
    {
      ...choice,
      id: '6f1c0d52-0c3b-4a55-9f0e-3d2a7b1c9e10',
      subject: 'Medio',
      inFreePlay: false,
      level: 'HARD',
    },
    { ...text, spares: ['neón', '7'], translation: { from: 'en-GB', to: 'es' } },
    { ...choice, rightAnswers: [], awaitsKey: true },
    { ...text, rightAnswers: [], awaitsKey: true },
    { ...text, missingMedia: 'clip.mp4' },
  ];
  const back = await read((await writeBank({ questions, phrases: [] }, format)).bytes);
  expect(back.questions).toMatchObject(questions);
  expect(back.questions.filter((one) => 'id' in one || 'inFreePlay' in one)).toHaveLength(1);
});
