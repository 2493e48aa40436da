import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { note, outline, read, rights } from './reading.ts';

const TEST =
  'Capitals d’Amèrica\n\n1. Quina és la del Perú?\na) Quito\nb) Lima\n\n2. I la de Xile?\na) Santiago\nb) Bogotà\n';

test.each(['utf-8', 'utf-16', 'windows-1252'])(
  'a test saved in %s, with its key at the end',
  async (encoding) => {
    const reading = await read(iconv.encode(`${TEST}\nSolucions: 1b, 2a`.replaceAll('\n', '\r\n'), encoding));
    expect(outline(reading)).toEqual([
      'SINGLE_CHOICE Quina és la del Perú? [Quito|Lima] Lima',
      'SINGLE_CHOICE I la de Xile? [Santiago|Bogotà] Santiago',
    ]);
    expect(reading).toMatchObject({
      format: 'paste',
      title: 'Capitals d’Amèrica',
      skipped: [],
      warnings: [],
    });
  },
);

test('with no key, its questions are drafts', async () =>
  expect(await read(TEST)).toMatchObject({
    questions: [
      { line: 3, awaitsKey: true },
      { line: 7, awaitsKey: true },
    ],
    warnings: [note(3, 'draft'), note(7, 'draft')],
  }));

test('a test with tabs, or with a table for its key, is no sheet', async () => {
  const tabbed = '1.\tPeru?\na)\tQuito\tb)\tLima\n2.\tChile?\na)\tSantiago\tb)\tRio\n';
  expect(rights(await read(`${tabbed}\nQuestion\tAnswer\n1\tb\n2\ta`))).toEqual(['Lima', 'Santiago']);
});

test('a list of definitions goes left to right', async () => {
  const reading = await read(
    'Cell---the smallest unit of life, and of us\nGene ---a stretch of DNA, which codes a protein',
  );
  expect(reading.questions).toMatchObject([
    {
      kind: 'TEXT',
      text: 'Cell',
      rightAnswers: ['the smallest unit of life, and of us'],
      spares: [expect.stringContaining('DNA')],
    },
    { kind: 'TEXT', text: 'Gene' },
  ]);
});

test('Aiken stays Aiken, but a numbered test loses its numbers', async () => {
  expect((await read('Peru?\nA) Quito\nB) Lima\nANSWER: B')).format).toBe('aiken');
  expect(outline(await read('1. Peru?\nA) Quito\nB) Lima\nANSWER: B'))).toEqual([
    'SINGLE_CHOICE Peru? [Quito|Lima] Lima',
  ]);
});

test('a test that is half Aiken keeps its other questions', async () => {
  const reading = await read(
    'Peru?\nA) Quito\nB) Lima\nANSWER: B\n\nChile?\nA) Santiago *\nB) Rio\n\nCuba?\nA) Havana\nB) Rio\n\nLegs of a dog?  4',
  );
  expect(rights(reading)).toEqual(['Lima', 'Santiago', '', '4']);
  expect(reading.skipped).toEqual([]);
});

test('braces in a test’s question do not make it GIFT', async () =>
  expect(
    rights(await read('1. How many items? {1, 2}\na) Two *\nb) One\n\n2. And here?\na) None *\nb) One')),
  ).toEqual(['Two', 'None']));

test('only a file’s name or the person makes phrases', async () => {
  const prose = 'Slowly, it woke.\nThen, it flew.';
  await expect(read(prose)).rejects.toThrow('import them as phrases');
  expect((await read(prose, { readAs: 'PHRASES' })).phrases).toHaveLength(2);
  expect((await read('dog - gos\ncat - gat', { fileName: 'frases_facil.txt' })).phrases).toHaveLength(2);
  expect(rights(await read('dog - gos\ncat - gat', { fileName: 'frases.txt', readAs: 'WORD_LIST' }))).toEqual(
    ['gos', 'gat'],
  );
});
