import { pictureOf } from './moodle.ts';
import { FROG, LARGEST_MATCH } from './sample-questions.ts';
import { wavTone } from './sounds.ts';

const TEST = `Fractions: a warm-up
Name: ____________

1. What is \\(\\frac{1}{2} + \\frac{1}{4}\\)?
a) 3/4 *
b) 2/6
c) 1/8
d) 2/4

2. Which of these fractions is equivalent to two fifths, once it has been simplified?
a) Four tenths
b) Five halves
c) Three sixths

3. What is two thirds of 12?

4. Which is the largest?
a) 1/3
`;

export const EVERY_GAP = {
  kind: 'GAPS',
  text: 'A [[1]] is [[2]] cm long. It [[3]] round, and is made of [[4]].',
  gaps: [
    { kind: 'TEXT', rightAnswers: ['table'] },
    { kind: 'NUMBER', rightAnswers: ['150'] },
    { kind: 'LIST', options: ['is not', 'are not'], rightAnswers: ['is not'] },
    { kind: 'BANK', rightAnswers: ['wood'] },
  ],
  spares: ['would'],
};

const WORDS =
  'English - Français\nkitchen - cuisine\nfridge - frigo\noven - four\nspoon - cuillère\nfork - fourchette';

const pasted = (text, selector) => async (tour) => {
  await tour.visit('/admin/paste', '.paste-box');
  await tour.page.locator('.paste-box textarea').fill(text);
  await tour.see(selector);
};

const imported = (name, contentOf, selector) => async (tour) => {
  await tour.visit('/admin/import', '.admin-page');
  const buffer = Buffer.from(await contentOf());
  await tour.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  await tour.see(`.admin-heading:has-text("${name}")`);
  await tour.see(selector);
};

/** A question with everything that a preview can show. */
async function everyKind() {
  const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString('base64')}`;
  const [red, blue] = (await Promise.all(['red', 'blue'].map(pictureOf))).map((png) =>
    dataUrl('image/png', png),
  );
  const choice = { options: ['Red', 'Blue'], rightAnswers: ['Red'] };
  const sound = dataUrl('audio/wav', wavTone(1));
  const questions = [
    { ...choice, text: 'Which colour is named?', passage: 'A poppy is red.', sound, transcript: 'Red' },
    {
      ...choice,
      text: 'Which colour is this?',
      image: red,
      imageAlt: 'A swatch',
      explanation: 'Like a poppy.',
    },
    { ...choice, text: 'Which is red?', optionImages: [red, blue] },
    { ...choice, text: 'Which colour was that?', image: 'lost.png' },
    { text: 'Which has no answers?' },
    ...[FROG, LARGEST_MATCH, EVERY_GAP],
  ];
  return JSON.stringify({ questions }, null, 1);
}

const SHEET = 'question,answer,wrong\nCapital of Peru?,Lima,Quito\n,Santiago,Quito\n';

export const PASTE_SCREENS = [
  { name: 'admin-paste-empty', open: pasted('', '.paste-examples') },
  {
    name: 'admin-paste-test',
    async open(tour) {
      await pasted(TEST, '.read-question[data-state=waiting]')(tour);
      await tour.press('.read-question[data-state=waiting] [aria-expanded]', '.correction-form');
    },
  },
  {
    name: 'admin-paste-saved',
    async open(tour) {
      await pasted(WORDS, '.read-key')(tour);
      await tour.press('.save-bar .button', '.read-outcome [role=status]:not(:empty)');
    },
  },
  { name: 'admin-paste-words', open: pasted(WORDS, '.read-key') },
  { name: 'admin-import-sheet', open: imported('capitals.csv', () => SHEET, '.import-columns') },
  { name: 'admin-import-preview', open: imported('kinds.json', everyKind, '.sound-player') },
];
