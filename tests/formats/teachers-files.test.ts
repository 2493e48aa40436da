// Files as teachers keep them, each read without being told its format.
import { describe, expect, test } from '@jest/globals';
import { note, outline, read, rights } from './reading.ts';

describe('a written test', () => {
  test.each(['Solucions: I-C, II-A', 'SOLUCIONARI\nI-C  II-A', 'Answers\nI. c\nII. a', 'I) c; II) a'])(
    'has roman numerals, options side by side and the key %j',
    async (key) => {
      const reading = await read(
        `I. Capital de França\nA. Lió   B. Niça   C. París\nII. Capital del Perú\nA. Lima   B. Cusco   C. Puno\n\n${key}`,
      );
      expect(outline(reading)).toEqual([
        'SINGLE_CHOICE Capital de França [Lió|Niça|París] París',
        'SINGLE_CHOICE Capital del Perú [Lima|Cusco|Puno] Lima',
      ]);
    },
  );

  test('with two options a line is no word list', async () =>
    expect(
      outline(await read('Capital de França\na) Lió\tb) París\nCapital del Perú\na) Lima\tb) Puno')),
    ).toEqual([
      'SINGLE_CHOICE Capital de França [Lió|París] ',
      'SINGLE_CHOICE Capital del Perú [Lima|Puno] ',
    ]));

  test('has a line of the key for each part', async () => {
    const part = (name) => `Part ${name}\n1. One ${name}?\na) x\nb) y\n2. Two ${name}?\na) x\nb) y\n`;
    const reading = await read(`${part('A')}${part('B')}Answer key\nPart A: 1b, 2a\nPart B: 1a, 2b`);
    expect(rights(reading)).toEqual(['y', 'x', 'x', 'y']);
  });

  test('has a key that lacks a letter, which is not the last question’s two answers', async () => {
    const reading = await read(
      `${[1, 2, 3].map((n) => `${n}. Q${n}?\na) x\nb) y\nc) z\n`).join('')}Respuestas: b, a`,
    );
    expect(rights(reading)).toEqual(['', '', '']);
    expect(reading.warnings).toContainEqual(note(13, 'not known which answer is whose'));
  });

  test('whose picture is a Markdown link is a draft', async () =>
    expect((await read('1. Which is shown?\n![pet](pet.png)\na) cat *\nb) dog')).questions).toMatchObject([
      { missingImage: '![pet](pet.png)' },
    ]));

  test('in a Markdown table has no question in its rule', async () => {
    const reading = await read(
      '| Question | A | B | Answer |\n|:---|---|---|---|\n| Peru? | Quito | Lima | B |',
    );
    expect([rights(reading), reading.skipped]).toEqual([['Lima'], []]);
  });

  test('printed from a form does not offer its hint as an option', async () =>
    expect(outline(await read('1. Capital of Peru?\nMark only one oval.\nLima\nQuito\nBogotá'))).toEqual([
      'SINGLE_CHOICE Capital of Peru? [Lima|Quito|Bogotá] ',
    ]));

  test('is not keyed by a letter that is also another option', async () => {
    const vitamins = (labels) =>
      `1. In carrots?\n${labels[0]}) C\n${labels[1]}) A\nAnswer: A\n2. In milk?\n${labels[0]}) K\n${labels[1]}) D\nAnswer: B`;
    expect((await read(vitamins('ab'))).questions).toMatchObject([
      { text: 'In carrots?', awaitsKey: true },
      { text: 'In milk?', rightAnswers: ['D'] },
    ]);
    expect(rights(await read(vitamins('AB')))).toEqual(['C', 'D']);
  });
});

