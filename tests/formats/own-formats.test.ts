import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { readSheet as readElsewhere } from 'read-excel-file/node';
import { UnreadableFile } from '../../api/formats/shared/reading.ts';
import { writeBank } from '../../api/formats/index.ts';
import { templateBank } from '../../api/formats/template.ts';
import { phraseFault, tidyPhrase } from '../../rules/content/phrase.ts';
import { contentOf, isChoice, QUESTION_KINDS, questionFault } from '../../rules/questions/question.ts';
import { seededRandom } from '../support/seeded.ts';
import { csv, edited } from './files.ts';
import { note, read } from './reading.ts';

const OWN_FORMATS = ['CSV', 'XLSX', 'JSON'] as const;

const bankOf = ({ questions, phrases }) => {
  const unlined = (entry) => ({ ...entry, line: undefined });
  return { questions: questions.map(unlined), phrases: phrases.map(unlined) };
};

const tricky = fc.constantFrom(
  ...`A B 1 2 007 1.50 =1+1 '=1 -5 @a " , ; |`.split(' '),
  ...['\n', '\t', ' ', '&amp;', '<b>x</b>', '<em>y</em>', '_x0041_'],
  ...['constructor', '__proto__', '\ufffd', 'ñ', '🐉', 'True', '{=a~b}'],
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
  .filter((each) => !questionFault(contentOf(each)));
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
    for (const each of reading?.questions ?? []) expect(questionFault(contentOf(each))).toBeNull();
    questions += reading?.questions.length ?? 0;
  }
  expect(questions).toBeGreaterThan(100);
});
