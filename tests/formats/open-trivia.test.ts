import { expect, test } from '@jest/globals';
import { outline, read } from './reading.ts';

test.each([
  ['entities', (text) => text.replace('&', '&amp;')],
  ['urlLegacy', (text) => encodeURIComponent(text).replaceAll('%20', '+')],
  ['url3986', encodeURIComponent],
  ['base64', (text) => Buffer.from(text).toString('base64')],
])('reads the encoding %s', async (_, encode) => {
  const entry = (question, right, wrong) => ({
    type: encode('multiple'),
    category: encode('Science & Nature'),
    question: encode(question),
    correct_answer: encode(right),
    incorrect_answers: [encode(wrong)],
  });
  const results = [
    entry('Who made C++?', 'Bjarne S', 'é 100%'),
    entry('Pick one', 'A+', 'B 1'),
    entry('2+2=', '4', '2+1'),
  ];
  const reading = await read(JSON.stringify({ results }));
  expect(outline(reading)).toEqual([
    'SINGLE_CHOICE Who made C++? [Bjarne S|é 100%] Bjarne S',
    'SINGLE_CHOICE Pick one [A+|B 1] A+',
    'SINGLE_CHOICE 2+2= [4|2+1] 4',
  ]);
  expect(reading.questions[0].subject).toBe('Science & Nature');
});
