import { describe, expect, test } from '@jest/globals';
import { type DocumentLine, readPaste } from '../../rules/paste/index.ts';

const read = (text, options = {}) => readPaste(text, { usualLanguage: 'en', ...options });

/** Each question as `text [options] answers`, with `?` for a draft's. */
const outline = (text, options = {}) =>
  read(text, options).questions.map(({ question: { text, options, rightAnswers }, awaitsKey }) =>
    [text, options && `[${options.join('|')}]`, awaitsKey ? '?' : rightAnswers?.join('+')]
      .filter(Boolean)
      .join(' '),
  );
const keys = (text) => read(text).questions.map(({ question }) => question.rightAnswers?.join('+') || '?');
const notes = (text, options = {}) =>
  read(text, options).notes.map(({ line, kind, reason }) => `${line} ${kind} ${reason.en}`);
const only = (text, options = {}) => {
  const { questions } = read(text, options);
  expect(questions).toHaveLength(1);
  return questions[0].question;
};
const saying = (start, words) => expect.stringMatching(new RegExp(`^${start} .*${words}`));

const PERU = '1. Capital of Peru?\na) Quito\nb) Lima\nc) La Paz\n';
const TWO = `${PERU}2. Capital of Chile?\na) Santiago\nb) Bogota\n`;

describe('what stands around the questions', () => {
  const exam = [
    'IES Montjuïc',
    'Examen de ciències – 2n ESO',
    'Nom: ______________  Data: ______',
    'Instruccions: cada pregunta val 1 punt.',
    '1.- Quin és el planeta més gran? (1 punt)',
    'a.- Mart',
    'Pàgina 1 de 2',
    'b.- Júpiter ✓',
    'Part B: Lectura',
    'Llegeix el text i respon les preguntes.',
    'Les abelles recullen nèctar de les flors i en fan mel.',
    '1.- De què fan la mel?',
    'a.- Nèctar ✓   b.- Pol·len',
  ].join('\n');

  test('an exam has a title, lines that are not used, parts and a passage', () => {
    expect(read(exam)).toMatchObject({
      readAs: 'QUESTIONS',
      title: 'Examen de ciències – 2n ESO',
      language: 'ca',
      questions: [
        {
          line: 5,
          lastLine: 8,
          question: { text: 'Quin és el planeta més gran?', rightAnswers: ['Júpiter'] },
        },
        { line: 12, question: { passage: 'Les abelles recullen nèctar de les flors i en fan mel.' } },
      ],
    });
    expect(
      read(exam)
        .notes.map(({ line, kind }) => `${line}${kind[0]}`)
        .join(' '),
    ).toBe('1U 3U 4U 7U 9U 10U 11W');
  });

  test('a passage ends where its instruction says', () => {
    const { questions } = read(
      `Read the text and answer questions 1-2.\n\nLima is by the sea.\n\nSo is Rio.\n\n${TWO}3. Sum of 2 and 2?  4`,
    );
    const passage = 'Lima is by the sea.<br><br>So is Rio.';
    expect(questions.map(({ question }) => question.passage)).toEqual([passage, passage, undefined]);
  });

  test('an order that the questions depend on is shown with them', () => {
    const { questions } = read(
      'Exercici 1. Tria la paraula que NO és un verb.\n1. Primera\na) córrer\nb) taula *\nExercici 2. Calcula:\na) 2 + 3 = 5\nb) 4 + 4 = 8',
    );
    expect(
      questions.map(({ question }) => [question.passage, question.text, ...question.rightAnswers]),
    ).toEqual([
      ['Tria la paraula que NO és un verb.', 'Primera', 'taula'],
      ['Calcula:', '2 + 3 =', '5'],
      ['Calcula:', '4 + 4 =', '8'],
    ]);
  });

  test('a chatbot’s answer', () => {
    const chat =
      'Here is a quiz:\n\n### Books\n\n**1. Who wrote *Hamlet*?**\n\n- A) Dickens\n- **B) Shakespeare** ✅\n\n*Explanation:* In 1600.\n\n---\n\nLet me know if you want more!';
    expect(read(chat).title).toBe('Books');
    expect(only(chat)).toEqual({
      kind: 'SINGLE_CHOICE',
      formatted: true,
      text: 'Who wrote <em>Hamlet</em>?',
      options: ['Dickens', 'Shakespeare'],
      rightAnswers: ['Shakespeare'],
      explanation: 'In 1600.',
    });
  });

  test.each([
    'It was a dark night, and the wind blew.\nThe dragon, who was old, slept.\nNobody came, so it snored.',
    'The dragon sleeps.\nThe mage waits.\nIs it over?\nThe gate is shut.\n\nNight falls.\nThe end is near.\nAll is still.\nNothing moves.',
    'Anna Puig\nJoan Vila\nPere Mas\nLaia Roc',
    '2x + 1 = 5\n3x = 9\nx - 2 = 7',
  ])('%j is neither a test nor a list', (text) => {
    expect(read(text)).toMatchObject({ readAs: null, questions: [] });
    expect(notes(text)).toEqual([saying('1 UNUSED', 'as phrases')]);
  });

  test('nothing is said of an empty box', () =>
    expect(read(' \n')).toMatchObject({ readAs: null, notes: [] }));
});

