import { expect, test } from '@jest/globals';
import { note, outline, read } from './reading.ts';

test.each([
  ['::Tema 2\\:::¿Capital de Perú?{=Lima~Quito}', 'SINGLE_CHOICE ¿Capital de Perú? [Lima|Quito] Lima'],
  ['Pick {=a ~b} // unit 2', 'SINGLE_CHOICE Pick [a|b] a'],
  ['Far? {\n=Yes #About ~5 km\n~No\n}', 'SINGLE_CHOICE Far? [Yes|No] Yes'],
  ['Sum {=4 #Yes ~5 #No}', 'SINGLE_CHOICE Sum [4|5] 4'],
  ['Pick{=a#<!-- nota --> ~b#<!-- nota -->}', 'SINGLE_CHOICE Pick [a|b] a'],
  ['Say{=a#<!-- nota --> =b#<!-- nota -->}', 'TEXT Say [] a|b'],
  ['Completa: 2+2=?{=4~5}', 'SINGLE_CHOICE Completa: 2+2=? [4|5] 4'],
  ['Water boils at 100&deg;C{=100&#176;C ~90°C}', 'SINGLE_CHOICE Water boils at 100°C [100°C|90°C] 100°C'],
  ['Is x < 5?{~007~1.50=3/4}', 'SINGLE_CHOICE Is x < 5? [007|1.50|3/4] 3/4'],
  ['Modulo?{=% sign ~%50%half}', 'SINGLE_CHOICE Modulo? [% sign|half] % sign'],
  ['Solve{\n~x = 1\n=x =2 # as 2 = 2\n}', 'SINGLE_CHOICE Solve [x = 1|x =2] x =2'],
  ['Solve{=x=1 ~x=2}', 'SINGLE_CHOICE Solve [x=1|x=2] x=1'],
  ['Primes{~%50%2 ~%50%3 ~%-100%4}', 'MULTIPLE_CHOICE Primes [2|3|4] 2|3'],
  ['Ice is {=cold ~hot} to touch.', 'SINGLE_CHOICE Ice is _____ to touch. [cold|hot] cold'],
  ['Ice is hot.{FALSE#No.#Yes.}', 'SINGLE_CHOICE Ice is hot. [True|False] False'],
  ['Pet?{=cat =%50%cow =%100%dog#Good}', 'TEXT Pet? [] cat|dog'],
  ['Newest?{~C =C# ~B#No}', 'SINGLE_CHOICE Newest? [C|C#|B] C#'],
  ['Pet?{cat}', 'TEXT Pet? [] cat'],
  ['Half? {#0,5:0,1~#No}.', 'NUMBER Half? [] 0,5'],
  [
    '\\(\\frac{1}{2} \\neq x^{T}\\)?{=\\(\\frac{2}{4}\\) ~\\{\\}}',
    'SINGLE_CHOICE \\(\\frac{1}{2} \\neq x^{T}\\)? [\\(\\frac{2}{4}\\)|{}] \\(\\frac{2}{4}\\)',
  ],
  [
    '[html]<p>H<sub>2</sub>O</p>{=<b>wet</b> ~a<b}',
    'SINGLE_CHOICE H<sub>2</sub>O [<strong>wet</strong>|a&lt;b] <strong>wet</strong>',
  ],
  ['[markdown]**Not** `a*b*c`{=x}', 'TEXT <strong>Not</strong> <code>a*b*c</code> [] x'],
  ['::Title::\n\nPick\n\n{\n=a\n\n// aside\n~b\n\n}', 'SINGLE_CHOICE Pick [a|b] a'],
])('%j', async (gift, expected) => {
  const reading = await read(gift);
  expect(outline(reading)).toEqual([expected]);
  expect(reading).toMatchObject({ format: 'gift', skipped: [], warnings: [] });
});

test('keeps categories, tolerances and general feedback', async () => {
  const { questions } = await read('$CATEGORY: $course$/top/Maths/Fácil\nPi?{#3.1..3.2 ####About 3.14}');
  expect(questions).toMatchObject([
    {
      line: 2,
      subject: 'Maths',
      level: 'EASY',
      rightAnswers: ['3.15'],
      tolerances: [0.05],
      explanation: 'About 3.14',
    },
  ]);
});

test.each([
  ['Pair{=a -> 1 =b -> 2}', 'Matching'],
  ['Discuss{}', 'Essay'],
  ['Just words', 'description'],
  ['A {=b} c {=d}', 'several gaps'],
  ['Open{=a ~b', '}'],
  ['None{~a ~b}', 'No answer'],
  ['Bare{a ~b}', 'must start'],
  ['When{#soon}', 'not a number'],
  ['Many{=0~1~2~3~4~5~6~7~8~9~10}', '10 options'],
])('%j between two good questions costs only itself', async (bad, words) => {
  const reading = await read(`One{T}\n\n// aside\n${bad}\n\nTwo{F}`);
  expect(reading.questions.map(({ text }) => text)).toEqual(['One', 'Two']);
  expect(reading.skipped).toEqual([note(4, words)]);
});

test('parts questions with no blank line between them', async () => {
  const { questions } = await read('One{T}\nTwo\n{=a ~b}\n::3::Three {=c}\nends here');
  expect(questions.map(({ line, text }) => `${line} ${text}`)).toEqual([
    '1 One',
    '2 Two',
    '4 Three _____\nends here',
  ]);
});

test('warns of a doubled option and of a draft, and takes several right options and wildcards as Moodle does', async () => {
  const reading = await read(
    'A{=a ~b ~b}\n\nB{=a =b ~c}\n\nC{=*cell*}\n\n<img src\\="https://example.org/a.png">D{T}',
  );
  expect(outline(reading).slice(0, 3)).toEqual([
    'SINGLE_CHOICE A [a|b] a',
    'SINGLE_CHOICE B [a|b|c] a|b',
    'TEXT C [] *cell*',
  ]);
  expect(reading.questions.slice(1, 3)).toMatchObject([{ anyOneRight: true }, { hasWildcards: true }]);
  expect(reading.questions[3]).toMatchObject({
    text: 'D',
    image: null,
    missingImage: 'https://example.org/a.png',
  });
  expect(reading.warnings).toEqual([note(1, '“b”'), note(7, 'draft')]);
});

test('with no braces, it is not taken for phrases', async () =>
  expect(await read('Red?\n~Venus\n=Mars\n\nSet?\n=a{1}\n~b')).toMatchObject({
    phrases: [],
    skipped: [note(1, 'in braces'), note(5, 'in braces')],
  }));
