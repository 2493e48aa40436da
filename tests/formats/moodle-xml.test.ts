import { expect, test } from '@jest/globals';
import { MAX_IMAGE_BYTES } from '../../api/formats/shared/reading.ts';
import { answer, embedded, PICTURE, question, quiz, YES_NO } from './files.ts';
import { note, outline, read } from './reading.ts';

/** Each word may name its group, as in `cat:2`. */
const words = (name, ...all) =>
  all
    .map((one) => one.split(':'))
    .map(([word, group = 1]) => `<${name}><text>${word}</text><group>${group}</group></${name}>`)
    .join('');
const only = async (...parts) => (await read(quiz(question(...parts)))).questions[0];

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
      question('ordering', 'Sort', answer(0, 'egg') + answer(0, '') + answer(0, 'hen')),
    ),
  );
  expect(outline(reading)).toEqual([
    'SINGLE_CHOICE One [007|1 < 2] 007',
    'MULTIPLE_CHOICE Many [a|b|c] a|b',
    'SINGLE_CHOICE So [True|False] False',
    'TEXT Say [] café',
    'NUMBER Count [] 1.50',
    'ORDER Sort [] egg|hen',
  ]);
  expect(reading.questions[4]).toMatchObject({ line: 9, subject: 'AC/DC', tolerances: [0.1] });
});

test.each([
  [question('matching', 'Pair'), '2 to 12 pairs'],
  [question('calculated', 'Sum'), '“calculated”'],
  [question('calculated', 'Sum', '<item>1</item>'.repeat(3_000)), '“calculated”'],
  [question('coderunner', 'Print </question>'), '“coderunner”'],
  [question('essay', 'Discuss'), 'Essay'],
  [question('multichoice', 'Big', YES_NO + '<hint>1</hint>'.repeat(3_000)), 'limit of 5000 tags'],
  [question('cloze', 'No gap'), 'has none'],
  [question('cloze', '{1:SA:=a} {1:REGEXP:=b+}'), '{1:REGEXP:'],
  [question('cloze', '{1:SA:=a {1:SA:=b}'), 'not closed'],
  [question('cloze', '{1:SA:=a}'.repeat(21)), '1 to 20'],
  [question('gapselect', '[[3]]', words('selectoption', 'a', 'b')), '[[3]] has no choice'],
  [question('shortanswer', 'Say', answer(0, '*') + answer(100, 'a')), 'never accepted'],
  [question('multichoice', 'Cut', YES_NO).replace(']]>', ''), 'malformed'],
  [question('multichoice', 'Cut', YES_NO).replace('</question>', ''), 'malformed'],
  [question('multichoice', 'Which', answer(100, '&lt;img src="a.png"&gt;') + YES_NO), '“a.png” of an option'],
])('a bad entry costs only itself: %#', async (bad, words) => {
  const reading = await read(
    quiz(question('multichoice', 'One', YES_NO), bad, question('multichoice', 'Two', YES_NO)),
  );
  expect(reading.questions.map(({ text }) => text)).toEqual(['One', 'Two']);
  expect(reading.skipped).toEqual([note(4, words)]);
});

test('keeps the image that is used, and none of 30 MB that are not', async () => {
  const padding = [1, 2].map((index) => embedded(`${index}.png`, Buffer.alloc(11_500_000))).join('');
  const html = 'See <img src="@@PLUGINFILE@@/a%20b.gif?time=1" alt="A cell">';
  const reading = await read(
    quiz(question('multichoice', html, YES_NO, padding + embedded('a b.gif', PICTURE))),
  );
  expect(reading.questions).toMatchObject([{ text: 'See', image: { bytes: PICTURE, alt: 'A cell' } }]);
});

