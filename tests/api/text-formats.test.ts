import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromHtml, fromTyped } from '../../api/features/import/entries/rich-text.ts';
import { readBank } from '../../api/features/import/read-bank.ts';
import {
  MAX_ENTRIES,
  MAX_FILE_BYTES,
  MAX_IMAGE_BYTES,
  UnreadableFile,
} from '../../api/features/import/reading.ts';
import type { BankQuestion, Reading } from '../../api/features/import/reading.ts';
import { writeGift } from '../../api/features/import/text/write-gift.ts';
import { writeMoodleXml } from '../../api/features/import/text/write-moodle-xml.ts';
import { writePhrases } from '../../api/features/import/text/write-phrases.ts';
import { tidyPhrase } from '../../rules/content/phrase.ts';
import { LEVELS } from '../../rules/level.ts';
import { escapeText } from '../../rules/questions/formatting.ts';
import { isChoice, QUESTION_KINDS, questionFault } from '../../rules/questions/question.ts';

const read = (file: string | Buffer, fileName = 'bank.txt'): Promise<Reading> =>
  readBank(Buffer.from(file), { fileName, reasonsIn: 'en' });

/** Each question on a line: its kind, its text, its options and its right answers. */
const outline = ({ questions }: Reading): string[] =>
  questions.map(
    ({ kind, text, options, rightAnswers }) =>
      `${kind} ${text} [${options.join('|')}] ${rightAnswers.join('|')}`,
  );

const note = (line: number, words: string): unknown => ({ line, reason: expect.stringContaining(words) });

const quiz = (...questions: string[]): string =>
  `<?xml version="1.0"?>\n<quiz>\n${questions.join('\n')}\n</quiz>`;
const answer = (fraction: number, text: string, rest = ''): string =>
  `<answer fraction="${fraction}"><text>${text}</text>${rest}</answer>`;
const question = (type: string, html: string, rest = '', files = ''): string =>
  `<question type="${type}"><questiontext format="html"><text><![CDATA[${html}]]></text>${files}</questiontext>${rest}</question>`;
const file = (name: string, bytes: Buffer): string =>
  `<file name="${name}" path="/" encoding="base64">${bytes.toString('base64')}</file>`;
const YES_NO = answer(100, 'yes') + answer(-33.3, 'no');
const PICTURE = Buffer.from('GIF89a picture');

describe('files written by hand', () => {
  const poets = 'Who?\nA) Lorca\nB) Alberti\nC) A. Machado\n';

  test.each([
    ['RESPUESTA: A. Machado', 'A. Machado'],
    ['Correcta: B) Alberti', 'Alberti'],
    ['ANSWER: B) as seen in class', 'Alberti'],
  ])('Aiken: %s', async (line, right) =>
    expect((await read(poets + line)).questions).toMatchObject([{ rightAnswers: [right] }]),
  );

  test.each(['A) Alberti', 'A) Lorca, B) Alberti'])('Aiken: %s is not taken for A', async (words) =>
    expect(await read(`${poets}ANSWER: ${words}`)).toMatchObject({
      questions: [],
      skipped: [note(1, words)],
    }),
  );

  test('Aiken: options side by side', async () =>
    expect(outline(await read('Red?\nA) Venus  B) Mars\nC) Earth  D) Io (or E) too\nANSWER: B'))).toEqual([
      'SINGLE_CHOICE Red? [Venus|Mars|Earth|Io (or E) too] Mars',
    ]));

  test('GIFT with no braces is not taken for phrases', async () =>
    expect(await read('Red?\n~Venus\n=Mars\n\nSet?\n=a{1}\n~b')).toMatchObject({
      phrases: [],
      skipped: [note(1, 'in braces'), note(5, 'in braces')],
    }));
});

describe('GIFT', () => {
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

  test('warns of a doubled option, of several right ones, of a wildcard and of a draft', async () => {
    const reading = await read(
      'A{=a ~b ~b}\n\nB{=a =b ~c}\n\nC{=*cell*}\n\n<img src\\="https://example.org/a.png">D{T}',
    );
    expect(outline(reading).slice(0, 3)).toEqual([
      'SINGLE_CHOICE A [a|b] a',
      'MULTIPLE_CHOICE B [a|b|c] a|b',
      'TEXT C [] cell',
    ]);
    expect(reading.questions[3]).toMatchObject({
      text: 'D',
      image: null,
      missingImage: 'https://example.org/a.png',
    });
    expect(reading.warnings).toEqual([
      note(1, '“b”'),
      note(3, 'pick them all'),
      note(5, 'wildcard'),
      note(7, 'draft'),
    ]);
  });
});

