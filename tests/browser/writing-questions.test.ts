import { beforeAll, expect, test } from '@jest/globals';
import { openGame } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { teacherOf } from '../support/classroom.ts';
import { editorIn, openRow } from '../support/editor-screens.ts';
import { PASSWORD } from '../support/player.ts';

const { raw } = String;
const server = useGameServer();
let colleague;
beforeAll(async () => {
  colleague = await teacherOf(server, 'Colleague');
});

const field = (within, name) => within.getByLabel(name, { exact: true });
const choice = (text, more = {}) => ({
  text,
  body: { options: ['Yes', 'No'], rightAnswers: ['Yes'] },
  ...more,
});

/** A new teacher at their Questions page, with a subject that holds these as they stand, if there are any. */
async function deskWith(...questions) {
  const teacher = await teacherOf(server);
  let query = '';
  if (questions.length > 0) {
    const { createSubject } = await teacher.graphql(
      'mutation { createSubject(name: "Maths", language: "en") { id } }',
    );
    for (const question of questions) {
      const row = {
        subject_id: createSubject.id,
        language: 'en',
        level: 'EASY',
        kind: 'SINGLE_CHOICE',
        ...question,
      };
      const columns = Object.keys(row).join();
      await server.db.query(
        `INSERT INTO questions (${columns}) SELECT ${columns} FROM jsonb_populate_record(NULL::questions, $1::text::jsonb)`,
        [JSON.stringify(row)],
      );
    }
    query = `?subject=${createSubject.id}`;
  }
  const page = await openGame(server, { cookie: teacher.cookie, path: `/admin/questions${query}` });
  const panel = editorIn(page);
  await page.getByText(/^\d+ questions?$/).waitFor();
  return {
    ...{ teacher, page, panel, question: field(panel, 'Question') },
    async save() {
      await press(panel, 'Save');
      await panel.waitFor({ state: 'detached' });
      expect(page.problems).toEqual([]);
    },
    stored: (columns = 'text, body') =>
      server.db.query(
        `SELECT ${columns} FROM questions WHERE subject_id IN (SELECT id FROM subjects WHERE owner_id = $1) ORDER BY sequence`,
        [teacher.account.id],
      ),
  };
}

const FIVE = [
  ['What is ½ of 48?', ['12', '24', '36', '96'], 1],
  ['Which is prime?', ['7', '8', '9', '10'], 0],
  ['What is 6 < 7?', ['False', 'Unknown', 'Both', 'True'], 3],
  ['Sides of a square?', ['2', '3', '4', '5'], 2],
  ['Days in a week?', ['5', '7', '10', '12'], 1],
];
const FIVE_STORED = FIVE.map(([text, options, right]) => ({
  text: text.replace('½', raw`\(\frac{1}{2}\)`),
  body: { options, rightAnswers: [options[right]] },
}));

test.each([
  ['the keyboard alone', 0],
  ['the mouse', 13],
])(
  'a new teacher writes five choice questions, one with a fraction, by %s in %i clicks',
  async (_way, clicks) => {
    const { page, panel, stored } = await deskWith();
    const { keyboard } = page;
    await page.evaluate(() =>
      addEventListener('pointerdown', () => (window.clicks = (window.clicks ?? 0) + 1), true),
    );
    const use = (name, keys) => (clicks ? press(page, name) : keyboard.press(keys));
    const typeIn = async (name, typed) => {
      while (!(await field(panel, name).evaluate((box) => box === document.activeElement)))
        await keyboard.press('Tab');
      await keyboard.type(typed);
    };
    await use('New question', 'n');
    await typeIn('Name of the subject', 'Numbers');
    for (const [index, [text, options, right]] of FIVE.entries()) {
      const [before, after] = text.split('½');
      await typeIn('Question', before);
      if (after) {
        await use('Fraction', 'Control+/');
        await field(panel, 'Numerator').waitFor();
        await keyboard.type('1\n2\n');
        await keyboard.type(after);
        expect(await panel.innerText()).not.toContain('frac');
      }
      for (const [place, option] of options.entries()) {
        if (place === right && !clicks) await typeIn(`Option ${place + 1} is right`, ' ');
        await typeIn(`Option ${place + 1}`, option);
      }
      if (clicks) await field(panel, `Option ${right + 1} is right`).click();
      if (index === 0)
        await (clicks
          ? field(panel, 'Hard').click()
          : typeIn('Easy', '').then(() => keyboard.press('ArrowLeft')));
      await use('Save and add another', 'Control+Enter');
      await panel.getByText('Saved').waitFor();
    }
    expect(await page.evaluate(() => window.clicks ?? 0)).toBe(clicks);
    expect(await stored('text, body, level, formatted')).toEqual(
      FIVE_STORED.map((one) => ({ ...one, level: 'HARD', formatted: false })),
    );
    expect(page.problems).toEqual([]);
  },
);

