import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fileOf, readBox } from '../../game/scenes/admin/paste/reading.ts';
import { textsToCorrect } from '../../game/scenes/admin/review/fields.ts';
import { NOTHING_READ, Review } from '../../game/scenes/admin/review/review.ts';
import { PASTE_TEXT } from '../../game/text/admin/paste.ts';
import { REVIEW_TEXT } from '../../game/text/admin/review.ts';
import { readBank } from '../../api/formats/index.ts';
import { contentOf } from '../../rules/questions/question.ts';
import { EVERY_GAP } from '../support/paste-screens.ts';
import { FROG, LARGEST_MATCH } from '../support/sample-questions.ts';

const PERU = 'What is the capital of Peru?\na) Quito\nb) Lima\nc) Cusco';
const CHILE = 'What is the capital of Chile?\na) Santiago\nb) Lima\nc) Arica';
const CUBA = 'Which city is in Cuba?\na) Kingston\nb) Miami\nc) Havana';
const testOf = (...questions) => questions.map((question, at) => `${at + 1}. ${question}`).join('\n\n');

function box(text, choices = {}) {
  const review = new Review();
  const type = (typed) => review.show(readBox(typed, choices, 'en'));
  type(text);
  const questions = () => review.kept.value.map(({ question }) => question);
  return { review, type, questions, keys: () => questions().map(({ rightAnswers }) => rightAnswers.join()) };
}

describe('a key that was clicked', () => {
  function keyed() {
    const made = box(testOf(PERU, CHILE));
    made.review.change([0], { rightPlaces: [1] });
    return made;
  }

  test.each([
    ['a question is added above it', [testOf(CUBA, PERU, CHILE)], ['', 'Lima', '']],
    ['it is cut and pasted further down', [testOf(CHILE), testOf(CHILE, PERU)], ['', 'Lima']],
    ['the box is emptied and filled again', ['', testOf(PERU, CHILE)], ['Lima', '']],
    ['its question is reworded', [testOf(PERU.replace('capital', 'capital city'), CHILE)], ['Lima', '']],
    ['its option is retyped', [testOf(PERU.replace('Lima', 'Lima city'), CHILE)], ['Lima city', '']],
    [
      'an option above it is deleted',
      [testOf('What is the capital of Peru?\na) Lima\nb) Cusco', CHILE)],
      ['Lima', ''],
    ],
  ])('stays when %s', (_, texts, keys) => {
    const made = keyed();
    texts.forEach(made.type);
    expect(made.keys()).toEqual(keys);
  });

  test.each([
    ['its option is deleted', testOf('What is the capital of Peru?\na) Quito\nb) Cusco', CHILE), ['', '']],
    ['the box marks another', testOf(PERU.replace('Cusco', 'Cusco *'), `${CHILE} *`), ['Cusco', 'Arica']],
    [
      'another question with its options takes its place',
      testOf(PERU.replace(/.*/, 'Where do Incas come from?'), CHILE),
      ['', ''],
    ],
  ])('goes when %s', (_, text, keys) => {
    const made = keyed();
    made.type(text);
    expect(made.keys()).toEqual(keys);
  });

  test('never passes to a question that looks like the one deleted', () => {
    const twin = PERU.replace('Peru', 'Ecuador');
    const { review, type, keys } = box(testOf(PERU, twin));
    review.change([0], { rightPlaces: [1] });
    type(testOf(twin));
    expect(keys()).toEqual(['']);
  });

  test('stays with every question while a new one is typed among them, letter by letter', () => {
    fc.assert(
      fc.property(fc.nat(2), fc.array(fc.nat(2), { minLength: 2, maxLength: 2 }), (place, clicks) => {
        const { review, type, keys } = box(testOf(PERU, CHILE));
        clicks.forEach((click, at) => review.change([at], { rightPlaces: [click] }));
        const expected = keys();
        expected.splice(place, 0, '');
        for (let length = 0; length <= CUBA.length; length++)
          type(
            testOf(...[PERU, CHILE].slice(0, place), CUBA.slice(0, length), ...[PERU, CHILE].slice(place)),
          );
        expect(keys()).toEqual(expected);
      }),
      { seed: 12, numRuns: 12 },
    );
  });

  test('comes back from storage', () => {
    const review = new Review();
    review.show(NOTHING_READ, JSON.parse(JSON.stringify(keyed().review.corrections.value)));
    review.show(readBox(testOf(PERU, CHILE), {}, 'en'));
    expect(review.counts.value).toMatchObject({ fresh: 2, drafts: 1 });
  });
});

