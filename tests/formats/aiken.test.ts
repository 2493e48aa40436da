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