describe('Aiken', () => {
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
});

describe('Moodle XML', () => {
  test('reads each kind, with its category and its line', async () => {
    const reading = await read(
      quiz(
        '<question type="category"><category><text>$course$/top/AC//DC</text></category></question>',
        `<!-- ${question('multichoice', 'Left out', YES_NO)} -->`,
        question('multichoice', '<p>One</p>', answer(100, '007') + answer(0, '1 < 2') + answer(0, '')),
        question(
          'multichoice',
          'Many',
          `<single>false</single>${answer(50, 'a')}${answer(50, 'b')}${answer(-50, 'c')}`,
        ),
        question('truefalse', 'So', answer(0, 'true') + answer(100, 'false')),
        question('shortanswer', 'Say', answer(100, 'caf&amp;eacute;') + answer(50, 'tea')),
        question('numerical', 'Count', answer(100, '1.50', '<tolerance>0.1</tolerance>')),
        question('cloze', 'A {1:SHORTANSWER:=cell#Yes~%50%sell} lives'),
        question('cloze', '{:MCV:up~=down}!'),
        question('cloze', 'Is {2:NM:=4:1}'),
      ),
    );
    expect(outline(reading)).toEqual([
      'SINGLE_CHOICE One [007|1 < 2] 007',
      'MULTIPLE_CHOICE Many [a|b|c] a|b',
      'SINGLE_CHOICE So [True|False] False',
      'TEXT Say [] café',
      'NUMBER Count [] 1.50',
      'TEXT A _____ lives [] cell',
      'SINGLE_CHOICE _____! [up|down] down',
      'NUMBER Is _____ [] 4',
    ]);
    expect(reading.questions[4]).toMatchObject({ line: 9, subject: 'AC/DC', tolerances: [0.1] });
  });

  test.each([
    [question('matching', 'Pair'), 'Matching'],
    [question('calculated', 'Sum'), '“calculated”'],
    [question('cloze', '{1:SA:=a} {1:SA:=b}'), 'several gaps'],
    [question('multichoice', 'Cut', YES_NO).replace(']]>', ''), 'malformed'],
    [question('multichoice', 'Cut', YES_NO).replace('</question>', ''), 'malformed'],
    [question('multichoice', 'Which', answer(100, '&lt;img src="a.png"&gt;') + YES_NO), 'options are images'],
  ])('a bad entry costs only itself: %#', async (bad, words) => {
    const reading = await read(
      quiz(question('multichoice', 'One', YES_NO), bad, question('multichoice', 'Two', YES_NO)),
    );
    expect(reading.questions.map(({ text }) => text)).toEqual(['One', 'Two']);
    expect(reading.skipped).toEqual([note(4, words)]);
  });

  test('keeps the image that is used, and none of 30 MB that are not', async () => {
    const padding = [1, 2].map((index) => file(`${index}.png`, Buffer.alloc(11_500_000))).join('');
    const html = 'See <img src="@@PLUGINFILE@@/a%20b.gif?time=1" alt="A cell">';
    const reading = await read(
      quiz(question('multichoice', html, YES_NO, padding + file('a b.gif', PICTURE))),
    );
    expect(reading.questions).toMatchObject([{ text: 'See', image: { bytes: PICTURE, alt: 'A cell' } }]);
  });

  test('skips a question whose image is past the limit', async () => {
    const big = file('a.png', Buffer.alloc(MAX_IMAGE_BYTES + 1));
    const reading = await read(
      quiz(question('multichoice', 'See <img src="@@PLUGINFILE@@/a.png">', YES_NO, big)),
    );
    expect(reading.skipped).toEqual([note(3, '10 MB')]);
  });

  test('expands no entity that the file defines', async () => {
    const doctype =
      '<!DOCTYPE quiz [<!ENTITY one "ha"><!ENTITY two "&one;&one;"><!ENTITY far SYSTEM "a.txt">]>';
    const reading = await read(
      `${doctype}<quiz>${question('shortanswer', 'Say', answer(100, '&two;&far;'))}</quiz>`,
    );
    expect(outline(reading)).toEqual(['TEXT Say [] &two;&far;']);
  });
});

test('Open Trivia DB: entities, levels and lines', async () => {
  const entry = {
    difficulty: 'hard',
    category: 'Science &amp; Nature',
    question: '&lt;b&gt;?',
    correct_answer: '100&deg;C',
    incorrect_answers: ['90°C'],
  };
  const reading = await read(
    `// saved today\n{"results": [\n${[entry, { question: '[,' }, entry].map((item) => JSON.stringify(item)).join(',\n')}]}`,
  );
  expect(outline(reading)[1]).toBe('SINGLE_CHOICE <b>? [100°C|90°C] 100°C');
  expect(reading.questions[1]).toMatchObject({ line: 5, level: 'HARD', subject: 'Science & Nature' });
  expect(reading.skipped).toEqual([note(4, 'correct_answer')]);
});

