import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UnreadableFile } from '../../api/formats/shared/reading.ts';
import { contentOf, lacksOnlyKey, questionFault } from '../../rules/questions/question.ts';
import { csv } from './files.ts';
import { read } from './reading.ts';

const oneOf = (words) => fc.constantFrom(...words.split('¦'));
const header = oneOf(
  'A¦B¦Correct¦Answer 1¦Answer 2¦Correct?¦%¦Wrong 1¦Kind¦Pregunta 1¦Pregunta 2¦Valor numérico¦V/F¦Formatted¦Word languages¦Paso 1¦Term¦',
);
const cell = oneOf(
  '¦¦a¦B¦*c¦1¦0¦100%¦2,5¦007¦v¦01-feb¦<b>x</b>¦<h1>¦A y B¦TEXT¦typing¦Match¦Cloze¦___ ___¦en → ca¦"¦Why?¦\t',
);
const sheet = fc
  .tuple(
    oneOf('Question¦Question¦Word'),
    fc.array(header, { maxLength: 6 }),
    fc.array(fc.array(cell, { maxLength: 6 })),
  )
  .map(([first, headers, rows]) =>
    csv([first, ...headers].join(';'), ...rows.map((row) => ['Q?', ...row].join(';'))),
  );

const aiken = fc
  .array(
    oneOf('¦Why?¦1. Who¦\tx = 1¦a.pop()¦A) a\nB) b¦A) a\nB) b\nANSWER: A¦C)¦ANSWER: B¦answer: int = 1¦<p>'),
    { size: 'medium' },
  )
  .map((lines) => csv(...lines));

test.each([
  ['sheet', sheet],
  ['Aiken file', aiken],
])('any %s gives sound questions and drafts on lines that it has, or a clear refusal', async (_, files) => {
  let questions = 0;
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const reading = await read(file).catch((error) => expect(error).toBeInstanceOf(UnreadableFile));
      for (const question of reading?.questions ?? []) {
        const fault = questionFault(contentOf(question));
        expect(question.awaitsKey ? lacksOnlyKey(fault) : fault === null).toBe(true);
        expect(question.line).toBeLessThanOrEqual(file.split('\n').length);
        questions++;
      }
    }),
    { seed: 12, numRuns: 300 },
  );
  expect(questions).toBeGreaterThan(100);
});
