import { expect, test } from '@jest/globals';
import { MAX_IMAGE_BYTES } from '../../api/formats/shared/reading.ts';
import { answer, embedded, PICTURE, question, quiz, YES_NO } from './files.ts';
import { note, outline, read } from './reading.ts';

test('reads each kind, with its category and its line', async () => {
  const reading = await read(
    quiz(
      '<question type="category"><category><text>$course$/top/AC//DC</text></category></question>',
      `<!-- ${question('multichoice', 'Left out', YES_NO)} -->`,
      question('multichoice', '<p>One</p>', answer(100, '007') + answer(0, '1 < 2') + answer(0, '')),
      question(
        'multichoice',
        'Many',
        `<single>false</single>${answer(50, 'a')}${answer(50, 'b')}${answer(-50, 'c')}`,
      ),
      question('truefalse', 'So', answer(0, 'true') + answer(100, 'false')),
      question('shortanswer', 'Say', answer(100, 'caf&amp;eacute;') + answer(50, 'tea')),
      question('numerical', 'Count', answer(100, '1.50', '<tolerance>0.1</tolerance>')),
      question('cloze', 'A {1:SHORTANSWER:=cell#Yes~%50%sell} lives'),
      question('cloze', '{:MCV:up~=down}!'),
      question('cloze', 'Is {2:NM:=4:1}'),
    ),
  );
  expect(outline(reading)).toEqual([
    'SINGLE_CHOICE One [007|1 < 2] 007',
    'MULTIPLE_CHOICE Many [a|b|c] a|b',
    'SINGLE_CHOICE So [True|False] False',
    'TEXT Say [] café',
    'NUMBER Count [] 1.50',
    'TEXT A _____ lives [] cell',
    'SINGLE_CHOICE _____! [up|down] down',
    'NUMBER Is _____ [] 4',
  ]);
  expect(reading.questions[4]).toMatchObject({ line: 9, subject: 'AC/DC', tolerances: [0.1] });
});

test.each([
  [question('matching', 'Pair'), 'Matching'],
  [question('calculated', 'Sum'), '“calculated”'],
  [question('cloze', '{1:SA:=a} {1:SA:=b}'), 'several gaps'],
  [question('multichoice', 'Cut', YES_NO).replace(']]>', ''), 'malformed'],
  [question('multichoice', 'Cut', YES_NO).replace('</question>', ''), 'malformed'],
  [question('multichoice', 'Which', answer(100, '&lt;img src="a.png"&gt;') + YES_NO), 'options are images'],
])('a bad entry costs only itself: %#', async (bad, words) => {
  const reading = await read(
    quiz(question('multichoice', 'One', YES_NO), bad, question('multichoice', 'Two', YES_NO)),
  );
  expect(reading.questions.map(({ text }) => text)).toEqual(['One', 'Two']);
  expect(reading.skipped).toEqual([note(4, words)]);
});

test('keeps the image that is used, and none of 30 MB that are not', async () => {
  const padding = [1, 2].map((index) => embedded(`${index}.png`, Buffer.alloc(11_500_000))).join('');
  const html = 'See <img src="@@PLUGINFILE@@/a%20b.gif?time=1" alt="A cell">';
  const reading = await read(
    quiz(question('multichoice', html, YES_NO, padding + embedded('a b.gif', PICTURE))),
  );
  expect(reading.questions).toMatchObject([{ text: 'See', image: { bytes: PICTURE, alt: 'A cell' } }]);
});

test('skips a question whose image is past the limit', async () => {
  const big = embedded('a.png', Buffer.alloc(MAX_IMAGE_BYTES + 1));
  const reading = await read(
    quiz(question('multichoice', 'See <img src="@@PLUGINFILE@@/a.png">', YES_NO, big)),
  );
  expect(reading.skipped).toEqual([note(3, '10 MB')]);
});

test('expands no entity that the file defines', async () => {
  const doctype =
    '<!DOCTYPE quiz [<!ENTITY one "ha"><!ENTITY two "&one;&one;"><!ENTITY far SYSTEM "a.txt">]>';
  const reading = await read(
    `${doctype}<quiz>${question('shortanswer', 'Say', answer(100, '&two;&far;'))}</quiz>`,
  );
  expect(outline(reading)).toEqual(['TEXT Say [] &two;&far;']);
});
