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
  ['Modulo?{=% sign ~%-50%half}', 'SINGLE_CHOICE Modulo? [% sign|half] % sign'],
  ['Solve{\n~x = 1\n=x =2 # as 2 = 2\n}', 'SINGLE_CHOICE Solve [x = 1|x =2] x =2'],
  ['Solve{=x=1 ~x=2}', 'SINGLE_CHOICE Solve [x=1|x=2] x=1'],
  ['Primes{~%50%2 ~%50%3 ~%-100%4}', 'MULTIPLE_CHOICE Primes [2|3|4] 2|3'],
  ['Ice is {=cold ~hot} to touch.', 'SINGLE_CHOICE Ice is _____ to touch. [cold|hot] cold'],
  ['Ice is hot.{FALSE#No.#Yes.}', 'SINGLE_CHOICE Ice is hot. [True|False] False'],
  ['Pet?{=cat =%0%cow =%100%dog#Good}', 'TEXT Pet? [] cat|dog'],
  ['Newest?{~C =C# ~B#No}', 'SINGLE_CHOICE Newest? [C|C#|B] C#'],
  ['My team {~=is~=are} winning.', 'SINGLE_CHOICE My team _____ winning. [is|are] is|are'],
  ['We {~=are~is} late.', 'SINGLE_CHOICE We _____ late. [are|is] are'],
  ['Solve{\n~x=1\n~=x=2\n}', 'SINGLE_CHOICE Solve [x=1|x=2] x=2'],
  ['Member?{%100%p->x}', 'TEXT Member? [] p->x'],
  ['Member?{=%100%p-&gt;x =%100%q-&gt;x}', 'TEXT Member? [] p->x|q->x'],
  ['Less than, in HTML?{=&lt;}', 'TEXT Less than, in HTML? [] &lt;'],
  ['Sort{>0 ALL VERTICAL\negg\nchick\nhen\n}', 'ORDER Sort [] egg|chick|hen'],
  ['Sign?{>5}', 'TEXT Sign? [] >5'],
  ['for (;;) { x = {=1}; }', 'TEXT for (;;) { x = _____; } [] 1'],
  ['int f() { return ~0; } gives {=-1}', 'TEXT int f() { return ~0; } gives [] -1'],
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
  ['Pair{=a -> 1 =b -> 2 =c}', 'arrow'],
  ['Discuss{}', 'Essay'],
  ['Who lost the answers?', 'description'],
  ['Pick =a ~b', 'in braces'],
  ['Say\n=a\n=b', 'in braces'],
  ['Say =a}', 'in braces'],
  ['A {=b} c {=d -> 1 =e -> 2}', 'cannot hold pairs'],
  ['Any{#*}', 'any number'],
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

test('reads pairs, with their spares, signs and repeats', async () => {
  const { questions } = await read(
    'Pair{\n=C# -> x = 1\n=[html]<b>F</b>->x = 1\n= -> y\n}\n\nOr{=a->1 = b -> 2}',
  );
  expect(questions).toMatchObject([
    {
      kind: 'MATCH',
      pairs: [
        { left: 'C#', right: 'x = 1' },
        { left: '<strong>F</strong>', right: 'x = 1' },
      ],
      spares: ['y'],
    },
    { pairs: [{ right: '1' }, { left: 'b', right: '2' }] },
  ]);
});

test.each(['→', '-&gt;', '–>', '\uf0e0'])('an arrow that an editor made into %s still pairs', async (arrow) =>
  expect((await read(`Pair{=a ${arrow} 1 =b ${arrow} 2}`)).questions[0].pairs).toEqual([
    { left: 'a', right: '1' },
    { left: 'b', right: '2' },
  ]),
);

test('several braces are gaps, each of its own kind', async () => {
  const { questions } = await read('Ice is {=cold ~hot}, melts at {#0:0.5} into {=water ####Try it.} {T}.');
  expect(questions).toMatchObject([
    {
      kind: 'GAPS',
      text: 'Ice is [[1]], melts at [[2]] into [[3]] [[4]].',
      explanation: 'Try it.',
      gaps: [
        { kind: 'LIST', options: ['cold', 'hot'], rightAnswers: ['cold'] },
        { kind: 'NUMBER', rightAnswers: ['0'], tolerances: [0.5] },
        { kind: 'TEXT', rightAnswers: ['water'] },
        { kind: 'LIST', rightAnswers: ['True'] },
      ],
    },
  ]);
});

