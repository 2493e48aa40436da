import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { writeBank } from '../../api/formats/index.ts';
import { UnreadableFile } from '../../api/formats/shared/reading.ts';
import { tidyPhrase } from '../../rules/content/phrase.ts';
import { contentOf, questionFault } from '../../rules/questions/question.ts';
import { embedded, PICTURE, question, quiz, YES_NO } from './files.ts';
import { read } from './reading.ts';

const RUNS = { seed: 4, numRuns: 200 };
const PIECES = [
  ...'aZé7{}=~#:\\%*[]<>&"/$',
  ...['a b', 'a\nb', '::', '//', '->', '\\n', '%50%', '[html]', '&amp;', '&#65;', '<b>', '</b>', ']]>'],
  ...['####', '\\(', '\\)', '$$', 'T', '{1:SA:=a}', '</question>', '🧙'],
];
const text = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''));

test('a phrase file reads back what was written', () =>
  fc.assert(
    fc.asyncProperty(fc.array(text, { minLength: 1 }), async (texts) => {
      const phrases = texts.map((line) => ({
        text: tidyPhrase(`A ${line.replace(/[{\n\p{Emoji_Presentation}]/gu, '-')}`),
        level: 'HARD' as const,
        language: null,
        image: null,
      }));
      const { bytes } = await writeBank({ questions: [], phrases }, 'PHRASES');
      expect((await read(bytes, { fileName: 'frases_hard.txt' })).phrases).toMatchObject(phrases);
    }),
    RUNS,
  ));

test.each([
  ['GIFT', '$CATEGORY: a/b\n\n::t::[html]<b>Q</b>{=a#f ~%50%b ####g}\n\nN{#1..2}\n\n[markdown]*S* {=a =b} c'],
  ['Aiken', 'Q\nA) a\nB) b\nANSWER: A\n\nR\nA. a\nB. b\nANSWER: B'],
  [
    'Moodle XML',
    quiz(
      question('multichoice', '<img src="@@PLUGINFILE@@/a">Q', YES_NO, embedded('a', PICTURE)),
      question('cloze', 'A {1:NM:=1:2}'),
    ),
  ],
  ['Open Trivia DB', '{"results":[{"question":"Q","correct_answer":"a","incorrect_answers":["b"]}]}'],
])('damaged %s gives playable questions, reasons or a refusal', (_, sound) => {
  const edit = fc.tuple(
    fc.nat(sound.length),
    fc.nat(8),
    fc.constantFrom(...PIECES, '', '\n\n', '\0', '&#0;', '&#xD800;'),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 6 }), async (edits) => {
      const damaged = edits.reduce(
        (all, [at, cut, piece]) => all.slice(0, at) + piece + all.slice(at + cut),
        sound,
      );
      const reading = await read(damaged).catch((error: unknown) => {
        if (!(error instanceof UnreadableFile)) throw error;
      });
      for (const question of reading?.questions ?? [])
        expect(questionFault(contentOf(question))).toEqual(
          question.awaitsKey ? ['NO_RIGHT_ANSWER', 'rightAnswers'] : null,
        );
      for (const { line } of reading?.skipped ?? [])
        expect(line).toBeLessThanOrEqual(damaged.split('\n').length);
    }),
    RUNS,
  );
});
