// What is expected of a file here is what Moodle's own importers and graders take to mean the same.
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { writeBank } from '../../api/formats/index.ts';
import { mapAnswers } from '../../api/formats/shared/answers.ts';
import * as LOSSES from '../../api/formats/shared/moodle/writing/losses.ts';
import { formattedForm, sameness } from '../../rules/questions/formatting.ts';
import { GAP_MARK, marksIn } from '../../rules/questions/kinds/gaps.ts';
import { keyValue } from '../../rules/questions/numbers.ts';
import { fixedOrderOf } from '../../rules/questions/option-order.ts';
import { contentOf, identityOf, judge, questionFault } from '../../rules/questions/question.ts';
import { banks, meaningOf } from './banks.ts';
import { answer, PICTURE, question, quiz } from './files.ts';
import { read } from './reading.ts';

const BOTH = ['GIFT', 'MOODLE_XML'];
const PLAIN = {
  ...{ kind: 'SINGLE_CHOICE', formatted: false, text: 'Which?', explanation: null },
  ...{ options: ['Venus', 'Mars', 'Earth'], rightAnswers: ['Mars'], tolerances: [] },
  ...{ subject: 'Space', level: 'EASY', language: 'en', damage: null, image: null, missingImage: null },
};
const text = (...rightAnswers) => ({ kind: 'TEXT', options: [], rightAnswers });
const number = (key, tolerance = 0) => ({
  kind: 'NUMBER',
  options: [],
  rightAnswers: [key],
  tolerances: [tolerance],
});
const list = (right, ...options) => ({ kind: 'LIST', options, rightAnswers: [right] });
const word = (right) => ({ kind: 'BANK', rightAnswers: [right] });
const order = (...rightAnswers) => ({ kind: 'ORDER', options: [], rightAnswers });
const gaps = (...own) => ({
  ...{ kind: 'GAPS', options: [], rightAnswers: [], gaps: own },
  text: own.map((_, at) => `Then [[${at + 1}]].`).join(' '),
});
const pairs = (...rights) => ({
  ...{ kind: 'MATCH', options: [], rightAnswers: [] },
  pairs: rights.map((right, at) => ({ left: `Item ${at}`, right })),
});
const SOUND = {
  bytes: Buffer.from('tune'),
  mimeType: 'audio/ogg',
  transcript: 'Mars, a <planet>.\nIt is red.',
};

const nameOf = (reason) => Object.keys(LOSSES).find((name) => LOSSES[name] === reason);

async function exported(format, ...own) {
  const questions = own.map((one, at) => ({ ...PLAIN, ...one, id: String(at) }));
  const { bytes, leftOut, losses } = await writeBank({ questions, phrases: [] }, format);
  return { questions, bytes, file: bytes.toString(), leftOut, losses };
}

/** What a pupil meets, however it is stored. These formats hold no damage, and number gaps by their place. */
function playedOf(question) {
  const shown = (one) => sameness(formattedForm(one, question.formatted));
  const { gaps: own, ...answers } = mapAnswers(question, shown, (typed) => typed);
  const settled = (part) => {
    const options = part.keepsOrder ? part.options : fixedOrderOf(part.options);
    const rightAnswers = options
      ? options.filter((one) => part.rightAnswers.includes(one))
      : part.rightAnswers;
    const anyOneRight = part.anyOneRight && rightAnswers.length > 1;
    const hasWildcards = part.hasWildcards && rightAnswers.some((key) => /(?<!\\)\*/.test(key));
    return {
      ...{ ...part, rightAnswers, anyOneRight, hasWildcards, ...(options && { options, keepsOrder: true }) },
      ...(part.hasWildcards &&
        !hasWildcards && { rightAnswers: rightAnswers.map((key) => key.replaceAll('\\*', '*')) }),
    };
  };
  let place = 0;
  const { sound, ...meaning } = meaningOf({
    ...settled(answers),
    ...{ formatted: true, damage: null, explanation: shown(question.explanation ?? '') },
    text: own?.length ? shown(question.text).replace(GAP_MARK, () => `[[${++place}]]`) : shown(question.text),
    passage: sameness(question.passage ?? ''),
    gaps: own?.length ? marksIn(question.text).map((mark) => settled(own[mark - 1])) : [],
  });
  return {
    ...meaning,
    sound: sound && [sound.bytes, sound.transcript],
    isHidden: question.inFreePlay === false,
  };
}