describe('a question’s text and options', () => {
  test.each([
    [
      '1. Which river flows through the city of\nParis?\na) The Seine, which runs to the\nnorth-west *\nb) The Loire',
      'Which river flows through the city of Paris? [The Seine, which runs to the north-west|The Loire] The Seine, which runs to the north-west',
    ],
    ['1. Peru?\n\na) Lima\n\nb) Quito\n\nAnswer: a', 'Peru? [Lima|Quito] Lima'],
    ['1) Peru? a) Quito b) Lima c) La Paz Answer: b', 'Peru? [Quito|Lima|La Paz] Lima'],
    ['1. Peru?\na) Quito    c) Lima\nb) La Paz   d) Rio\nR: c', 'Peru? [Quito|La Paz|Lima|Rio] Lima'],
    ['1. Peru?\nA Lima\nB Quito\nAnswer A', 'Peru? [Lima|Quito] Lima'],
    ['Question 1 of 9\nPeru?\nSelect one:\n(x) a) Lima\n( ) b) Rio', 'Peru? [Lima|Rio] Lima'],
    [
      'The largest planet is\nMars\nJupiter (correct)\nVenus',
      'The largest planet is [Mars|Jupiter|Venus] Jupiter',
    ],
    ['Peru?\n☐ Quito ☒ Lima ☐ Rio', 'Peru? [Quito|Lima|Rio] Lima'],
    ['Mammals?\n- [x] Dog\n- [ ] Frog\n- [x] Bat', 'Mammals? [Dog|Frog|Bat] Dog+Bat'],
    ['Mammals?\n* Dog\n* Bat\nFrog', 'Mammals? [Dog|Bat|Frog] Dog+Bat'],
    [
      '1. Right?\na) I has\nb) I have\nc) Both a) and b)\nAnswer: b',
      'Right? [I has|I have|Both a) and b)] I have',
    ],
    ['1. Tag?\na) <b>x</b>\nb) __init__\nc) 2**3**2\nAnswer: b', 'Tag? [<b>x</b>|__init__|2**3**2] __init__'],
    ['1. Least?\na.5\nb.-3 *', 'Least? [5|-3] -3'],
    ['1. Plural?\n-s\n-ing\nAnswer: -s', 'Plural? [-s|-ing] -s'],
    [
      '1. True?\nI. Cats purr\nII. Dogs fly\n(a) I only\n(b) II only\nAns: (a)',
      'True?\nI. Cats purr\nII. Dogs fly [I only|II only] I only',
    ],
    [
      '1. Complete:\nA: Thanks.\nB: ____\na) Not at all *\nb) Hello',
      'Complete:\nA: Thanks.\nB: ____ [Not at all|Hello] Not at all',
    ],
    ['1. Solve \\(a) + b) = 2\\)\na) $x = 5$ *\nb) 3', 'Solve \\(a) + b) = 2\\) [\\(x = 5\\)|3] \\(x = 5\\)'],
  ])('%j', (text, expected) => expect(outline(text)).toEqual([expected]));

  test.each(['1. ', ''])('code keeps its blank lines and tabs, after %j', (number) => {
    const text = 'What is printed?\n\ndef f():\n\tx = 1\n\n\treturn x\nprint(f())';
    expect(outline(`${number}${text}\n\na) 1 *\nb) 2`)).toEqual([`${text} [1|2] 1`]);
  });

  test('nothing in fenced code is a label', () =>
    expect(only('1. What is this?\n```\na) x\n  b) *y*\n```\na) A list *\nb) A sum').text).toBe(
      'What is this?<br><code>a) x<br>  b) *y*</code>',
    ));

  test('a picture that did not come makes a draft', () =>
    expect(
      read('1. What is this? [image]\na) A cat *\nb) A dog\n2. And a cat?\na) [image] *\nb) None').questions,
    ).toMatchObject([{ missingImage: '[image]' }, { missingMedia: '[image]' }]));

  test('what the bank would refuse is skipped, and costs no other', () => {
    const text = `${PERU}2. Alone?\na) One\n3. Twice?\na) x *\nb) y\nc) y\n4. Gap?\na) x *\nb) y\nd) z`;
    expect(outline(text)).toEqual([
      'Capital of Peru? [Quito|Lima|La Paz] ?',
      'Twice? [x|y] x',
      'Gap? [x|y|z] x',
    ]);
    expect(notes(text)).toEqual([
      saying('5 SKIPPED', '2 to 10'),
      saying('7 WARNING', 'more than once'),
      saying('11 WARNING', 'sequence'),
    ]);
  });

  test('a matching exercise needs its key', () => {
    const match = '1. Match the words:\n1. dog\ta) gat\n2. cat\tb) gos\n';
    expect(only(`${match}Answer: 1-b, 2-a`).pairs).toEqual([
      { left: 'dog', right: 'gos' },
      { left: 'cat', right: 'gat' },
    ]);
    expect(notes(match)).toEqual([saying('1 SKIPPED', 'matching')]);
  });
});

