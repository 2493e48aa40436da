import { describe, expect, test } from '@jest/globals';
import { definition, docx, item, level, list, p, run } from '../formats/documents.ts';
import { BattlePage } from '../support/browser-battle.ts';
import { openGame, openTab } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { PASSWORD } from '../support/player.ts';

const server = useGameServer();

const SUMS = Array.from({ length: 10 }, (_, n) => ({
  text: `What is ${n + 2} times seven?`,
  options: [0, 1, 2].map((place) => String(7 * (n + 2) + place - (n % 3))),
  right: n % 3,
}));
const KEYS = SUMS.map(({ text, options, right }) => [text, [options[right]]]);

const testOf = (questions) =>
  questions
    .map(({ text, options }, n) =>
      [`${n + 1}. ${text}`, ...options.map((one, at) => `${'abc'[at]}) ${one}`)].join('\n'),
    )
    .join('\n\n');

const box = (page) => page.getByLabel('Your test or word list');
const question = (page, number) => page.getByRole('article', { name: `Question ${number}`, exact: true });

/** By the real clipboard, into whatever has the focus. */
async function paste(page, flavours) {
  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate((all) => navigator.clipboard.write([new ClipboardItem(all)]), flavours);
  await page.keyboard.press('Control+V');
}

async function signIn(page, { account }) {
  await page.getByRole('textbox', { name: /name/i }).fill(account.name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
}

const bankOf = ({ account }) =>
  server.db.query(
    `SELECT q.text, q.body, s.name, s.in_free_play FROM questions q JOIN subjects s ON s.id = q.subject_id
     WHERE s.owner_id = $1 ORDER BY length(q.text), q.text`,
    [account.id],
  );
const keysOf = async (teacher) => (await bankOf(teacher)).map(({ text, body }) => [text, body.rightAnswers]);

describe('a new teacher plays within five clicks of signing in', () => {
  async function newTeacher() {
    const teacher = await teacherOf(server);
    const page = await openGame(server, { path: '/admin' });
    await signIn(page, teacher);
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener('pointerup', () => window.clicks++, true);
    });
    await page.getByRole('main').getByRole('link', { name: /Paste/ }).click();
    await box(page).waitFor();
    return {
      teacher,
      page,
      battle: new BattlePage(page, server),
      clicks: () => page.evaluate(() => window.clicks),
    };
  }

  test('a Word test with automatic numbers and its key in bold', async () => {
    const { teacher, page, battle, clicks } = await newTeacher();
    const items = SUMS.flatMap(({ text, options, right }) => [
      item(1, 0, text),
      ...options.map((option, place) => item(1, 1, run(option, place === right ? '<w:b/>' : ''))),
    ]);
    const numbering = definition(1, level(0, 'decimal', '%1.'), level(1, 'lowerLetter', '%2)')) + list(1, 1);
    const buffer = docx(p('Times tables') + items.join(''), { numbering });
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose a file')]);
    await chooser.setFiles({ name: 'test.docx', mimeType: 'application/octet-stream', buffer });
    await page.getByText('10 new questions').waitFor();
    await press(page, 'Play');
    expect((await battle.card()).subject).toBe('Times tables');
    // Two more are in the system's dialog: the file, and Open.
    expect(await clicks()).toBe(3);
    await battle.answer(true);
    expect(await keysOf(teacher)).toEqual(KEYS);
    expect((await bankOf(teacher))[0].in_free_play).toBe(false);
    expect(page.problems).toEqual([]);
  });

  test('a pasted test with no key, which one click and nine letters give', async () => {
    const { teacher, page, battle, clicks } = await newTeacher();
    await page.waitForLoadState('networkidle');
    const sent = [];
    page.on('request', (request) => sent.push(request.postData() ?? ''));
    await paste(page, { 'text/plain': `Times tables\r\n\r\n${testOf(SUMS)}` });
    await page.getByText('10 will be kept as drafts').waitFor();
    await question(page, 1).getByRole('radio').first().click();
    await page.keyboard.press('Enter');
    for (const [at, { right }] of SUMS.slice(1).entries()) {
      await question(page, at + 2)
        .locator(':focus')
        .waitFor();
      await page.keyboard.press('abc'[right]);
    }
    await page.getByText('will be kept as').waitFor({ state: 'detached' });
    expect(sent.filter((body) => /import|seven/i.test(body))).toEqual([]);
    await press(page, 'Play');
    await battle.card();
    expect(await clicks()).toBe(3);
    await battle.answer(true);
    expect(await keysOf(teacher)).toEqual(KEYS);
    expect(page.problems).toEqual([]);
  });

  test('a word list, asked from right to left', async () => {
    const { teacher, page, battle, clicks } = await newTeacher();
    await paste(page, {
      'text/plain': 'English\tFrançais\ndog\tchien\nbook\tlivre\nhouse\tmaison\nwater\teau\n',
    });
    await page.getByLabel('Direction').selectOption({ label: 'French → English' });
    await press(page, 'Play');
    expect(['chien', 'livre', 'maison', 'eau']).toContain((await battle.card()).text);
    // Two more are in the drop-down.
    expect(await clicks()).toBe(2);
    expect((await battle.optionTexts()).sort()).toEqual(['book', 'dog', 'house', 'water']);
    await battle.answer(true);
    expect((await bankOf(teacher))[0]).toMatchObject({
      text: 'eau',
      body: { translation: { from: 'fr', to: 'en' } },
    });
  });
});