test('buttons write formatting, signs and nested formulas in any box, and stored TeX stays editable', async () => {
  const matrix = raw`\begin{matrix}1&2\end{matrix}`;
  const { page, panel, question, save, stored } = await deskWith(
    choice(raw`If a<b, is \(\frac12\) in \(${matrix}\)?`),
  );
  const { keyboard } = page;
  await openRow(page, 'If a<b');
  await question.locator('.formula-chip').first().click();
  await field(panel, 'Denominator').fill('x');
  await press(panel, 'Power');
  await keyboard.type('2');
  await keyboard.press('Escape');
  await question.locator('.formula-chip').last().click();
  expect(await field(panel, 'The formula in TeX').inputValue()).toBe(matrix);
  await field(panel, 'The formula in TeX').fill(raw`\begin{matrix}`);
  await press(panel, 'Done');
  await panel.getByText('A formula cannot be drawn').waitFor();
  await press(panel, 'Save');
  await panel.getByText('Some maths is broken.').waitFor();
  await question.press('Control+z');

  await field(panel, 'Option 2').fill('3/4');
  await press(panel, 'Fraction');
  await press(panel, '×');
  await press(panel, 'Root');
  await keyboard.type('9\n');
  await field(panel, 'Explanation').fill('5 m');
  await press(panel, 'Power');
  await keyboard.type('2 of H');
  await keyboard.press('Control+,');
  await keyboard.type('2\nO ');
  await keyboard.press('Alt+F10');
  await keyboard.press('Enter');
  await keyboard.type('now');
  await save();
  expect(await stored('formatted, text, body, explanation')).toEqual([
    {
      formatted: true,
      text: raw`If a&lt;b, is \(\frac{1}{x^{2}}\) in \(${matrix.replace('&', '&amp;')}\)?`,
      body: { options: ['Yes', raw`\(\frac{3}{4}\)×\(\sqrt{9}\)`], rightAnswers: ['Yes'] },
      explanation: '5 m<sup>2</sup> of H<sub>2</sub>O <strong>now</strong>',
    },
  ]);
});

