import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { contentOf, judge, kindOf } from '../../rules/questions/question.ts';
import { answer, question, quiz } from './files.ts';
import { note, read } from './reading.ts';

const accepted = (asked, typed) =>
  typed.filter((text) => judge(contentOf(asked), [{ text }]).verdict === 'RIGHT');

test.each([
  ['{=%0%unsigned int =*int}', ['int', 'long int'], ['unsigned int', 'Unsigned INT']],
  ['{=%0%*not* =*living*}', ['a living thing'], ['not living']],
  ['{=*() =%0%v.* =*)}', ['v.size()', 'f(x)'], ['v.at(1)']],
  ['{=%50%local* =local variable =scope}', ['scope'], ['local variable']],
  ['{=loop =%0%loop*}', ['loop', 'Loop.'], ['loops']],
  ['{=¿Qué tal? =%50%Qué tal}', ['¿qué tal?'], ['Qué tal', 'Qué tal?']],
  ['{=*?}', ['Why?'], ['Because']],
  ['{=a ≠ b* =c}', ['a ≠ b', 'a ≠ bc'], ['a']],
  ['{#=%0%11 =10:2}', ['8', '10', '10.99', '11.01', '12'], ['11', '7.99', '12.01']],
  ['{#=%50%1..3 =2:0.5 =7}', ['7'], ['2', '1']],
  ['{#=5:1 =%0%5.5 ~#No}', ['5.5'], ['7']],
])('%s is marked by the first answer that fits', async (braces, right, wrong) => {
  const [asked] = (await read(`Say ${braces}`)).questions;
  expect(accepted(asked, [...right, ...wrong])).toEqual(right);
});

test('any list of wildcards is marked by the first that fits', () => {
  const spelled = (...letters) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 4 });
  const answers = fc.array(fc.tuple(fc.constantFrom(0, 100), spelled(...'aAb*')), {
    minLength: 1,
    maxLength: 5,
  });
  return fc.assert(
    fc.asyncProperty(
      answers,
      fc.boolean(),
      fc.array(spelled(...'aAb'), { minLength: 9 }),
      async (all, usecase, typed) => {
        const written = all.map(([weight, text]) => answer(weight, text)).join('');
        const [asked] = (
          await read(quiz(question('shortanswer', 'Say', `<usecase>${+usecase}</usecase>${written}`)))
        ).questions;
        const fits = (key, text) =>
          new RegExp(`^${key.replaceAll('*', '.*')}$`, usecase ? '' : 'i').test(text);
        const right = typed.filter((text) => all.find(([, key]) => fits(key, text))?.[0] === 100);
        expect(asked ? accepted(asked, typed) : []).toEqual(right);
      },
    ),
    { seed: 12, numRuns: 300 },
  );
});

test('a pupil is shown a right answer without its exceptions', async () => {
  const content = contentOf((await read('Say {=%0%unsigned int =*int}')).questions[0]);
  expect(kindOf(content).mark(content, [])[0].right).toEqual([{ text: '…int' }]);
});

test.each([
  ['{=a ~%50%b ~c}', '“b” earns part'],
  ['{=a =%75%b}', '“b” earns part'],
  ['{#=1822 =%50%1822:2}', 'earns part'],
  ['{=%0%a* =ab =c}', '“ab” is never accepted'],
  ['{#=%0%11 =10:2}', 'within its margin'],
  ['{=AT&amp;T}', 'typed just so'],
])('%s is warned of', async (braces, words) =>
  expect((await read(`Say ${braces}`)).warnings).toEqual([note(1, words)]),
);

const units = (...all) =>
  `<units>${all.map(([name, times]) => `<unit><multiplier>${times}</multiplier><unit_name>${name}</unit_name></unit>`).join('')}</units>`;

test.each([
  [
    units(['cm', 100], ['m', 1]),
    { unit: 'm', rightAnswers: ['1.5'], tolerances: [0.1] },
    ['also takes “cm”'],
  ],
  [units(['cm', 100]), { unit: 'cm', rightAnswers: ['150'], tolerances: [10] }, []],
  [`${units(['m', 1])}<unitgradingtype>1</unitgradingtype>`, { unit: 'm' }, ['marks the unit']],
  [`${units(['cm', 100])}<showunits>3</showunits>`, { rightAnswers: ['1.5'] }, []],
])('a number keeps its unit: %#', async (rest, expected, warnings) => {
  const reading = await read(
    quiz(question('numerical', 'Long?', answer(100, '1.5', '<tolerance>0.1</tolerance>') + rest)),
  );
  expect(reading).toMatchObject({ questions: [expected], warnings: warnings.map((words) => note(3, words)) });
});

test('in a single choice, any one of two at 100% is right', async () => {
  const options = `<single>true</single>${answer(100, 'a')}${answer(100, 'b')}${answer(0, 'c')}`;
  const [asked] = (await read(quiz(question('multichoice', 'Pick', options)))).questions;
  expect(accepted(asked, ['a', 'b', 'c'])).toEqual(['a', 'b']);
});

test.each([
  [
    'moodle-xml',
    quiz(
      question('description', 'Read'),
      question('cloze', 'A {1:MR:=a~b} \\({1:NM:1~=1:2}\\) {1:SA:a~=*a}'),
    ),
  ],
  [
    'moodle-xml',
    quiz(
      question('ddwtos', '[[1]] [[2]]', '<dragbox><text>a</text></dragbox><dragbox><text>b</text></dragbox>'),
    ),
  ],
  ['gift', 'Text.\n\nP{=a -> 1 =b -> 2 = -> 3}\n\n<pre>f() {\n\n{=a~=b} {#=%0%1 =1:2}}</pre>\n\nO{>0\na\nb}'],
])('damaged %s with gaps and pairs shows no stand-in and fails on nothing: %#', (format, whole) => {
  const pieces = [
    ...'{}=~#*:%$\\',
    '->',
    '[[1]]',
    '[[0]]',
    '\n\n',
    '<pre>',
    '```',
    '\\(',
    '{1:MC:',
    '\ufde00\ufde1',
    '',
  ];
  const from = format === 'gift' ? 0 : whole.indexOf('<questiontext');
  const edit = fc.tuple(fc.integer({ min: from, max: whole.length }), fc.nat(4), fc.constantFrom(...pieces));
  return fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 5 }), async (edits) => {
      const damaged = edits.reduce(
        (all, [at, cut, piece]) => all.slice(0, at) + piece + all.slice(at + cut),
        whole,
      );
      const { questions, skipped } = await read(format === 'gift' ? `$CATEGORY: a\n${damaged}` : damaged);
      expect(questions.length + skipped.length).toBeGreaterThan(0);
      for (const { kind, text } of questions)
        if (kind === 'GAPS') expect(text).not.toMatch(/\ufde0\d+\ufde1/);
    }),
    { seed: 12, numRuns: 300 },
  );
});