test('a corrected text stays until the same text is changed in the box, and its key follows it', () => {
  const { review, type, questions } = box(testOf(PERU.replace('Lima', 'Lime *')));
  review.change([0], { text: 'Capital of Peru?', options: ['Quito', 'Lima', 'Cusco'] });
  type(testOf(`${PERU.replace('Lima', 'Lime *')}\nd) Tacna`));
  const options = ['Quito', 'Lima', 'Cusco', 'Tacna'];
  expect(questions()).toMatchObject([{ text: 'Capital of Peru?', options, rightAnswers: ['Lima'] }]);
  type(testOf(`${PERU.replace('Lima', 'Lime *').replace('Peru', 'Perú')}\nd) Tacna`));
  expect(questions()).toMatchObject([{ text: 'What is the capital of Perú?', options }]);
});

test('a correction that breaks a question names the fault', () => {
  const { review } = box(testOf(PERU));
  review.change([0], { options: ['Quito', 'Quito', 'Cusco'] });
  expect(review.kept.value[0].fault).toEqual(['OPTION_REPEATED', 'options']);
});

test.each([
  ['1.500', 'ca', 'NUMBER', '1500'],
  ['1.500', 'en', 'NUMBER', '1.500'],
  ['3/4', 'en', 'NUMBER', '3/4'],
  ['007', 'en', 'TEXT', '007'],
  ['Lima', 'en', 'TEXT', 'Lima'],
])('the answer %s, typed in %s, is a %s: %s', (typed, language, kind, key) => {
  const { review, questions } = box('1. What is the first?\n2. What is the second?', { language });
  review.change([0], { rightAnswers: [typed] });
  expect(questions()[0]).toMatchObject({ kind, rightAnswers: [key] });
  expect(review.counts.value.drafts).toBe(1);
});

test('a word that is respelled is respelled among the wrong options of the others', () => {
  const { review, questions } = box('house - maisno\ndog - chien\nbook - livre');
  review.change([0], { rightAnswers: ['maison'] });
  expect(questions()[1].spares).toContain('maison');
  expect(JSON.stringify(questions())).not.toContain('maisno');
});

test('the drafts on show stay in sight while they get their keys', () => {
  const { review } = box(testOf(PERU, CHILE.replace('Santiago', 'Santiago *'), CUBA));
  review.showOnly('drafts');
  review.change([0], { rightPlaces: [1] });
  expect(review.rows.value.map(({ place }) => place)).toEqual([0, 2]);
  expect(review.counts.value.drafts).toBe(1);
});

test.each([FROG, LARGEST_MATCH, EVERY_GAP])('every text of a $kind question can be corrected', (question) => {
  const review = new Review();
  review.show({
    ...NOTHING_READ,
    entries: [{ line: 1, question, language: 'en', fate: 'NEW', warnings: [] }],
  });
  const fields = () => textsToCorrect(review.kept.value[0], REVIEW_TEXT.en.fields);
  const corrected = fields().map(({ value }) => `${value}1`);
  corrected.forEach((value, at) => review.change([0], fields()[at].changesFor(value)));
  expect(fields().map(({ value }) => value)).toEqual(corrected);
  expect(review.kept.value[0].fault).toBeNull();
});

describe.each(['ca', 'es', 'en'])('the examples in %s', (locale) => {
  test.each(PASTE_TEXT[locale].examples.map(({ example }, at) => [at + 1, example]))(
    'number %d is read whole, and saved as it is shown',
    async (number, example) => {
      const reading = readBox(example, {}, locale);
      const review = new Review();
      review.show(reading);
      const [fresh, drafts] = [[1, 1, 3, 4][number - 1], number === 2 ? 1 : 0];
      expect(review.counts.value).toMatchObject({ fresh, drafts, skipped: 0, warnings: 0 });
      const bytes = Buffer.from(await fileOf(reading, review.kept.value).arrayBuffer());
      const { questions } = await readBank(bytes, { fileName: 'Pasted', reasonsIn: locale });
      expect(questions.map(contentOf)).toEqual(reading.entries.map(({ question }) => contentOf(question)));
    },
  );
});

test('phrases are read only when the person says so, and one that cannot be typed has its line', () => {
  const text = 'The rain stays in the plain.\n\nA smile 😀 costs nothing.';
  expect(readBox(text, {}, 'en').phrases).toEqual([]);
  expect(readBox(text, { readAs: 'PHRASES' }, 'en')).toMatchObject({
    phrases: ['The rain stays in the plain.'],
    notes: [{ kind: 'SKIPPED', line: 3 }],
  });
});