describe('marks', () => {
  test.each([
    ['a sign on every option', '1. A?\n* a) x\n* b) y\n2. B?\na) xxx +\nb) yyy +'],
    ['negative numbers', '1. A?\na) -3\nb) 3\n2. B?\na) 5\nb) -5\n3. C?\na) -1\nb) 1'],
    ['languages', '1. A?\na) C++\nb) Java\n2. B?\na) Go\nb) C++'],
    ['units', '1. A?\na) 5 €\nb) 5\n2. B?\na) 7\nb) 7 €'],
    ['stars in code', '1. A?\na) int *\nb) int\n2. B?\na) *.txt\nb) a.txt\n3. C?\na) *\nb) +'],
    ['brackets that mean something', '1. A?\na) sin (x)\nb) 1\n2. B?\na) Figure 2 (right)\nb) Figure 1'],
    ['one exclamation', '1. A?\na) Hello!\nb) Bye\n2. B?\na) x\nb) y'],
  ])('%s are no key', (_, text) => expect(new Set(keys(text))).toEqual(new Set(['?'])));

  test('an unusual sign counts when it is used throughout, and is named', () => {
    const text = '1. A?\na) C++ +\nb) HTML\n2. B?\na) Ant\nb) Whale +';
    expect(keys(text)).toEqual(['C++', 'Whale']);
    expect(notes(text)).toEqual([saying('1 WARNING', '“\\+”')]);
  });

  test.each(['@!', '[@]', '__@__', '*@*', '@ X', '= @'])('%j marks throughout', (form) => {
    const marked = (word) => form.replace('@', word);
    const text = `1. A?\na) ${marked('Lima')}\nb) Rio\n2. B?\na) Rio\nb) ${marked('Quito')}\n3. C?\na) ${marked('Cusco')}\nb) Rio`;
    expect(keys(text)).toEqual(['Lima', 'Quito', 'Cusco']);
  });

  test('an option keeps the signs that are its own', () =>
    expect(
      outline(
        '1. Which matches abb?\na) ab*\nb) ba\nAnswer: a\n2. Table?\na) table (f) ✓\nb) chaise (f)\nc) lit (m)',
      ),
    ).toEqual(['Which matches abb? [ab*|ba] ab*', 'Table? [table (f)|chaise (f)|lit (m)] table (f)']));

  test('crosses go with the tick, and a remark after it explains', () =>
    expect(only('1. Peru?\na) Lima ✓ It is by the sea\nb) Quito ✗\nc) Rio (incorrect)')).toMatchObject({
      options: ['Lima', 'Quito', 'Rio'],
      rightAnswers: ['Lima'],
      explanation: 'It is by the sea',
    }));

  const documentOf = (...options): DocumentLine[] => [
    {
      line: 1,
      label: '1.',
      runs: [
        { text: 'Which is ', bold: true },
        { text: 'not', bold: true, underline: true },
        { text: ' water?', bold: true },
      ],
    },
    ...options.map((runs, at) => ({ line: at + 2, label: `${'abc'[at]})`, runs })),
  ];

  test.each([{ bold: true }, { underline: true }, { highlight: true }, { colour: 'red' }])(
    '%j marks, and is not shown',
    (mark) =>
      expect(
        only(
          documentOf(
            [{ text: 'Ice' }],
            [
              { text: 'CO', ...mark },
              { text: '2', sub: true, ...mark },
            ],
          ),
        ),
      ).toMatchObject({
        text: 'Which is <u>not</u> water?',
        options: ['Ice', 'CO<sub>2</sub>'],
        rightAnswers: ['CO<sub>2</sub>'],
      }),
  );

  test('where all have a colour, the rare one marks', () =>
    expect(
      keys(documentOf(...['red', 'green', 'red'].map((colour, at) => [{ text: `n${at}`, colour }]))),
    ).toEqual(['n1']));

  test('pictures stay with their options', () =>
    expect(
      read(
        documentOf(
          [{ text: '', attachment: 4 }],
          [{ text: 'Sand *' }, { text: '', attachment: 7 }].reverse(),
        ),
      ).questions,
    ).toMatchObject([
      {
        question: { options: ['A', 'Sand'], rightAnswers: ['Sand'] },
        attachments: { text: [], options: [[4], [7]] },
      },
    ]));
});