/** These say how Moodle differs. The question comes back here as it was. */
const HARMLESS = ['PASSAGE_APART', 'NEEDS_ORDERING', 'ACCENTS_ALL_OR_NONE'];
/** So it does with these, unless its unit or its keys are odd. */
const USUALLY_HARMLESS = [...HARMLESS, 'UNIT_IN_TEXT', 'FRACTION_AS_TEXT'];

/** Checks that a question is listed or comes back the same, and says whether it did the latter. */
async function roundTrip(format, own, harmless = HARMLESS) {
  const { questions, bytes, leftOut, losses } = await exported(format, own, { subject: 'Next' });
  expect(leftOut).toBe(losses.filter(({ isLeftOut }) => isLeftOut).length);
  const reading = await read(bytes);
  const back = reading.questions.map(playedOf);
  // Whatever becomes of it, the question beside it is unharmed.
  expect(back).toContainEqual(playedOf(questions[1]));
  expect([...reading.questions, ...reading.skipped]).toHaveLength(2 - leftOut);
  if (!losses.every(({ reason }) => harmless.includes(nameOf(reason)))) return false;
  expect(reading.skipped).toEqual([]);
  expect(back[0]).toEqual(playedOf(questions[0]));
  return true;
}

describe.each(
  [
    ['any one right', { rightAnswers: ['Venus', 'Mars'], anyOneRight: true }],
    ['every option right', { rightAnswers: PLAIN.options, anyOneRight: true }],
    ['one right of a multiple choice', { kind: 'MULTIPLE_CHOICE' }],
    ['wildcards', { ...text('a*b', 'c\\*d'), hasWildcards: true }],
    ['exceptions to a wildcard', { ...text('short', '*int ≠ unsigned int'), hasWildcards: true }],
    ['an asterisk', text('*', 'a\\*b')],
    ['an arrow', text('p->next')],
    ['an entity for its answer', text('&amp;', 'a &lt; b', '</question>')],
    ['an apostrophe', text("l'aigua", 'H₂O')],
    ['both apostrophes', text("l'aigua", 'l’aigua')],
    ['exact typing', { ...text("it's", 'it’s'), isExact: true }],
    ['three decimals', number('1,234')],
    ['grouped digits', number('1.500,5', 0.5)],
    ['maths', { text: 'Is \\(x \\neq \\frac{1}{2}\\) or x < 5?' }],
    ['tabs in code', { formatted: true, text: 'What?<br><code>if x:<br>\tprint(x)<br><br>\t\tend</code>' }],
    ['tabs in plain text', { text: 'if x:\n\ty  = 1' }],
    ['a raw < in a formatted option', { formatted: true, options: ['<em>x</em> < 5', 'Mars'] }],
    ['a sound', { sound: SOUND, explanation: 'Listen.' }],
    ['pictures as options', { optionImages: [{ bytes: PICTURE }, null, { bytes: Buffer.from('GIF89a') }] }],
    ['captions', { optionImages: [{ bytes: PICTURE }, null, null], showsCaptions: true }],
    ['pairs', { ...pairs('a < b', 'c -> d', 'a < b'), spares: ['R&D'] }],
    ['a hidden subject named as a level', { subject: 'Medio', inFreePlay: false }],
    ['a passage', { passage: 'Read <em>this</em>: {it}<br>and this.' }, 'PASSAGE_APART', 'PASSAGE_APART'],
    ['a passage that asks', { passage: 'Who am I?', text: 'I am' }, 'PASSAGE_APART', 'PASSAGE_APART'],
    ['a fixed order', { keepsOrder: true }, 'SHUFFLED_IN_GIFT'],
    ['"none of the above"', { options: ['Venus', 'Mars', 'None of the above'] }, 'SHUFFLED_IN_GIFT'],
    ['options that name others', { options: ['Venus', 'Mars', 'A and B are correct'] }, '-LETTERS_IN_GIFT'],
    ['letter case', { ...text('Co'), caseCounts: true }, '-CASE_IN_GIFT'],
    ['two arrows', text('p->a', 'q->a'), '-SIGNS_IN_GIFT'],
    ['a unit', { ...number('5'), unit: 'cm' }, 'UNIT_IN_TEXT'],
    [
      'a unit after its blank',
      { ...number('5'), text: 'It is _____ long.', unit: 'J/(kg·K)' },
      'UNIT_IN_TEXT',
    ],
    [
      'a unit in a gap',
      gaps(text('a'), { ...number('1/3'), unit: 'm²' }),
      '-GAPS_IN_GIFT',
      'UNIT_IN_TEXT,FRACTION_AS_TEXT',
    ],
    ['items to order', order('one', 'two', 'three'), '-ORDER_IN_GIFT', 'NEEDS_ORDERING'],
    ['equal items to order', order('the', 'cat', 'the', 'dog'), '-ORDER_IN_GIFT', 'ORDER_AS_GAPS'],
    ['a lone gap', gaps(text('cell')), 'GAP_AS_BLANK'],
    [
      'gaps of each entry',
      gaps(text("l'a~}#", '%5%'), number('2', 1), list('=b', '=b', '%5%c')),
      '-GAPS_IN_GIFT',
    ],
    ['lists', gaps(list('b', 'a', 'b'), list('a', 'a', 'c')), '-GAPS_IN_GIFT'],
    ['a bank of words', { ...gaps(word('a'), word('b'), word('a')), spares: ['c'] }, '-GAPS_IN_GIFT'],
    ['a bank and a typed gap', gaps(word('a'), word('b'), text('c')), '-GAPS_IN_GIFT', 'BANK_AS_LISTS'],
    ['an exact gap', gaps(text('a'), { ...text('b'), isExact: true }), '-GAPS_IN_GIFT'],
    ['a fraction', number('-1 3/4'), 'FRACTION_AS_TEXT', 'FRACTION_AS_TEXT'],
    ['a fraction with a tolerance', number('1/3', 0.01), 'FRACTION_AS_DECIMAL', 'FRACTION_AS_DECIMAL'],
    [
      'optional accents',
      { ...text('à'), accentsOptional: true },
      'ACCENTS_ALL_OR_NONE',
      'ACCENTS_ALL_OR_NONE',
    ],
    ['a word list’s pair', { ...text('gos'), spares: ['gat'] }, 'ALWAYS_TYPED', 'ALWAYS_TYPED'],
    [
      'emphasis in a menu',
      { ...pairs('<em>a</em>', 'b'), formatted: true },
      'FORMATTING_LOST',
      'FORMATTING_LOST',
    ],
    ['maths in a menu', pairs('\\(x\\)', 'b'), '-UNFIT_FOR_MENU', '-UNFIT_FOR_MENU'],
    ['no picture yet', { missingImage: 'map.png' }, '-DRAFT', '-DRAFT'],
    ['no sound yet', { missingMedia: 'song.mp3' }, '-DRAFT', '-DRAFT'],
    ['no key yet', { rightAnswers: [], awaitsKey: true }, '-DRAFT', '-DRAFT'],
  ].map(([name, own, ...losses]) => [name, own, losses]),
)('a question with %s', (_, own, expected) => {
  test.each(BOTH)('comes back the same from %s, or is listed (- if left out)', async (format) => {
    const { losses } = await exported(format, own);
    const names = losses.map(({ reason, isLeftOut }) => (isLeftOut ? '-' : '') + nameOf(reason));
    expect(names.join()).toBe(expected[BOTH.indexOf(format)] ?? '');
    await roundTrip(format, own, USUALLY_HARMLESS);
  });
});