test('what is typed outlasts Escape, Back, another row, a reload and an ended login, and is only its author’s', async () => {
  const { teacher, page, panel, question, save, stored } = await deskWith(
    choice('First?'),
    choice('Second?'),
  );
  const holds = (typed) => question.getByText(typed).waitFor();
  await openRow(page, 'First?');
  await question.fill('First, changed?');
  await openRow(page, 'Second?');
  await holds('Second?');
  await press(page, 'New question');
  await page.getByRole('heading', { name: 'New question' }).waitFor();
  await question.fill('A secret?');
  await page.keyboard.press('Escape');
  await page.getByText('2 questions have unsaved changes.').waitFor();
  await page.keyboard.press('n');
  await holds('A secret?');
  await page.goBack();
  await panel.waitFor({ state: 'detached' });
  await page.goForward();
  await page.reload();
  await holds('A secret?');

  const address = page.url();
  async function seat({ cookie }) {
    const [name, value] = cookie.split('=');
    await page.context().addCookies([{ name, value, url: server.url }]);
    await page.goto(address);
    await question.waitFor();
  }
  await seat(colleague);
  expect(await page.locator('main').innerText()).not.toMatch(/secret|unsaved/i);
  await seat(teacher);
  await press(panel, 'Discard the changes');
  await page.getByRole('row', { name: 'Unsaved' }).getByRole('button').click();
  await holds('First, changed?');
  await page.context().clearCookies();
  await press(panel, 'Save');
  await page.getByRole('dialog').locator('[name=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await panel.waitFor({ state: 'detached' });
  await openRow(page, 'Second?');
  await save();
  expect(await stored('text')).toEqual([{ text: 'First, changed?' }, { text: 'Second?' }]);
  expect(await page.getByText('unsaved').count()).toBe(0);
});

test('a save whose reply is lost saves once, even after a reload, and one over a colleague’s asks first', async () => {
  const { page, panel, question, save, stored } = await deskWith(choice('Original?'));
  await page.locator('.question-opener').press('d');
  await question.fill('Copy?');
  const sent = new Promise((wake) =>
    page.route('**/graphql', async (route) => {
      if (!route.request().postData().includes('CreateQuestion')) return route.continue();
      wake(await route.fetch());
      await route.abort();
    }),
  );
  await button(panel, 'Save').dblclick();
  await sent;
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await save();
  expect(await stored('text')).toEqual([{ text: 'Original?' }, { text: 'Copy?' }]);

  const dialog = page.getByRole('dialog');
  async function clash(row, mine, sql, shown, answer) {
    await openRow(page, row);
    await question.fill(mine);
    await server.db.query(`${sql} WHERE text = $1`, [row]);
    await press(panel, 'Save');
    await dialog.getByText(shown).waitFor();
    await press(dialog, answer);
  }
  await clash('Copy?', 'Mine?', `UPDATE questions SET text = 'Theirs?'`, 'Theirs?', 'Replace it with mine');
  await clash('Mine?', 'Mine again?', `UPDATE questions SET text = 'Wins?'`, 'Wins?', 'Keep theirs');
  await question.getByText('Wins?').waitFor();
  await clash('Original?', 'Rescued?', 'DELETE FROM questions', 'has deleted', 'Save it as a new question');
  await panel.waitFor({ state: 'detached' });
  expect(await stored('text')).toEqual([{ text: 'Wins?' }, { text: 'Rescued?' }]);
});

test('what is typed during a slow save starts the next question', async () => {
  const { page, question, stored } = await deskWith(choice('First'));
  let release;
  const released = new Promise((wake) => (release = wake));
  await page.route('**/graphql', async (route) => {
    if (route.request().postData().includes('UpdateQuestion')) await released;
    await route.continue();
  });
  await openRow(page, 'First');
  await question.waitFor();
  await page.keyboard.type('?');
  await page.keyboard.press('Control+Enter');
  await page.keyboard.type('Is 1 <');
  release();
  await page.getByRole('heading', { name: 'New question' }).waitFor();
  await page.keyboard.type(' 2?');
  expect(await question.textContent()).toBe('Is 1 < 2?');
  expect(await stored('text')).toEqual([{ text: 'First?' }]);
});

test('a laptop lists 15 questions with fractions, the keys move through its pages, and filters are in the address', async () => {
  const half = raw`\(\frac{1}{2}\)`;
  const questions = Array.from({ length: 27 }, (_, n) => ({
    text: `Number ${n}: what is ${half} of a long sentence that no row has room for, however wide it is?`,
    body: { options: [half, 'No'], rightAnswers: [half] },
    level: n === 1 ? 'HARD' : 'EASY',
  }));
  const { page, question } = await deskWith(...questions);
  await page.keyboard.type('jjk\n');
  await question.getByText('Number 26').waitFor();
  await page.locator('.right-answers .katex').nth(24).waitFor();
  const inSight = await page
    .locator('.admin-sheet')
    .evaluate(
      (sheet) =>
        [...sheet.querySelectorAll('tbody tr')].filter(
          (row) => row.getBoundingClientRect().bottom <= sheet.getBoundingClientRect().bottom,
        ).length,
    );
  expect(inSight).toBeGreaterThanOrEqual(15);
  await openRow(page, 'Number 2:');
  await press(page, 'Next question');
  await page.getByRole('heading', { name: 'Edit question 26' }).waitFor();
  await question.getByText('Number 1:').waitFor();

  await page.keyboard.press('Escape');
  await page.keyboard.type('/number 1');
  await page.getByText('11 questions').waitFor();
  await field(page, 'Level').selectOption('HARD');
  await page.reload();
  await page.getByText('1 question', { exact: true }).waitFor();
  await page.goBack();
  await page.getByText('11 questions').waitFor();
  expect(await field(page, 'Search').inputValue()).toBe('number 1');
});

test('drafts say what they lack and are mended, and a word pair keeps its spares and languages', async () => {
  const pair = {
    rightAnswers: ['gos'],
    spares: ['gat', 'R&D', 'ós', 'llop'],
    translation: { from: 'en', to: 'ca-ES' },
  };
  const { page, panel, question, save, stored } = await deskWith(
    { text: 'Keyless?', body: { options: ['Yes', 'No'], rightAnswers: [] }, awaits_key: true },
    choice('Pictured?', { missing_image: 'map.png' }),
    choice('Filmed?', { missing_media: 'clip.mp4' }),
    { kind: 'TEXT', text: 'dog', body: pair },
  );
  await openRow(page, 'Draft: no answer');
  await panel.getByText('It has no right answer.').waitFor();
  await field(panel, 'Option 2 is right').check();
  await panel.getByText('it will be in play').waitFor();
  await save();

  await openRow(page, 'Draft: no picture');
  await panel.getByText('It lacks its picture: map.png').waitFor();
  await question.evaluate((box) => {
    const clipboardData = new DataTransfer();
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="5"/></svg>';
    clipboardData.items.add(new File([svg], 'map.svg', { type: 'image/svg+xml' }));
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await field(panel, 'Description of the image').fill('A map');
  await save();

  await openRow(page, 'Draft: no media');
  await panel.getByRole('group', { name: 'clip.mp4' }).getByRole('checkbox').check();
  await save();

  await openRow(page, 'dog');
  await panel.getByText('First asked as a choice, with: gat, R&D, ós').waitFor();
  await field(panel, 'Answer 1').press('Enter');
  await page.keyboard.type('ca');
  await save();
  const rows = await stored('awaits_key, missing_image, missing_media, image_alt, body');
  expect(rows.filter((row) => row.awaits_key || row.missing_image || row.missing_media)).toEqual([]);
  expect(rows).toMatchObject([
    { body: { rightAnswers: ['No'] } },
    { image_alt: 'A map' },
    {},
    { body: { ...pair, rightAnswers: ['gos', 'ca'] } },
  ]);
});