test.each([
  ['frases_facil.txt', 'EASY'],
  ['uploads/Frases_Mitjà (1).TXT', 'MEDIUM'],
  ['frases_difi\u0301cil.txt', 'HARD'],
  ['frases.txt', null],
])('phrases take their level from the name %s', async (name, level) => {
  const { phrases } = await read('Un,\u00a0dos, tres\n\n  Quatre, cinc, sis \n', name);
  expect(phrases).toMatchObject([
    { line: 1, text: 'Un, dos, tres', level },
    { line: 3, text: 'Quatre, cinc, sis', level },
  ]);
});

describe('any file', () => {
  const GIFT = 'Preu d’un cafè?{\r\n=1 €\r\n~2 €\r\n}\r\n';
  test.each([
    ['a BOM', Buffer.from(`\ufeff${GIFT}`)],
    ['UTF-16', Buffer.from(`\ufeff${GIFT}`, 'utf16le')],
    ['big-endian UTF-16 with no BOM', Buffer.from(GIFT, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(GIFT.replace('’', '\x92').replaceAll('€', '\x80'), 'latin1')],
    ['one line in Windows-1252', Buffer.concat([Buffer.from('// è\n', 'latin1'), Buffer.from(GIFT)])],
    ['a code fence', Buffer.from(`\`\`\`gift\n${GIFT}\`\`\`\n`)],
    ['loose accents and bare CR', Buffer.from(GIFT.normalize('NFD').replaceAll('\n', ''))],
  ])('reads the same with %s', async (_, bytes) => {
    expect(outline(await read(bytes, 'misnamed.csv'))).toEqual([
      'SINGLE_CHOICE Preu d’un cafè? [1 €|2 €] 1 €',
    ]);
  });

  test('a sheet stays a sheet when a cell looks like GIFT', async () => {
    const reading = await read('Question,Correct Answer,Incorrect Answer 1\nIs {=a} GIFT?,yes,no');
    expect(outline(reading)).toEqual(['SINGLE_CHOICE Is {=a} GIFT? [yes|no] yes']);
  });

  test.each([
    ['50 MB', (): Buffer => Buffer.alloc(MAX_FILE_BYTES + 1)],
    ['50,000 entries', (): string => 'Q{T}\n\n'.repeat(MAX_ENTRIES + 1)],
    ['empty', (): string => '\ufeff \n'],
    ['line 2', (): string => '{"results": [\n{"a" 1}]}'],
    ['not recognised', (): string => '%PDF-1.7'],
    ['not recognised', (): Buffer => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    ['Save it as XLSX', (): Buffer => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ])('is refused whole: %s', (words, make) => expect(read(make())).rejects.toThrow(words));

  test('speaks the language asked for', async () => {
    const reading = await readBank(Buffer.from('Sí{T}\n\nParla{}'), { fileName: '', reasonsIn: 'ca' });
    expect(reading).toMatchObject({
      questions: [{ options: ['Cert', 'Fals'] }],
      skipped: [note(3, 'resposta oberta')],
    });
  });

  test.each([
    ['Sí{T}', 'es', 'Verdadero'],
    ['// [tag:lang-en]\nSí{T}', 'ca-ES-valencia', 'Cert'],
    ['// [tag:lang-es-MX]\nSí{T}', undefined, 'Verdadero'],
    [quiz(question('truefalse', 'Oui', answer(100, 'true') + answer(0, 'false'))), 'fr', 'True'],
    ['Question,Answer\nSí,TRUE', 'ca', 'Cert'],
  ])('words true and false alike from any interface: %j in %s', async (bank, language, word) => {
    for (const reasonsIn of ['ca', 'es', 'en'] as const) {
      const { questions } = await readBank(Buffer.from(bank), { fileName: '', reasonsIn, language });
      expect(questions).toMatchObject([{ rightAnswers: [word] }]);
    }
  });

  test('takes only phrases that the editor would save', async () => {
    const sheet = 'Frase;Nivel\n"El  dra\u00adgón\nduerme\u200b";fácil\nHola 🐉;fácil\nAdiós;fácil';
    expect(await read(sheet)).toMatchObject({
      phrases: [{ text: 'El dragón duerme' }, { text: 'Adiós' }],
      skipped: [note(4, 'cannot be typed')],
    });
  });

  test('HTML leaves only formatting, and tags that are talked about stay', () => {
    expect(
      fromHtml('<p onclick="x()">a<b and c>d <i>e</i></p>\n<script>x()</script><ul><li>f</ul>').markup,
    ).toBe('a&lt;b and c&gt;d <em>e</em>\n• f\n');
    expect(fromTyped('What does <br> do in R&D?').markup).toBe('What does &lt;br&gt; do in R&amp;D?');
  });
});

describe('properties', () => {
  const RUNS = { seed: 4, numRuns: 200 };
  const PIECES = [
    ...'aZé7{}=~#:\\%*[]<>&"/$',
    'a b',
    'a\nb',
    '::',
    '//',
    '->',
    '\\n',
    '%50%',
    '[html]',
    '&amp;',
    '&#65;',
    '<b>',
    '</b>',
    ']]>',
    '####',
    '\\(',
    '\\)',
    '$$',
    'T',
    '{1:SA:=a}',
    '</question>',
    '🧙',
  ];
  const text = fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
    .map((pieces) => pieces.join(''));
  const anyQuestion = fc
    .record({
      kind: fc.constantFrom(...QUESTION_KINDS),
      formatted: fc.boolean(),
      text,
      texts: fc.uniqueArray(text, { minLength: 3, maxLength: 5 }),
      number: fc.integer(),
      explanation: fc.option(text),
      subject: fc.constantFrom(null, 'Física', 'AC/DC & more'),
      level: fc.constantFrom(null, ...LEVELS),
      language: fc.constantFrom(null, 'ca', 'pt-BR'),
      picture: fc.constantFrom('none', 'kept', 'missing'),
    })
    .map(({ texts, number, picture, ...rest }): BankQuestion => {
      const { kind, formatted, explanation } = rest;
      const shown = (plain: string): string =>
        formatted ? `<em>${escapeText(plain).replaceAll('\n', '<br>')}</em>` : plain;
      const options = isChoice(kind) ? texts.map(shown) : [];
      const right = {
        SINGLE_CHOICE: options.slice(1, 2),
        MULTIPLE_CHOICE: options.slice(1),
        TEXT: texts,
        NUMBER: [String(number / 8)],
      };
      return {
        ...rest,
        text: shown(rest.text),
        explanation: explanation && shown(explanation),
        options,
        rightAnswers: right[kind],
        tolerances: kind === 'NUMBER' ? [0.25] : [],
        damage: null,
        image: picture === 'kept' ? { bytes: PICTURE, alt: 'A "cell"' } : null,
        missingImage: picture === 'missing' ? 'cell.png' : null,
      };
    });

  test.each([
    ['GIFT', writeGift],
    ['Moodle XML', writeMoodleXml],
  ])('%s reads back what was written', (_, write) =>
    fc.assert(
      fc.asyncProperty(fc.array(anyQuestion, { minLength: 1, maxLength: 4 }), async (questions) => {
        expect(await read(write({ questions, phrases: [] }).text)).toMatchObject({ questions, skipped: [] });
      }),
      RUNS,
    ),
  );

  test('a phrase file reads back what was written', () =>
    fc.assert(
      fc.asyncProperty(fc.array(text, { minLength: 1 }), async (texts) => {
        const phrases = texts.map((line) => ({
          text: tidyPhrase(`A ${line.replace(/[{\n\p{Emoji_Presentation}]/gu, '-')}`),
          level: 'HARD' as const,
          language: null,
          image: null,
        }));
        expect(
          (await read(writePhrases({ questions: [], phrases }).text, 'frases_hard.txt')).phrases,
        ).toMatchObject(phrases);
      }),
      RUNS,
    ));

  test.each([
    [
      'GIFT',
      '$CATEGORY: a/b\n\n::t::[html]<b>Q</b>{=a#f ~%50%b ####g}\n\nN{#1..2}\n\n[markdown]*S* {=a =b} c',
    ],
    ['Aiken', 'Q\nA) a\nB) b\nANSWER: A\n\nR\nA. a\nB. b\nANSWER: B'],
    [
      'Moodle XML',
      quiz(
        question('multichoice', '<img src="@@PLUGINFILE@@/a">Q', YES_NO, file('a', PICTURE)),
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
        expect(reading?.questions.filter(questionFault) ?? []).toEqual([]);
        for (const { line } of reading?.skipped ?? [])
          expect(line).toBeLessThanOrEqual(damaged.split('\n').length);
      }),
      RUNS,
    );
  });
});
