import { expect, test } from '@jest/globals';
import { note, outline, read } from './reading.ts';

test('reads it as people type it', async () => {
  const reading = await read(
    'E. coli is a\nA.virus\nB.bacterium\nANSWER: B\nTwo\nlines <p>\n\na) x\nb) long\nwrapped\nc) z\n\nRespuesta: a y c',
  );
  expect(outline(reading)).toEqual([
    'SINGLE_CHOICE E. coli is a [virus|bacterium] bacterium',
    'MULTIPLE_CHOICE Two\nlines <p> [x|long wrapped|z] x|z',
  ]);
  expect(reading).toMatchObject({ format: 'aiken', skipped: [] });
});

test('lists each broken entry at its first line', async () => {
  const reading = await read(
    'Lone\nA) a\nANSWER: A\nOpen\nA) a\nB) b\nGood\nA) a\nB) b\nANSWER: A\nFar\nA) a\nB) b\nANSWER: D',
  );
  expect(outline(reading)).toEqual(['SINGLE_CHOICE Good [a|b] a']);
  expect(reading.skipped).toEqual([note(1, '2 to 10'), note(4, 'ANSWER'), note(11, '“D”')]);
});

const poets = 'Who?\nA) Lorca\nB) Alberti\nC) A. Machado\n';

test.each([
  ['RESPUESTA: A. Machado', 'A. Machado'],
  ['Correcta: B) Alberti', 'Alberti'],
  ['ANSWER: B) as seen in class', 'Alberti'],
])('%s', async (line, right) =>
  expect((await read(poets + line)).questions).toMatchObject([{ rightAnswers: [right] }]),
);

test.each(['A) Alberti', 'A) Lorca, B) Alberti'])('%s is not taken for A', async (words) =>
  expect(await read(`${poets}ANSWER: ${words}`)).toMatchObject({
    questions: [],
    skipped: [note(1, words)],
  }),
);

test('options side by side', async () =>
  expect(outline(await read('Red?\nA) Venus  B) Mars\nC) Earth  D) Io (or E) too\nANSWER: B'))).toEqual([
    'SINGLE_CHOICE Red? [Venus|Mars|Earth|Io (or E) too] Mars',
  ]));

test.each([
  'What is printed?\ndef f():\n\treturn 1\n\n\nprint(f())',
  'Look at this code\n\nx = 1\n\nprint(x)\n\nWhat is printed?',
  'import math\n\nprint(math.pi)',
  'What is a?\na = []\n\na.append(1)\nb.sort()\nanswer: int = 5\nprint(a)',
  'What does it return?\n\nint f() {\n    int a;\n\n    return 0;\n}',
  'Bees make honey.\n\nWhat do they make?',
])('%j is one whole question', async (text) => {
  const reading = await read(`Good?\nA) a\nB) b\nANSWER: A\n\n${text}\n\nA) 1\nB) 2\nANSWER: B`);
  expect(reading).toMatchObject({ questions: [{ text: 'Good?' }, { text, line: 6 }], skipped: [] });
});

test.each([
  ['Unit 3 test', 'Who?'],
  ['Why is it so?', 'Who?'],
  ['Choose one answer.', '1. Who?'],
])('%j is no part of %j', async (above, text) => {
  const { questions } = await read(`${above}\n\n${text}\nA) a\nB) b\nANSWER: A`);
  expect(questions).toMatchObject([{ text: expect.stringMatching(/^(1\. )?Who\?$/) }]);
});

test('an option may be code too', async () =>
  expect((await read('Which?\nA) if x:\n\ty()\n\n\tz()\nB) pass\nANSWER: A')).questions).toMatchObject([
    { options: ['if x:\n\ty()\n\n\tz()', 'pass'] },
  ]));

test('an option that names others keeps their order', async () =>
  expect((await read('Pets?\nA) cat\nB) dog\nC) Només A i B\nANSWER: C')).questions).toMatchObject([
    { keepsOrder: true },
  ]));