test.each([
  ['maths as HTML', { text: '\\(x^2\\) < 5?' }, '[html]\\\\(x^2\\\\) &lt; 5?', '\\(x^2\\) &lt; 5?'],
  [
    'plain text with no entities',
    { text: 'Is x < 5 & y > 2?' },
    '[plain]Is x < 5 & y > 2? {',
    'x &lt; 5 &amp; y',
  ],
  ['an entity that is spoken of', { text: 'What is &lt;?' }, '[html]What is &amp;lt;?', 'What is &amp;lt;?'],
  ['an arrow, with no = before it', text('->'), '{\n\t%100%->\n}', '<![CDATA[->]]>'],
  ['an answer with no entities', text('a &amp; b'), '=%100%a &amp; b\n', '<![CDATA[a &amp; b]]>'],
  ['a curly apostrophe too', text("l'ou"), "=%100%l'ou\n\t=%100%l’ou\n}", '<text>l’ou</text>'],
  ['a straight apostrophe too', text('l’ou'), "=%100%l’ou\n\t=%100%l'ou\n}", "<text>l'ou</text>"],
  ['an asterisk that is no wildcard', text('2*3'), '=%100%2\\\\*3', '<text>2\\*3</text>'],
  ['a decimal point', number('+1,50'), '=1.50:0', '<text>1.50</text>'],
  ['a unit in sight', { ...number('5'), unit: 'cm' }, 'Which?\\n_____ (cm) {#', '<showunits>1</showunits>'],
  ['a tab that shows', { text: 'a\tb' }, 'pre-wrap">a\tb</span>', 'pre-wrap">a\tb</span>'],
  [
    'a transcript for afterwards',
    { sound: SOUND },
    '####<blockquote',
    '<generalfeedback format="html"><text><![CDATA[<blockquote',
  ],
])('Moodle is given %s', async (_, own, gift, xml) => {
  expect((await exported('GIFT', own)).file).toContain(gift);
  expect((await exported('MOODLE_XML', own)).file).toContain(xml);
});

