import { beforeAll, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { openGame } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { answeredKinds, editorIn, openRow } from '../support/editor-screens.ts';

const pictureOf = (color) => ({
  name: `${color}.svg`,
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle cx="45" cy="30" r="25" fill="${color}"/></svg>`,
  ),
});

const server = useGameServer();
let admin;
beforeAll(async () => {
  admin = await adminOf(server);
});

const field = (within, name) => within.getByLabel(name, { exact: true });
const group = (within, name) => within.getByRole('group', { name });

/** Selects the start of some words in a box, and waits for the box to hear of it. */
const select = (box, words, length = words.length) =>
  box.evaluate(
    async (element, [words, length]) => {
      element.focus();
      // A box puts its own selection back just after it takes the focus.
      await new Promise((wake) => setTimeout(wake, 50));
      const node = [...element.childNodes].find(({ data }) => data?.includes(words));
      const start = node.data.indexOf(words);
      const heard = new Promise((wake) => document.addEventListener('selectionchange', wake, { once: true }));
      getSelection().setBaseAndExtent(node, start, node, start + length);
      await heard;
    },
    [words, length],
  );

/** Opens the questions of a new subject, in which these are stored as they stand. */
async function subjectWith(language, ...questions) {
  const [{ id }] = await server.db.query(
    `INSERT INTO subjects (name, language) VALUES (gen_random_uuid(), $1) RETURNING id`,
    [language],
  );
  for (const { kind, text = 'Which?', body, passage = null } of questions)
    await server.db.query(
      `INSERT INTO questions (subject_id, language, level, kind, text, body, passage) VALUES ($1, $2, 'EASY', $3, $4, $5, $6)`,
      [id, language, kind, text, body, passage],
    );
  const page = await openGame(server, { cookie: admin.cookie, path: `/admin/questions?subject=${id}` });
  const panel = editorIn(page);
  return {
    page,
    panel,
    preview: panel.getByRole('region', { name: 'Preview' }),
    async save(label = 'Save') {
      await press(panel, label);
      await panel.waitFor({ state: 'detached' });
      expect(page.problems).toEqual([]);
    },
    stored: (columns = 'text, body') =>
      server.db.query(`SELECT ${columns} FROM questions WHERE subject_id = $1 ORDER BY sequence`, [id]),
  };
}

test('items to put in order are written, and can be moved', async () => {
  const { page, panel, save, stored } = await subjectWith('en');
  await press(page, 'New question');
  await field(panel, 'Question').fill('Smallest first');
  await field(panel, 'Kind').selectOption('ORDER');
  await field(panel, 'Item 1').fill('Dog');
  await press(panel, 'Save');
  await group(panel, 'Items, in the right order').getByText('2 to 10 items').waitFor();
  await field(panel, 'Item 2').fill('Ant');
  await panel.getByRole('button', { name: /up.*Item 2/ }).click();
  await save();
  expect(await stored()).toEqual([{ text: 'Smallest first', body: { rightAnswers: ['Ant', 'Dog'] } }]);
});

test('pairs outlast a change of kind, which makes no option right, and half a pair is pointed out', async () => {
  const { page, panel, save, stored } = await subjectWith('en');
  await press(page, 'New question');
  await field(panel, 'Question').fill('Match them');
  await field(panel, 'Option 1').fill('Wrong');
  await field(panel, 'Kind').selectOption('MATCH');
  await field(panel, 'Item 1').fill('Peru');
  await field(panel, 'Match of item 1').fill('Lima');
  await field(panel, 'Item 3').fill('Chile');
  await press(panel, 'Add spare');
  await page.keyboard.type('Quito');
  await field(panel, 'Kind').selectOption('TEXT');
  expect(await field(panel, 'Answer 1').inputValue()).toBe('');
  await field(panel, 'Kind').selectOption('MULTIPLE_CHOICE');
  expect(await field(panel, 'Option 1').textContent()).toBe('Wrong');
  expect(await field(panel, 'Option 1 is right').isChecked()).toBe(false);
  await field(panel, 'Kind').selectOption('MATCH');

  await press(panel, 'Save');
  await group(panel, 'Pairs').getByText('An answer is empty.').waitFor();
  expect(await panel.locator('[aria-invalid=true]').getAttribute('aria-label')).toBe('Match of item 3');
  await field(panel, 'Match of item 3').fill('Santiago');
  await save();
  const pairs = [
    { left: 'Peru', right: 'Lima' },
    { left: 'Chile', right: 'Santiago' },
  ];
  expect(await stored()).toEqual([{ text: 'Match them', body: { pairs, spares: ['Quito'] } }]);
  await page.getByRole('list', { name: 'Right answers' }).getByText('Santiago').waitFor();
});

test('words become gaps in any order, and are numbered by the text', async () => {
  const { page, panel, preview, save, stored } = await subjectWith('en');
  const question = field(panel, 'Question');
  async function makeGap(word, length = word.length) {
    await select(question, word, length);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  await press(page, 'New question');
  await field(panel, 'Kind').selectOption('GAPS');
  await question.fill(String.raw`Water boils at 100 degrees and turns into steam, as \(T = x\) shows.`);
  await makeGap('steam');
  await makeGap('1]]', 1);
  await panel.getByRole('alert').getByText('outside formulas and other gaps').waitFor();
  await makeGap('100 ');
  await makeGap('ater', 0);
  await makeGap('boils');
  await makeGap('shows');
  await press(group(panel, 'Gap 5'), 'Put the word back');
  await field(group(panel, 'Gap 2'), 'Filled with').selectOption('LIST');
  await field(group(panel, 'Gap 4'), 'Filled with').selectOption('BANK');
  await group(panel, 'Gap 1').getByText('How it is marked').click();
  await field(group(panel, 'Gap 1'), 'Letter case counts').check();
  await field(preview, 'Try an answer').fill('water');
  await preview.getByText('Only the letter case differs.').waitFor();

  await press(panel, 'Save');
  await group(panel, 'Gap 2').getByText('Give 2 to 10 options.').waitFor();
  await field(group(panel, 'Gap 2'), 'Option 2').fill('freezes');
  await press(panel, 'Add spare');
  await page.keyboard.type('ice');
  // A gap that is deleted from the text takes nothing from the others.
  await select(question, '[[1]]');
  await page.keyboard.type('It');
  await save();
  expect(await stored()).toEqual([
    {
      text: String.raw`It [[1]] at [[2]] degrees and turns into [[3]], as \(T = x\) shows.`,
      body: {
        gaps: [
          { kind: 'LIST', options: ['boils', 'freezes'], rightAnswers: ['boils'] },
          { kind: 'NUMBER', rightAnswers: ['100'], tolerances: [0] },
          { kind: 'BANK', rightAnswers: ['steam'] },
        ],
        spares: ['ice'],
      },
    },
  ]);
  await page.getByText('turns into ___(3)___', { exact: false }).last().waitFor();
});

test('options take pictures, which need descriptions and move with them', async () => {
  const { page, panel, preview, save, stored } = await subjectWith('en');
  await press(page, 'New question');
  await field(panel, 'Question').fill('Which is the sun?');
  await panel.getByText('Order and pictures').click();
  await field(panel, 'Options with pictures').check();
  const options = group(panel, 'Options');
  await options.getByText('must not give the answer away').waitFor();
  await options
    .locator('[type=file]')
    .first()
    .setInputFiles({ ...pictureOf(''), buffer: Buffer.from('No') });
  await options.getByRole('alert').waitFor();
  for (const [index, color] of ['gold', 'blue'].entries()) {
    await options.locator('[type=file]').nth(index).setInputFiles(pictureOf(color));
    await button(options, `Remove the image: Option ${index + 1}`).waitFor();
  }
  const gold = await options.locator('img').first().getAttribute('src');
  await preview.locator(`img[src="${gold}"]`).first().waitFor();
  await field(panel, 'Option 1').fill('A yellow disc');
  await field(panel, 'Option 1 is right').check();
  await press(panel, 'Save');
  await options.getByText('Each picture needs a description.').waitFor();
  await field(panel, 'Option 2').fill('A blue disc');
  await field(panel, 'Keep the options in this order').check();
  await press(panel, 'Move down: Option 1');
  await button(panel, 'Move down: Option 2').and(page.locator(':focus')).waitFor();
  await save();
  const [{ body }] = await stored();
  expect(body).toMatchObject({ options: ['A blue disc', 'A yellow disc'], keepsOrder: true });
  expect(gold).toContain(body.optionImageIds[1]);
});

test('a duplicate of any kind has every setting and value of its original', async () => {
  const { uploadImage } = await admin.graphql('mutation ($b: String!) { uploadImage(base64: $b) { id } }', {
    b: pictureOf('red').buffer.toString('base64'),
  });
  const list = { options: ['a', 'b', 'c'], rightAnswers: ['a', 'c'], keepsOrder: true, anyOneRight: true };
  const typed = {
    rightAnswers: ['A*'],
    caseCounts: true,
    isExact: true,
    accentsOptional: true,
    hasWildcards: true,
  };
  const number = { rightAnswers: ['3/4', '2'], tolerances: [0, 1.125], unit: 'cm', mustBeSimplified: true };
  const gaps = [
    { kind: 'LIST', ...list },
    { kind: 'TEXT', ...typed },
    { kind: 'NUMBER', ...number },
    { kind: 'BANK', rightAnswers: ['w'] },
  ];
  const originals = [
    {
      kind: 'SINGLE_CHOICE',
      body: { ...list, optionImageIds: [null, uploadImage.id, null], showsCaptions: true },
    },
    { kind: 'TEXT', body: typed, passage: '<em>One</em> &lt;em&gt;' },
    { kind: 'NUMBER', body: number, passage: 'One<br>two &amp; three' },
    { kind: 'GAPS', text: '[[2]] [[1]] [[4]] [[3]]', body: { gaps, spares: ['x'] } },
  ];
  const { page, save, stored } = await subjectWith('ca', ...originals);
  for (const index of originals.keys()) {
    await page.getByText(`${4 + index} questions`).waitFor();
    await page.locator('.question-opener').nth(3).press('d');
    await save();
  }
  const all = await stored('kind, text, body, passage');
  expect(all.slice(4)).toEqual(all.slice(0, 4));
});

test('a number says how it is read, takes its other reading in a click, and marks a trial', async () => {
  const { page, panel, preview, save, stored } = await subjectWith('ca');
  await press(page, 'New question');
  await field(panel, 'Kind').selectOption('NUMBER');
  await field(panel, 'Question').fill('Quant?');
  await field(panel, 'Answer 1').fill('1.500');
  await panel.getByText('“1.500” is read as one thousand five hundred: 1500.').waitFor();
  await preview.getByText('one thousand five hundred: 1500', { exact: true }).waitFor();
  await press(panel, 'I meant one point five: 1.5');
  await preview.getByText('one point five: 1.5', { exact: true }).waitFor();
  for (const [typed, verdict] of [
    ['3/2', 'Right. “3/2” is read as one point five: 1.5.'],
    ['15', 'Wrong. “15” is read as fifteen: 15.'],
    ['molt', 'Refused at no cost'],
  ]) {
    await field(preview, 'Try an answer').fill(typed);
    await page.keyboard.press('Enter');
    await preview.getByText(verdict).waitFor();
  }
  await save();
  expect(await stored('body')).toEqual([{ body: { rightAnswers: ['1,5'], tolerances: [0] } }]);
});

test('a stored key that looks like thousands keeps its value, in the preview and in a duplicate', async () => {
  const body = { rightAnswers: ['12,000'], tolerances: [0] };
  const { page, preview, save, stored } = await subjectWith('en', { kind: 'NUMBER', body });
  for (const key of ['Enter', 'd']) {
    await page.locator('.question-opener').press(key);
    await preview.getByText('twelve: 12', { exact: true }).waitFor();
    await save();
  }
  expect((await stored()).map((row) => row.body.rightAnswers)).toEqual([['12,000'], ['12.000']]);
});

test('stored keys that look like thousands are listed, and settled either way', async () => {
  await server.db.query(`DELETE FROM questions WHERE body->'rightAnswers' ? '12,000'`);
  const key = (written) => ({ rightAnswers: [written], tolerances: [0.5], unit: 'm' });
  const { page, stored } = await subjectWith(
    'es',
    { kind: 'NUMBER', body: key('1.500') },
    { kind: 'GAPS', text: '[[1]]', body: { gaps: [{ kind: 'NUMBER', ...key('2.250') }], spares: [] } },
  );
  await page.getByText('2 questions have an answer that looks like thousands').waitFor();
  await press(page, 'Check the numbers');
  await press(page, 'I meant one thousand five hundred: 1500');
  await page.getByText('1 question has an answer').waitFor();
  await press(page, 'It is two point two five: 2.25');
  await page.getByText('No numbers are left to check.').waitFor();
  expect((await stored()).map(({ body }) => body)).toEqual([
    key('1500'),
    { gaps: [{ kind: 'NUMBER', ...key('2,25') }], spares: [] },
  ]);
});

test('a passage is typed as plain text, picked, changed for all its questions, and detached', async () => {
  const body = { rightAnswers: ['Yes'] };
  const { page, panel, save, stored } = await subjectWith(
    'en',
    { kind: 'TEXT', text: 'First?', body },
    { kind: 'TEXT', text: 'Second?', body },
  );
  const passages = async () => (await stored('passage')).map(({ passage }) => passage);
  const [picker, box] = [field(panel, 'Passage'), field(panel, 'Text of the passage')];
  async function edit(name) {
    await openRow(page, name);
    if (!(await picker.inputValue())) await panel.getByText('Passage, sound and damage').click();
  }
  await edit('First?');
  await picker.selectOption('Write a new one…');
  await box.fill('Use <em> & co.');
  await save();
  await edit('Second?');
  await picker.selectOption('Use <em> & co.');
  await panel.getByText('Shared with 1 other question.').waitFor();
  await save();
  expect(await passages()).toEqual(['Use &lt;em&gt; &amp; co.', 'Use &lt;em&gt; &amp; co.']);

  await edit('First?');
  expect(await box.textContent()).toBe('Use <em> & co.');
  await box.fill('For both');
  await page.resize({ width: 360, height: 740 });
  await page.locator('[data-layout=upright]').waitFor();
  const { y, height } = await button(panel, 'Save and add another').boundingBox();
  expect(y + height).toBeLessThanOrEqual(740);
  await save('Save, and change the passage in 2 questions');
  expect(await passages()).toEqual(['For both', 'For both']);
  await page.getByRole('row', { name: 'Second?' }).getByText('For both').waitFor();

  await page.reload();
  await edit('Second?');
  await box.fill('For one');
  await panel.getByLabel('Detach it').check();
  await save();
  expect(await passages()).toEqual(['For both', 'For one']);
});

test('a report’s cards group answers by part, with pictures, and typeset maths that is not formatted', async () => {
  const { classId } = await answeredKinds(server);
  const path = `/admin/classes/${classId}/reports?view=questions`;
  const page = await openGame(server, { cookie: admin.cookie, path });
  const card = (text) => page.locator('.report-questions > li', { hasText: text });
  await card('Which has').locator('h3 .katex').waitFor();
  await card('Match each').locator('h4 .katex').waitFor();
  expect(await card('Which has').locator('img').count()).toBe(2);
  const gaps = card('turns into ___(4)___');
  expect(await gaps.locator('h4').allTextContents()).toEqual(['(1)', '(2)', '(3)', '(4)']);
  expect(await gaps.textContent()).toContain('Heat a pan of water & watch it.');
  expect(await gaps.textContent()).toContain('Mean share right: 75%');
  expect(await gaps.getByRole('list').last().textContent()).toBe('steam (right)0ice (wrong)1');

  await card('Match each').getByRole('button', { name: 'Edit the question' }).click();
  await field(editorIn(page), 'Question').fill('Join each fraction to its decimal');
  await press(editorIn(page), 'Save');
  await card('Join each').waitFor();
});
