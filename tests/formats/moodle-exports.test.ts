import { expect, test } from '@jest/globals';
import { writeBank } from '../../api/formats/index.ts';
import { templateBank } from '../../api/formats/template.ts';
import { contentOf, judge } from '../../rules/questions/question.ts';
import { meaningOf } from './banks.ts';
import { answer, PICTURE, question, quiz } from './files.ts';
import { read } from './reading.ts';

const [plain] = templateBank('ca').questions;
const typed = (kind, ...rightAnswers) => ({ kind, options: [], rightAnswers, tolerances: [0] });
const BOTH = ['GIFT', 'MOODLE_XML'];

test.each([
  ['any one right', { rightAnswers: ['Venus', 'Mart'], anyOneRight: true }, BOTH],
  ['every option right', { rightAnswers: plain.options, anyOneRight: true }, BOTH],
  ['wildcards', { ...typed('TEXT', 'a*b', 'c\\*d'), hasWildcards: true }, BOTH],
  ['an asterisk', typed('TEXT', '*', 'a\\*b'), BOTH],
  ['three decimals', typed('NUMBER', '1,234'), BOTH],
  ['grouped digits', typed('NUMBER', '1.500,5'), BOTH],
  ['a fraction with a decimal form', typed('NUMBER', '-1 3/4'), BOTH],
  ['a fixed order', { keepsOrder: true }, ['MOODLE_XML']],
  ['letter case', { ...typed('TEXT', 'Co'), caseCounts: true }, ['MOODLE_XML']],
  ['a third', typed('NUMBER', '1/3'), []],
  ['a unit', { ...typed('NUMBER', '5'), unit: 'cm' }, []],
  ['lowest terms', { ...typed('NUMBER', '3/4'), mustBeSimplified: true }, []],
  ['exact typing', { ...typed('TEXT', 'a'), isExact: true }, []],
  ['optional accents', { ...typed('TEXT', 'à'), accentsOptional: true }, []],
  ['a passage', { passage: 'Llegeix.' }, []],
  ['a sound', { sound: { bytes: PICTURE, transcript: 'La' } }, []],
  ['pictures', { optionImages: [{ bytes: PICTURE }, null, null, null] }, []],
  ...templateBank('ca')
    .questions.filter(({ pairs, gaps }) => pairs ?? gaps)
    .map((one) => [one.kind, one, []]),
])('a question with %s keeps its meaning, or is left out and counted', async (_, own, holders) => {
  const [first, last] = [
    { ...plain, ...own, subject: 'Altres' },
    { ...plain, subject: 'Altres' },
  ];
  for (const format of BOTH) {
    const { bytes, leftOut } = await writeBank({ questions: [first, last], phrases: [] }, format);
    const kept = holders.includes(format) ? [first, last] : [last];
    expect(await read(bytes)).toMatchObject({ skipped: [], warnings: [] });
    expect((await read(bytes)).questions.map(meaningOf)).toEqual(kept.map(meaningOf));
    expect(leftOut).toBe(2 - kept.length);
  }
});

const short = (key, rest = '') => quiz(question('shortanswer', 'Say', rest + answer(100, key)));

test.each([
  [short('Pacific*Ocean'), 'the Pacific', 'Pacific Ocean'],
  [short('2\\*3'), '2x3', '2*3'],
  ['Say{=2\\*3* =six}', '2x3', '2*3 = 6'],
  [short('Co', '<usecase>1</usecase>'), 'CO', 'Co'],
  [short('Co', '<usecase>0</usecase>'), 'C', 'CO'],
  [quiz(question('cloze', 'Say {1:SAC:=Co}')), 'CO', 'Co'],
])('a short answer is marked as Moodle marks it: %#', async (file, wrong, right) => {
  const content = contentOf((await read(file)).questions[0]);
  expect([wrong, right].map((text) => judge(content, [{ text }]).verdict)).toEqual(['WRONG', 'RIGHT']);
});