describe('answers and keys', () => {
  test.each([
    'La respuesta correcta es la B.',
    'Resposta correcta: la b)',
    '✅ Correct Answer: (b) Lima',
    'Solución = B',
    'Sol. b',
    'R/ lima',
    '(Resposta: b)',
    'Answer: Lima (b)',
    'Answer:\nB',
    '→ b',
    'Bonne réponse : b',
  ])('%j', (answer) => expect(outline(PERU + answer)).toEqual(['Capital of Peru? [Quito|Lima|La Paz] Lima']));

  test.each(['a i c', 'A, C', 'a) Quito, c) La Paz', 'Quito and La Paz', 'ac'])('%j names two', (answer) =>
    expect(only(`${PERU}Answers: ${answer}`)).toMatchObject({
      kind: 'MULTIPLE_CHOICE',
      rightAnswers: ['Quito', 'La Paz'],
    }),
  );

  test.each([
    'b) Lima. It is by the sea.',
    'b - It is by the sea.',
    'b\nIt is by the sea.',
    'Lima (It is by the sea.)',
    'b\nExplicació: It is by the sea.',
  ])('%j explains', (answer) =>
    expect(only(`${PERU}Answer: ${answer}`)).toMatchObject({
      rightAnswers: ['Lima'],
      explanation: 'It is by the sea.',
    }),
  );

  test.each([
    [`${PERU}Answer: e`, 'does not clearly name'],
    [`${PERU}Answer: Cusco`, 'does not clearly name'],
    [`${PERU}Answer: a) Lima`, 'does not clearly name'],
    [`${PERU}Answer: a or b`, 'does not clearly name'],
    [`${PERU}Answer: a city`, 'does not clearly name'],
    [`${PERU}Answer: 2`, 'does not clearly name'],
    ['1. Half of 4?\n1) 2\n2) 1\nAnswer: 2', 'does not clearly name'],
    [`${PERU.replace('Quito', 'Quito *')}Answer: b`, 'contradict each other: “Quito” and “Lima”'],
    [`${PERU.replace('Quito', '**Quito**').replace('Lima', 'Lima ✓')}`, 'contradict'],
  ])('%j is a draft', (text, reason) => {
    expect(keys(text)).toEqual(['?']);
    expect(notes(text)).toEqual([saying('1 WARNING', reason)]);
  });

  test.each([
    'Respuestas: b, a',
    'Key: 1b2a',
    'For the teacher (do not print): 1.B 2.A',
    '\nCorrigé\nQuestion 1: B\nQuestion 2: A',
    '\nANSWERS\n1. B) Lima. By the sea.\n2. Santiago',
    '\n| Question | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |',
    'Solucions\nPregunta\t1\t2\nResposta\tb\ta',
    'Solucions\n1\nb\n2\na',
    'Solucions\nb\na',
    'Solucions del test:\n2-a\n1-b',
  ])('the key %j', (key) => expect(keys(TWO + key)).toEqual(['Lima', 'Santiago']));

  test('a key may come first, or follow each part, or have parts', () => {
    expect(keys(`Solucions: 1b, 2a\n\n${TWO}`)).toEqual(['Lima', 'Santiago']);
    expect(keys(`${TWO}Answers: 1b 2a\nPart 2\n${TWO}Answers: 1a 2b`)).toEqual([
      'Lima',
      'Santiago',
      'Quito',
      'Bogota',
    ]);
    expect(keys(`A. Peru\n${PERU}B. Again\n${PERU}Solucions\nA. Peru\n1. b\nB. Again\n1. c`)).toEqual([
      'Lima',
      'La Paz',
    ]);
  });

  test('a key that is out of step gives no answer to the wrong question', () => {
    expect(keys(`${TWO}Answers: 2a, 3b`)).toEqual(['?', 'Santiago']);
    expect(notes(`${TWO}Answers: 2a, 3b`)).toEqual([saying('8 WARNING', '“3. b” belongs to no question')]);
    expect(keys(`${TWO}${TWO}Answers: 1b, 2a`)).toEqual(['?', '?', '?', '?']);
    expect(notes(`${TWO}${TWO}Answers: 1b, 2a`)).toEqual([saying('15 WARNING', 'not numbered as')]);
  });
});