test.each([
  [
    gaps(word('b'), word('a'), word('b')),
    ['"ddwtos"', 'Then [[1]]. Then [[2]]. Then [[1]].', 'a</text><group>1</group><infinite/>'],
  ],
  [
    gaps(list('b', 'a', 'b'), list('c', 'c', 'd')),
    ['"gapselect"', 'Then [[2]]. Then [[3]].', 'c</text><group>2<'],
  ],
  [
    gaps({ ...text('a~b#}', 'c\\', 'd&'), caseCounts: true }),
    ['{1:SHORTANSWER_C:=a&#126;b\\#\\}~=c&#92;~=d&#38;}'],
  ],
  [gaps(list('\\(x\\)', '\\(x\\)', '=y')), ['{1:MULTICHOICE_HS:=\\(x\\)~&#61;y}']],
  [{ ...gaps(number('2')), text: '{1:SA:=a} {#1} [[1]]' }, ['&#123;1:SA:=a} &#123;#1} {1:NUMERICAL:=2:0}']],
  [{ ...gaps(word('a')), spares: ['b'], text: 'x[[0]] [[1]]' }, ['x&#91;[0]] [[1]]']],
  [order('a', 'b'), ['<selecttype>ALL<', '<gradingtype>ABSOLUTE_POSITION<', '<shownumcorrect>1<']],
  [
    { options: ['All of the above', 'Mars', 'Venus'] },
    ['<shuffleanswers>false<', 'above</text></answer>\n    <tags>'],
  ],
])('Moodle XML says it in the notation that Moodle reads: %#', async (own, pieces) => {
  const { file } = await exported('MOODLE_XML', own);
  for (const piece of pieces) expect(file).toContain(piece);
});

test.each([
  [number('3/4'), ['3/4', '3 / 4', '0.75', '0,75']],
  [number('1/3'), ['1/3', '1 / 3']],
  [{ ...number('6/4'), mustBeSimplified: true }, ['3/2', '1 1/2', '3 / 2', '1 1 / 2']],
])('a fraction can be typed as one in Moodle, and comes back a number: %#', async (own, accepted) => {
  const { file, bytes, questions } = await exported('GIFT', own);
  expect(file.match(/(?<==%100%).*/g)).toEqual(accepted);
  expect((await read(bytes)).questions.map(playedOf)).toEqual(questions.map(playedOf));
});