describe('a word list', () => {
  test.each(['\t', ';'])('of sentences with commas is parted by its %j', async (separator) => {
    const file = 'Yes, please|Sí, por favor\nGood morning, sir|Buenos días, señor\nNo, thanks|No, gracias';
    const { questions } = await read(file.replaceAll('|', separator));
    expect(questions.map(({ text, rightAnswers }) => [text, rightAnswers[0]].join('|')).join('\n')).toBe(
      file,
    );
  });

  test.each(['País;Capital', 'Mot;Traduction', 'Singular;Plural'])('is headed by %s', async (header) =>
    expect(rights(await read(`${header}\nuno;one\ndos;two\ntres;three`))).toEqual(['one', 'two', 'three']),
  );
});

test('a formula’s error is no answer, unless it is what is asked about', async () => {
  const reading = await read(
    'Question,A,B,Correct\nSuffix?,#NAME?,ly,A\nSum?,#¡VALOR!,4,B\nWhich error does =1/0 give?,#DIV/0!,#REF!,A',
  );
  expect(rights(reading)).toEqual(['#DIV/0!']);
  expect(reading.skipped).toEqual([note(2, '#NAME?'), note(3, '#¡VALOR!')]);
});

describe('a table of figures', () => {
  test.each([
    'Pregunta;Respuesta\n2+2;4\n3+3;6\n5+5;10\nTotal;20',
    'Planet\tMoons\nEarth\t4\nMars\t6\nPluto\t10\nTOTAL:\t20',
    'Question,A,B,Correct,Points\nOne?,4,5,A,1\nTwo?,5,6,B,1\nThree?,10,9,A,1\nTotal,,,,3',
  ])('asks neither its header nor its total: %j', async (file) => {
    const reading = await read(file);
    expect(rights(reading)).toEqual(['4', '6', '10']);
    expect(reading.skipped).toEqual([note(5, 'total of the others')]);
  });

  test('in two languages has its thousands read by each question’s words', async () => {
    const file =
      'Pregunta;Resposta\nQuants grams fa un quilo i quart?;1.250\nHow many metres are in 3 km?;3,000';
    for (const reasonsIn of ['ca', 'en'])
      expect(rights(await read(file, { reasonsIn }))).toEqual(['1250', '3000']);
  });

  test('is not a list that ends in the word "sum"', async () =>
    expect(rights(await read('cat\tgato\ndog\tperro\nsum\tsuma'))).toEqual(['gato', 'perro', 'suma']));

  test('has numbers with units, as a spreadsheet shows percentages and money', async () =>
    expect(
      (await read('Question;Answer\nA quarter?;25%\nPrice?;3,50 €\nRuler?;30 cm\nFilm?;3D')).questions,
    ).toMatchObject([
      { kind: 'NUMBER', rightAnswers: ['25'], unit: '%' },
      { kind: 'NUMBER', rightAnswers: ['3,50'], unit: '€' },
      { kind: 'NUMBER', rightAnswers: ['30'], unit: 'cm' },
      { kind: 'TEXT', rightAnswers: ['3D'] },
    ]));
});

test('options that would be one if read as HTML are about HTML', async () =>
  expect(
    outline(
      await read('question,correct,wrong1\nWhat does <p>Hi</p> show?,Hi,<p>Hi</p>\nWhat is &amp;?,&,&amp;'),
    ),
  ).toEqual([
    'SINGLE_CHOICE What does <p>Hi</p> show? [Hi|<p>Hi</p>] Hi',
    'SINGLE_CHOICE What is &amp;? [&|&amp;] &',
  ]));

describe('the first line of a GIFT file', () => {
  const below = '\n\n::One:: Year? {#1492}';

  test.each(['Examen de historia, tema 3', 'UNIT 4 TEST', 'Qüestionari: els romans'])(
    '%s is its title',
    async (title) =>
      expect(await read(title + below)).toMatchObject({
        title,
        questions: [{ passage: null }],
        warnings: [],
      }),
  );

  test.each(['Columbus sailed west', 'The test lasted a year.'])('%s is a passage', async (passage) =>
    expect((await read(passage + below)).questions).toMatchObject([{ passage }]),
  );
});