test('skips a question whose image is past the limit', async () => {
  const big = embedded('a.png', Buffer.alloc(MAX_IMAGE_BYTES + 1));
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

test.each(['matching', 'ddmatch'])('%s gives pairs and spares', async (type) => {
  const row = (left, right) =>
    `<subquestion format="html"><text><![CDATA[${left}]]></text><answer><text>${right}</text></answer></subquestion>`;
  const rows = [row('<p>2</p>', 'int'), row('3', 'int'), row('x', 'a &lt; b'), row('<p><br></p>', 'char')];
  expect(await only(type, 'Pair', [...rows, row('', 'int'), row('', '')].join(''))).toMatchObject({
    kind: 'MATCH',
    pairs: [
      { left: '2', right: 'int' },
      { left: '3', right: 'int' },
      { left: 'x', right: 'a < b' },
    ],
    spares: ['char'],
  });
});

test.each([
  ...['SHORTANSWER', 'SA', 'MW'].map((type) => [type, { kind: 'TEXT' }]),
  ...['SHORTANSWER_C', 'SAC', 'MWC'].map((type) => [type, { kind: 'TEXT', caseCounts: true }]),
  ...['NUMERICAL', 'NM'].map((type) => [type, { kind: 'NUMBER', tolerances: [0] }]),
  ...['MULTICHOICE', 'MULTICHOICE_V', 'MULTICHOICE_H', 'MC', 'MCV', 'MCH'].map((type) => [
    type,
    { kind: 'LIST', options: ['1', '2'], keepsOrder: true },
  ]),
  ...['MULTICHOICE_S', 'MULTICHOICE_VS', 'MULTICHOICE_HS', 'MCS', 'MCVS', 'MCHS'].map((type) => [
    type,
    { kind: 'LIST', options: ['1', '2'] },
  ]),
])('a cloze’s %s gap', async (type, gap) => {
  const { text, gaps } = await only('cloze', `A {1:${type}:~1#No~=2#Yes} b {:${type}:%0%1~%100%2}`);
  expect(text).toBe('A [[1]] b [[2]]');
  expect(gaps).toEqual([1, 2].map(() => ({ ...gap, rightAnswers: ['2'] })));
});

test.each(['MULTIRESPONSE', 'MULTIRESPONSE_HS', 'MR', 'MRH', 'MRS', 'MRHS'])(
  'a cloze’s %s is a multiple choice alone, and true or false for each box among gaps',
  async (type) => {
    const boxes = `Metals: {1:${type}:=iron~wood~=tin}`;
    expect(await only('cloze', boxes)).toMatchObject({
      kind: 'MULTIPLE_CHOICE',
      rightAnswers: ['iron', 'tin'],
    });
    const { text, gaps } = await only('cloze', `{1:SA:=a} ${boxes}`);
    expect(text).toMatch(/iron: \[\[2\]\]\nwood: \[\[3\]\]\ntin: \[\[4\]\]$/);
    expect(gaps.flatMap(({ rightAnswers }) => rightAnswers)).toEqual(['a', 'True', 'False', 'True']);
  },
);

test.each([
  ['{1:SA:=a\\}b\\#c &amp; l&#39;u#Fine}', '[[1]]', "a}b#c & l'u"],
  ['x[[1]] is v[{1:SA:=i}]', 'x[\u2060[1]] is v[[[1]]]', 'i'],
  ['<!-- {1:SA:=old} -->Say {1:SA:=new}', 'Say [[1]]', 'new'],
  ['\\(2^{{1:NM:=3}} = 8\\)', '\\(2^{{\\boxed{\\text{A}}}} = 8\\) (A: [[1]])', '3'],
])('the cloze %j', async (cloze, text, key) =>
  expect(await only('cloze', cloze)).toMatchObject({ text, gaps: [{ rightAnswers: [key] }] }),
);

test('missing words are numbered by their choice, and chosen within their group', async () => {
  const groups = ['cat', 'runs:2', 'dog', 'sits:2', 'cat'];
  for (const [type, name] of [
    ['gapselect', 'selectoption'],
    ['ddwtos', 'dragbox'],
  ])
    expect(
      await only(type, 'A [[3]] [[2]]', `<shuffleanswers>0</shuffleanswers>${words(name, ...groups)}`),
    ).toMatchObject({
      text: 'A [[1]] [[2]]',
      gaps: [
        { kind: 'LIST', options: ['cat', 'dog'], rightAnswers: ['dog'], keepsOrder: true },
        { kind: 'LIST', options: ['runs', 'sits'], rightAnswers: ['runs'] },
      ],
    });
});

test('one group to drag, or one too long for a list, is a bank', async () => {
  expect(await only('ddwtos', '[[2]] [[1]] [[2]]', words('dragbox', 'a', 'b', 'c', 'a'))).toMatchObject({
    gaps: ['b', 'a', 'b'].map((word) => ({ kind: 'BANK', rightAnswers: [word] })),
    spares: ['c'],
  });
  expect(await only('gapselect', 'Last: [[11]]', words('selectoption', ...'abcdefghijk'))).toMatchObject({
    gaps: [{ kind: 'BANK', rightAnswers: ['k'] }],
    spares: [...'abcdefghij'],
  });
});

test('each option keeps its own picture, though all have one name', async () => {
  const pictures = ['square', 'circle'].map((name) => Buffer.from(name));
  const options = pictures.map((bytes, at) =>
    answer(
      100 * at,
      `&lt;img src="@@PLUGINFILE@@/image.png" alt="${bytes}"&gt;`,
      embedded('image.png', bytes),
    ),
  );
  expect(await only('multichoice', 'Round?', options.join(''))).toMatchObject({
    rightAnswers: ['circle'],
    optionImages: pictures.map((bytes) => ({ bytes })),
  });
});

test('a description gives its text, its picture and its sound to the questions of its category', async () => {
  const sound = Buffer.from('ID3 sound');
  const category = '<question type="category"><category><text>Next</text></category></question>';
  const html = 'Listen. <img src="@@PLUGINFILE@@/a.gif"><audio src="@@PLUGINFILE@@/a.mp3"></audio>';
  const asked = question('multichoice', 'So?', YES_NO);
  const description = question(
    'description',
    html,
    '',
    embedded('a.gif', PICTURE) + embedded('a.mp3', sound),
  );
  const { questions, warnings } = await read(quiz(description, asked, asked, category, asked));
  const shared = { passage: 'Listen.', image: { bytes: PICTURE }, sound: { bytes: sound } };
  expect(questions).toMatchObject([shared, shared, { passage: null, image: null }]);
  expect(questions[0].sound.bytes).toBe(questions[1].sound.bytes);
  expect(warnings[0]).toEqual(note(3, '2 questions on lines 4 to 5'));
});

test('a sound comes from the question’s own files, or leaves a draft', async () => {
  const html = 'Hear?<audio controls><source src="@@PLUGINFILE@@/a%20b.mp3">a b.mp3</audio>';
  const bytes = Buffer.from('ID3 sound');
  expect(await only('multichoice', html, YES_NO, embedded('a b.mp3', bytes))).toMatchObject({
    text: 'Hear?',
    sound: { bytes },
  });
  expect(await only('multichoice', html, YES_NO)).toMatchObject({
    missingMedia: expect.stringContaining('b.mp3'),
  });
});

test('a picture asks by itself, and a spare empty answer is none', async () => {
  const answers = answer(100, '4') + answer(100, '');
  const asked = await only(
    'numerical',
    '<img src="@@PLUGINFILE@@/a.gif">',
    answers,
    embedded('a.gif', PICTURE),
  );
  expect(asked).toMatchObject({ text: '?', image: { bytes: PICTURE }, rightAnswers: ['4'] });
});