test.each(BOTH)('in %s a passage is written once, and takes no other question', async (format) => {
  const own = ['First', null, 'Second', 'First', null].map((passage, at) => ({ passage, text: `Q${at}?` }));
  const { file, bytes } = await exported(
    format,
    ...own,
    { subject: 'Other' },
    { passage: 'Unread', awaitsKey: true },
  );
  expect((await read(bytes)).questions.map(({ text, passage }) => `${text} ${passage}`)).toEqual([
    ...['Q1? null', 'Q4? null', 'Q0? First', 'Q3? First', 'Q2? Second', 'Which? null'],
  ]);
  expect(file).not.toContain('Unread');
});

test('copies of a long sound stop at the size of file that can be imported', async () => {
  const sound = { ...SOUND, bytes: Buffer.alloc(10 * 1024 * 1024) };
  const { losses, leftOut } = await exported('MOODLE_XML', ...Array(5).fill({ sound }), {});
  expect(losses).toMatchObject([{ reason: LOSSES.TOO_MUCH_SOUND, questions: [{ id: '3' }, { id: '4' }] }]);
  expect(leftOut).toBe(2);
});

test.each(BOTH)('a formatted text with a raw < or & is the same question after %s', async (format) => {
  const own = { formatted: true, text: 'Q & <em>A</em> > 1', options: ['<em>x</em> < 5', 'Mars'] };
  const { questions, bytes } = await exported(format, own);
  const identities = (all) => all.map((one) => identityOf(contentOf(one)));
  expect(identities((await read(bytes)).questions)).toEqual(identities(questions));
});

const SIGNS = [
  ...'{}=~#:\\%*[]<>&"/$',
  ...['::', '//', '->', '\\n', '%50%', '[html]', '&#65;', ']]>', '####', '\\(x^{2}\\)', 'T', '{1:SA:=a}'],
  ...['{#1}', '[[0]]', '</question>', "l'a", '\\}', '\\*', '&&058;', 'H₂O.', 'a  b'],
];

/** Half of its texts gain one of the signs of GIFT, XML or a cloze. */
function withSigns(own, picks) {
  const known = new Map();
  const signed = (one) => {
    if (!known.has(one))
      known.set(
        one,
        picks[known.size % picks.length].replace('@', () => one),
      );
    return known.get(one);
  };
  const typed = (one) => (keyValue(one) === null ? signed(one) : one);
  return { ...mapAnswers(own, signed, typed), text: signed(own.text), missingImage: null };
}

test.each(BOTH)('whatever goes out as %s comes back the same, or is listed', async (format) => {
  const pick = fc.oneof(
    fc.constant('@'),
    fc.constantFrom(...SIGNS.flatMap((sign) => [`@${sign}`, `${sign}@`])),
  );
  let same = 0;
  await fc.assert(
    fc.asyncProperty(banks, fc.array(pick, { minLength: 1 }), async ({ questions }, picks) => {
      const own = questions
        .map((one) => withSigns(one, picks))
        .filter((one) => !questionFault(contentOf(one)));
      for (const one of own) same += Number(await roundTrip(format, one));
    }),
    { seed: 12, numRuns: 100, endOnFailure: true },
  );
  expect(same).toBeGreaterThan(80);
});

const short = (key, rest = '') => quiz(question('shortanswer', 'Say', rest + answer(100, key)));

test.each([
  [short('Pacific*Ocean'), 'the Pacific', 'Pacific Ocean'],
  [short('2\\*3'), '2x3', '2*3'],
  ['Say{=2\\*3* =six}', '2x3', '2*3 = 6'],
  [short('Co', '<usecase>1</usecase>'), 'CO', 'Co'],
  [short('Co', '<usecase>0</usecase>'), 'C', 'CO'],
])('a short answer is marked as Moodle marks it: %#', async (file, wrong, right) => {
  const content = contentOf((await read(file)).questions[0]);
  expect([wrong, right].map((text) => judge(content, [{ text }]).verdict)).toEqual(['WRONG', 'RIGHT']);
});