describe('answers to type', () => {
  test.each([
    ['Length?  25 cm', { kind: 'NUMBER', rightAnswers: ['25'], unit: 'cm' }],
    ['Price?  $3.50', { kind: 'NUMBER', rightAnswers: ['3.50'], unit: '$' }],
    ['Half of 3?  1 1/2', { kind: 'NUMBER', rightAnswers: ['1 1/2'] }],
    ['Count?  1 2 3', { kind: 'TEXT', rightAnswers: ['1 2 3'] }],
    ['Legs?  8 legs', { kind: 'TEXT', rightAnswers: ['8 legs', '8'] }],
    ['Vehicle?  car / automobile', { rightAnswers: ['car / automobile', 'car', 'automobile'] }],
    ['Derivative?  f(x)', { rightAnswers: ['f(x)'] }],
    ['Symbol of fluorine?  F', { kind: 'TEXT', rightAnswers: ['F'] }],
    ['7 x 8 = 56', { text: '7 x 8 =', rightAnswers: ['56'] }],
    ['Simplify 6/8.  3/4', { rightAnswers: ['3/4'], mustBeSimplified: true }],
    ['Sum?\nAnswer: $\\frac{3}{4}$', { kind: 'NUMBER', rightAnswers: ['3/4'] }],
    ['She ____ (go) home.  goes', { text: 'She ____ (go) home.', rightAnswers: ['goes'] }],
    ['It is in ____. (Rome)', { text: 'It is in ____.', rightAnswers: ['Rome'] }],
    [
      'It boils at ___ and turns to ___.  100, steam',
      {
        kind: 'GAPS',
        text: 'It boils at [[1]] and turns to [[2]].',
        gaps: [
          { kind: 'NUMBER', rightAnswers: ['100'] },
          { kind: 'TEXT', rightAnswers: ['steam'] },
        ],
      },
    ],
  ])('%j', (text, expected) => expect(only(`1. ${text}`)).toMatchObject(expected));

  test.each([
    'Solve 2x = 10',
    'Why is the sky blue? Explain your answer.',
    'Joan has 3 apples.  How many are left?',
    'Yesterday he ____. (run)',
    'What is a cell? (2 points)',
    'What is a cell?\nAnswer: __________',
    'Root of 2?\nAnswer: $\\sqrt{2}$',
    'Why does ice float?\nAnswer: Because it is less dense than the liquid water that is all around it.',
    'It boils at ___ and freezes at ___.  100',
  ])('%j has none', (text) => expect(keys(`1. ${text}`)).toEqual(['?']));

  test('a tick after one answer makes no options of the questions', () =>
    expect(keys('Sums\n\n1. 1 + 1?  2\n2. Half of 8?  4 ✅\n3. 2 + 5?  7')).toEqual(['2', '4', '7']));

  test('a letter is no answer to type where its options were lost', () =>
    expect(keys(`${PERU}Answer: b\n2. Chile?\nAnswer: a) Santiago`)).toEqual(['Lima', '?']));

  test('one doubtful ending among open questions is no answer', () =>
    expect(keys('1. How long is the Nile? Approximately.\n2. What is a cell?\n3. Name a mammal.')).toEqual([
      '?',
      '?',
      '?',
    ]));

  test.each([
    ['ca', '1500', 'read as 1500'],
    ['en', '1.500', 'three decimals'],
  ])('1.500 in %s', (language, key, reason) => {
    expect(only('1. Metres?  1.500', { language }).rightAnswers).toEqual([key]);
    expect(notes('1. Metres?  1.500', { language })).toEqual([saying('1 WARNING', reason)]);
  });

  test('true or false, in the test’s language', () =>
    expect(
      outline(
        'Cert o fals\n1. El Sol és una estrella. C\n2. (F) La Lluna és un planeta.\n3. Els peixos volen. V / F\n4. El gel sura.',
      ),
    ).toEqual([
      'El Sol és una estrella. [Cert|Fals] Cert',
      'La Lluna és un planeta. [Cert|Fals] Fals',
      'Els peixos volen. [Cert|Fals] ?',
      'El gel sura. [Cert|Fals] ?',
    ]));
});

