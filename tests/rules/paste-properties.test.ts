import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readPaste } from '../../rules/paste/index.ts';
import { accepts } from '../../rules/questions/kinds/text.ts';
import { contentOf, questionFault } from '../../rules/questions/question.ts';
import { seededRandom } from '../support/seeded.ts';
import { choiceTest, trueOrFalseTest, typedTest, wordList } from './written-tests.ts';

const OPTIONS = { usualLanguage: 'en', language: 'en' };
const seeds = (count) => Array.from({ length: count }, (_, seed) => seededRandom(seed + 1));

test.each([
  ['choices', choiceTest, 600],
  ['questions and answers', typedTest, 200],
  ['true or false', trueOrFalseTest, 150],
])('%s are read as they were written', (_, write, count) => {
  for (const { text, title, questions } of seeds(count).map(write)) {
    const paste = readPaste(text, OPTIONS);
    expect({
      text,
      title: paste.title,
      questions: paste.questions.map(({ question }) => question),
    }).toMatchObject({ text, title, questions });
  }
});

test('word lists are read as they were written, and no spare is right', () => {
  for (const { text, title, header, pairs } of seeds(300).map(wordList)) {
    const paste = readPaste(text, OPTIONS);
    const questions = paste.questions.map(({ question }) => question);
    expect({
      text,
      title: paste.title,
      header: paste.wordList?.header,
      pairs: questions.map((question) => [question.text, question.rightAnswers[0]]),
      spares: questions.map(
        ({ spares, rightAnswers }) => spares.filter((spare) => !accepts({ rightAnswers }, spare)).length,
      ),
    }).toEqual({ text, title, header, pairs, spares: pairs.map(() => 3) });
  }
});

const PIECES = [
  '',
  '\n',
  '\n\n',
  '\t',
  '  ',
  '*',
  '**',
  '✓',
  'a) ',
  '1. ',
  '?',
  '___',
  '"',
  '(',
  '```\n',
  '\\(',
  '$',
  '{b}',
  '{/b}',
  '\0',
  '\ud83d',
  '\ufffc',
  '\nAnswers\n',
  '\nAnswer: ',
  '#separator:',
  '[[1]]',
  '1/0',
  ' - ',
];

test('a damaged text gives questions that the bank takes, and notes on its own lines', () => {
  const writer = fc.constantFrom(choiceTest, typedTest, trueOrFalseTest, wordList);
  const edits = fc.array(fc.tuple(fc.nat(600), fc.nat(12), fc.constantFrom(...PIECES)), { maxLength: 12 });
  const readAs = fc.constantFrom(undefined, undefined, 'QUESTIONS' as const, 'WORD_LIST' as const);
  fc.assert(
    fc.property(writer, fc.nat(), edits, readAs, (write, seed, changes, readAs) => {
      const sound: string = write(seededRandom(seed)).text;
      const text = changes.reduce(
        (all, [at, cut, piece]) => all.slice(0, at) + piece + all.slice(at + cut),
        sound,
      );
      const { questions, notes } = readPaste(text, {
        usualLanguage: 'ca',
        readAs,
        wordList: { direction: 'BOTH' },
      });
      expect(questions.map(({ question }) => questionFault(contentOf(question))?.[0])).toEqual(
        questions.map(({ awaitsKey }) => (awaitsKey ? 'NO_RIGHT_ANSWER' : undefined)),
      );
      const lines = text.split(/\r\r?\n|[\r\n]/).length;
      expect([...questions, ...notes].filter(({ line }) => line < 1 || line > lines)).toEqual([]);
    }),
    { seed: 12, numRuns: 800 },
  );
});