test.each([
  ['The Roman numeral for five is this. {V}', {}, 'TEXT V'],
  ['Write the symbol of the volt. {V}', { reasonsIn: 'es' }, 'TEXT V'],
  ['Five, as a Roman wrote it {V}', { language: 'en', reasonsIn: 'ca' }, 'TEXT V'],
  ['Translate the word for true to Spanish. {verdadero}', {}, 'TEXT verdadero'],
  ['Which letter starts fish? {f}', {}, 'TEXT f'],
  ['¿Cómo se escribe 5 en números romanos? {V}', { language: 'es' }, 'TEXT V'],
  ['Los peces respiran por las branquias. {V}', {}, 'SINGLE_CHOICE True'],
  ['¿Es el Sol una estrella? {v}', { language: 'es' }, 'SINGLE_CHOICE Verdadero'],
  ['Dos > u {V}\n\nU > dos {F}', {}, 'SINGLE_CHOICE True'],
  ['El gel crema. {fals}', { language: 'ca' }, 'SINGLE_CHOICE Fals'],
  ['Which is it? Ice is cold. {true}', {}, 'SINGLE_CHOICE True'],
])('%j with %j is a %s', async (gift, options, expected) => {
  const [{ kind, rightAnswers }] = (await read(gift, options)).questions;
  expect(`${kind} ${rightAnswers[0]}`).toBe(expected);
});

test.each([
  ['[html]Output?<pre>x \\= 1\n\n\n// twice\n\tprint(x)</pre>', /x = 1(<br>){2,3}\/\/ twice<br>\tprint\(x\)/],
  ['[markdown]Output?\n```\nstart\n\n\tstop\n```', /start<br><br>\tstop/],
  ['Output?\ndef f():\n\treturn 1\n\nprint(f())', /def f\(\):\n\treturn 1\n\nprint/],
  ['Output?\nint f() {\n\n\treturn 1;\n\n}\n\nputs(f());', /\{\n\n\treturn 1;\n\n\}\n\nputs/],
  ['Output?\n\nx = 1\n\nprint(x)', /^Output\?\n\nx = 1\n\nprint/],
])('a blank line in code parts nothing: %j', async (stem, text) => {
  for (const title of ['', '::Code::']) {
    const reading = await read(`One{T}\n\n${title}${stem}\n{=1 ~2}\n\nTwo{F}`);
    expect(reading).toMatchObject({
      questions: [
        { text: 'One' },
        { line: 3, text: expect.stringMatching(text), rightAnswers: ['1'] },
        { passage: null },
      ],
      skipped: [],
      warnings: [],
    });
  }
});

test('the lines under an instruction are its gaps', async () =>
  expect((await read('Complete:\nI {=am}\nYou {=are}\n\nNext{T}')).questions).toMatchObject([
    { text: 'Complete:\nI [[1]]\nYou [[2]]' },
    { text: 'Next' },
  ]));

test.each([
  ['x = 3\n\nTwice x?{#6}\n\nThrice x?{#9}', 'x = 3'],
  ['[html]Read\nit all;\n\n[html]a?{T}\n\n[html]b?{T}', 'Read it all;'],
])('a passage that looks like code stays a passage: %j', async (gift, passage) =>
  expect((await read(gift)).questions).toMatchObject([{ passage }, { passage }]),
);

test('tags that are talked about join no questions', async () =>
  expect((await read('Does <pre> open? {T}\n\nDoes </pre> open? {F}')).questions).toHaveLength(2));

test('a description is the passage of the questions after it, in its category', async () => {
  const reading = await read(
    [
      ...['Before{T}', '::Text::Nora has a cat.', 'It is grey.', 'Pet?{=cat}', 'Essay{}', 'Grey?{T}'],
      ...['Tom has a dog.', 'Pet?{=dog}', '$CATEGORY: Other', 'After{T}', 'The end.'],
    ].join('\n\n'),
  );
  const nora = 'Nora has a cat.<br><br>It is grey.';
  expect(reading.questions.map(({ passage }) => passage)).toEqual([null, nora, nora, 'Tom has a dog.', null]);
  expect(reading.warnings).toEqual([
    note(3, '“Nora has a cat.” is shown as the passage of the 2 questions on lines 7 to 11'),
    note(5, 'It is grey.'),
    note(13, 'the question on line 15'),
  ]);
  expect(reading.skipped).toEqual([note(9, 'Essay'), note(21, 'description')]);
});

test('keeps one language of a question in several', async () => {
  const both = (ca, es) => `\\{mlang ca\\}${ca}\\{mlang\\}\\{mlang es\\}${es}\\{mlang\\}`;
  const reading = await read(`${both('Borda', 'Ladra')} {=${both('gos', 'perro')}}`, { language: 'es' });
  expect(reading.questions).toMatchObject([{ text: 'Ladra', rightAnswers: ['perro'], language: 'es' }]);
});