test('what is typed and clicked outlasts Back, a reload and an ended login, and no other teacher sees it', async () => {
  const [teacher, next] = [await teacherOf(server), await teacherOf(server)];
  const page = await openGame(server, { path: '/admin/paste', cookie: teacher.cookie });
  const text = testOf(SUMS.slice(0, 2));
  await box(page).fill(text);
  await page.getByLabel('Subject').fill('Sevens');
  await question(page, 2).getByRole('radio', { name: '21' }).check();
  await press(question(page, 2), 'Edit');
  await page.keyboard.press('Control+A');
  await page.keyboard.type('Three sevens?\n');
  await box(page).fill(`Times tables\n\n${text}`);
  async function isAllThere() {
    await question(page, 2).getByText('Three sevens?').waitFor();
    expect(await question(page, 2).getByRole('radio', { name: '21' }).isChecked()).toBe(true);
    expect(await page.getByLabel('Subject').inputValue()).toBe('Sevens');
  }
  await page.getByRole('link', { name: 'Classes' }).click();
  await page.goBack();
  await isAllThere();

  async function endLoginAndSignIn(one) {
    await page.context().clearCookies();
    await page.reload();
    await signIn(page, one);
  }
  await endLoginAndSignIn(next);
  expect(await box(page).inputValue()).toBe('');
  await endLoginAndSignIn(teacher);
  await isAllThere();
});

test('signing out asks about unsaved work, and leaves none of it in any tab', async () => {
  const teacher = await teacherOf(server);
  const page = await openGame(server, { path: '/admin/paste', cookie: teacher.cookie });
  const kept = () => page.evaluate(() => JSON.stringify(sessionStorage));
  await box(page).fill(testOf(SUMS));
  await page.getByRole('link', { name: 'Questions', exact: true }).click();
  await press(page, 'New question');
  await page.getByLabel('Option 1', { exact: true }).fill('Cuzco');
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await press(page, 'Sign out');
  await press(page, 'Stay signed in');
  expect(await kept()).toMatch(/seven.*Cuzco|Cuzco.*seven/);

  const other = await openTab(page, '/');
  await press(other, 'Sign out');
  await press(other, 'Discard and sign out');
  await button(other, 'Sign in').waitFor();
  await page.waitForFunction(() => !/seven|Cuzco/.test(JSON.stringify(sessionStorage)));
  await press(page, 'Sign in');
  await signIn(page, teacher);
  await press(page, 'Admin');
  await page.getByRole('main').getByRole('link', { name: /Paste/ }).click();
  expect(await box(page).inputValue()).toBe('');
  expect(page.problems).toEqual([]);
});

test('a save whose reply is lost saves once and keeps drafts, and Undo brings the text back', async () => {
  const teacher = await teacherOf(server);
  const page = await openGame(server, { path: '/admin/paste', cookie: teacher.cookie });
  const text = `${testOf(SUMS.slice(0, 2))}\n\n3. What is one half of seven?`;
  await box(page).fill(text);
  await press(page, 'Play');
  await page.getByRole('alert').getByText('No question can be played yet').waitFor();
  await question(page, 3).getByLabel('Type the right answer').fill('3.5');
  let saves = 0;
  await page.route('/graphql', async (route) => {
    if (!route.request().postData().includes('importFile') || ++saves > 1) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await button(page, 'Save').dblclick();
  await page.getByText('2 are kept as drafts').waitFor();
  expect(saves).toBe(2);
  expect((await keysOf(teacher)).map(([, key]) => key)).toEqual([[], [], ['3.5']]);
  expect(await box(page).inputValue()).toBe('');

  await press(page, 'Undo');
  await press(page.getByRole('dialog'), 'Undo');
  expect(await question(page, 3).getByLabel('Type the right answer').inputValue()).toBe('3.5');
  expect(await box(page).inputValue()).toBe(text);
  expect(await bankOf(teacher)).toEqual([]);
});

test('a test copied from a word processor keeps its numbers and its key, and is assigned in one step', async () => {
  const { teacher, pupils } = await classOf(server, { pupils: 1 });
  const page = await openGame(server, { path: '/admin/paste', cookie: teacher.cookie });
  const items = SUMS.map(({ text, options, right }) => {
    const own = options.map((one, at) => `<li style="font-weight:${at === right ? 700 : 400}">${one}</li>`);
    return `<li>${text}<ol type="a">${own.join('')}</ol></li>`;
  });
  await box(page).focus();
  await paste(page, {
    'text/plain': 'Without its marks',
    'text/html': `<h1>Sevens</h1><ol>${items.join('')}</ol>`,
  });
  await page.getByText('10 questions').waitFor();
  await press(page, 'Assign');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await page.getByRole('dialog', { name: 'Assigned' }).waitFor();
  expect(await keysOf(teacher)).toEqual(KEYS);
  expect(await pupils[0].graphql('{ myLessons { tasks { title } } }')).toEqual({
    myLessons: [{ tasks: [{ title: 'Sevens' }] }],
  });
});

test('a line that was skipped leads to its place in a long text, and GIFT is offered to the importer', async () => {
  const page = await openGame(server, { path: '/admin/paste', cookie: (await teacherOf(server)).cookie });
  const many = Array.from({ length: 200 }, (_, n) => ({ text: `Is ${n} even?`, options: ['Yes', 'No'] }));
  await box(page).fill(testOf([...many, { text: 'Is it alone?', options: ['Yes'] }]));
  await press(page, '1 entry skipped');
  await press(page, 'Line 801');
  const selection = await box(page).evaluate(
    ({ value, selectionStart, selectionEnd, scrollTop, scrollHeight }) => [
      value.slice(selectionStart, selectionEnd),
      scrollTop > 0.9 * scrollHeight,
    ],
  );
  expect(selection).toEqual(['201. Is it alone?', true]);

  await box(page).fill('Capital of Peru?{=Lima~Quito}');
  await press(page, 'Open it in Import');
  expect(await question(page, 1).getByRole('radio', { name: 'Lima' }).isChecked()).toBe(true);
});