describe('word lists', () => {
  test.each([
    'dog,gos;cat,gat;bird,ocell;',
    'dog\tgos;;cat\tgat;;bird\tocell',
    'dog;gos;;\ncat;gat;;\n;;;\nbird;ocell;;',
    'dog (gos)\ncat (gat)\nbird (ocell)',
    'dog ..... gos\ncat ..... gat\nbird .... ocell',
    'dog\ngos\n\ncat\ngat\n\nbird\nocell',
    '1\tdog\tgos\n2\tcat\tgat\n3\tbird\tocell',
    'a) dog - gos\nb) cat – gat\nc) bird -ocell',
    '| English | Català |\n|---|---|\n| **dog** | gos |\n| cat | gat |\n| bird | ocell |',
    'Pets:\ndog: gos\ncat: gat\n\nOthers:\nbird: ocell',
    '#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\nx1;<b>dog</b>;gos[sound:gos.mp3];pets\nx2;cat;"gat&nbsp;";\nx3;bird;ocell;',
  ])('%j', (text) => expect(outline(text)).toEqual(['dog gos', 'cat gat', 'bird ocell']));

  test.each([
    ['1 - one\n2 - two\n3 - three', '1 one'],
    ['a - un\nb - be\nc - ce', 'a un'],
    ['English, anglès\nFrench, francès', 'English anglès'],
    ['word, paraula\nbook, llibre', 'word paraula'],
    ['dog 🐕,gos\ncat,gat\nbird,ocell', 'dog 🐕 gos'],
    ['C++,language\nLinux,system', 'C++ language'],
  ])('the first row of %j is a pair', (text, first) => expect(outline(text)[0]).toBe(first));

  test.each([
    ['cotxe / auto', ['cotxe', 'auto']],
    ['gran, gros', ['gran', 'gros']],
    ['(to) boil', ['to boil', 'boil']],
    ['got (de vidre)', ['got de vidre', 'got']],
    ['colo(u)r', ['colour', 'color']],
    ['alto/a', ['alto', 'alta']],
    ['km/h', []],
    ['go up/down', []],
  ])('%j also accepts %j', (written, others) =>
    expect(read(`x\t${written}\ny\tz`).questions[0].question.rightAnswers).toEqual([written, ...others]),
  );

  const list =
    'English\tCatalà\nbank\tbanc\nbank\triba\nbig\tgran\nlarge\tgran / ampli\nwide\tampli\nto run\tcórrer';

  test('every meaning is right, and no synonym is offered as wrong', () => {
    const { questions, wordList } = read(list);
    expect(wordList).toMatchObject({
      left: 'en',
      right: 'ca',
      header: ['English', 'Català'],
      separator: '\t',
      pairs: 6,
    });
    expect(questions[0].question).toMatchObject({
      text: 'bank',
      rightAnswers: ['banc', 'riba'],
      translation: { from: 'en', to: 'ca' },
    });
    expect(questions[1].question).toMatchObject({ text: 'big', spares: ['riba', 'córrer'] });
    expect(notes(list)).toEqual([saying('3 WARNING', 'on line 2 too')]);
  });

  test('the person chooses the direction and the languages', () => {
    expect(outline(list, { wordList: { direction: 'RIGHT_TO_LEFT' } })).toEqual([
      'banc bank',
      'riba bank',
      'gran big+large',
      'gran / ampli large+big+wide',
      'ampli wide+large',
      'córrer to run+run',
    ]);
    const both = read(list, { wordList: { direction: 'BOTH', right: 'oc' } }).questions;
    expect([both.length, both.at(-1).question.translation]).toEqual([11, { from: 'oc', to: 'en' }]);
  });

  test.each([
    ['en', 'kitchen knife spoon bread cheese milk'],
    ['ca', 'maduixa arròs peix dolç formatge cuina'],
    ['es', 'cuchillo huevo queso arroz niño leche'],
    ['fr', 'couteau gâteau poisson fourchette lait pomme'],
    [null, 'taxi hotel radar motor piano metal'],
  ])('a column in %s', (language, words) =>
    expect(
      read(
        words
          .split(' ')
          .map((word, at) => `${word}\t${at}`)
          .join('\n'),
      ).wordList.left,
    ).toBe(language),
  );

  test('definitions ask for their terms, unless the person says otherwise', () => {
    const terms =
      'Cell: the smallest unit of life, of which\nall things are made\nOsmosis: the movement of water: from low to high';
    expect(outline(terms)).toEqual([
      'the smallest unit of life, of which all things are made Cell',
      'the movement of water: from low to high Osmosis',
    ]);
    const asWritten = { wordList: { direction: 'LEFT_TO_RIGHT' } };
    expect(outline(terms, asWritten)[0]).toBe('Cell the smallest unit of life, of which all things are made');
    expect(notes(terms, asWritten)).toEqual([saying('1 WARNING', 'word for word')]);
  });

  test('a row that cannot be parted is listed', () => {
    expect(notes('dog-gos\ncat-gat\nT-shirt-samarreta\nbird\nfish-peix')).toEqual([
      saying('3 SKIPPED', 'in quotes'),
      saying('4 SKIPPED', 'other side'),
    ]);
    expect(notes('#separator:tab\n<img src="cat.png">\tgat\n{{c1::dog}}\tgos\nbird\tocell')).toEqual([
      saying('2 SKIPPED', 'cat.png'),
      saying('3 SKIPPED', 'c1'),
    ]);
  });

  test('the person says what the text is', () => {
    expect(read('2+2?\t4\n3+3?\t6').readAs).toBe('QUESTIONS');
    expect(read('2+2?\t4\n3+3?\t6', { readAs: 'WORD_LIST' }).questions[0].question.spares).toEqual(['6']);
    expect(read('Peru: Lima\nChile: Santiago', { readAs: 'QUESTIONS' })).toMatchObject({
      wordList: null,
      questions: [{ question: { text: 'Peru', rightAnswers: ['Lima'] } }, {}],
    });
    expect(outline('Dog Gos\nCat Gat', { readAs: 'WORD_LIST' })).toEqual(['Dog Gos', 'Cat Gat']);
  });
});
