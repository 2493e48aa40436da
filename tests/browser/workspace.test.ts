import { expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { openGame } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { assign, DAY_MS, startAssigned } from '../support/lessons.ts';
import { seedSubject } from '../support/one-question.ts';
import { PASSWORD, TestPlayer } from '../support/player.ts';

const server = useGameServer();

/** By the server's clock, which is not the browser's. */
const tomorrow = () => new Date(server.clock.now() + DAY_MS).toISOString().slice(0, 10);
const link = (within, name) => within.getByRole('link', { name, exact: true });
const goTo = (page, name) => link(page.getByRole('navigation', { name: 'Admin' }), name).click();

async function signInOnMenu(page, { account }) {
  await press(page, 'Sign in');
  await page.getByLabel('Your name').fill(account.name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await button(page, 'Admin').waitFor();
}

test('a teacher with no class finds a subject, assigns it to a new one, and sees it on Today', async () => {
  const teacher = await teacherOf(server);
  const page = await openGame(server, { cookie: teacher.cookie, path: '/admin/subjects' });
  await page.getByRole('searchbox', { name: 'Search subjects' }).fill('matemat');
  await press(page, '2 in the other bank');
  await link(page, 'Matemàtiques').click();
  await page.waitForURL(/questions/);
  await page.goBack();
  await page.getByText('2 subjects').waitFor();

  await press(page, 'Assign: Matemàtiques');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name of a new class').fill('7B');
  await dialog.getByLabel('Title').fill('');
  await press(dialog, 'Save');
  await dialog.getByRole('alert').waitFor();
  await dialog.getByLabel('Title').fill('Sums');
  await dialog.getByLabel('Due date').fill(tomorrow());
  await press(dialog, 'Save');
  await dialog.getByText('Pupils of 7B will find “Sums”').waitFor();
  await press(dialog, 'Done');
  expect(
    await server.db.query(
      `SELECT classes.name, title, (SELECT name FROM subjects WHERE subject_ids = jsonb_build_array(id)) AS subject
       FROM classes LEFT JOIN assignments ON class_id = classes.id WHERE teacher_id = $1`,
      [teacher.account.id],
    ),
  ).toEqual([{ name: '7B', title: 'Sums', subject: 'Matemàtiques' }]);

  await goTo(page, 'Today');
  await page.getByRole('listitem').filter({ hasText: 'Sums' }).getByText('no pupils yet').waitFor();
  expect(page.problems).toEqual([]);
});

test('Today says who is missing and what went wrong, and a change shows with no reload', async () => {
  const group = await classOf(server, { pupils: ['Ona', 'Pau', 'Roc'] });
  const [ona, pau] = group.pupils;
  const question = { text: 'Capital of Peru?', rightAnswers: ['Lima'], wrongAnswers: ['Quito'] };
  const subjectIds = [await seedSubject(server, { kind: 'SINGLE_CHOICE', ...question })];
  const { id } = await assign(server, group, { subjectIds, goal: 1 });
  for (const pupil of [ona, pau]) await startAssigned(pupil, id);
  await ona.answerRight();
  await pau.answerWrong();

  const page = await openGame(server, { cookie: group.teacher.cookie, path: '/admin' });
  const work = page.getByRole('listitem').filter({ hasText: 'Monday' });
  expect(await work.textContent()).toMatch(
    /1 of 3 finished.*Not started \(1\) Roc.*Under way \(1\) Pau 0\/1/,
  );
  expect(await page.getByRole('row', { name: 'Capital of Peru?' }).textContent()).toMatch(
    /Quito \(1 pupil\).*50%/,
  );

  await press(page, 'Assign');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill('Tuesday');
  await dialog.getByLabel('Due date').fill(tomorrow());
  await dialog.getByLabel(/^Kinds/).check();
  await press(dialog, 'Save');
  await press(dialog, 'Done');
  await page.getByText('Not started (3) Ona Pau Roc').waitFor();
  expect(page.problems).toEqual([]);
});

test("a second teacher at the same laptop is never shown the first one's work", async () => {
  const group = await classOf(server, { name: 'Owls' });
  await assign(server, group, { title: 'Secret exam' });
  const second = await teacherOf(server);
  const page = await openGame(server, { cookie: group.teacher.cookie, path: '/admin' });
  await page.getByText('Secret exam').waitFor();
  await link(page, 'Back to the game').click();
  await press(page, 'Sign out');
  await signInOnMenu(page, second);
  await page.evaluate(() => {
    window.shown = '';
    new MutationObserver(() => (window.shown += document.body.textContent)).observe(document.body, {
      childList: true,
      subtree: true,
    });
  });
  await press(page, 'Admin');
  await page.getByRole('heading', { name: 'Start with a test that you already have' }).waitFor();
  const shown = await page.evaluate(() => window.shown);
  expect(shown).toContain('Start with a test');
  expect(shown).not.toMatch(/Secret exam|Owls/);
});

test('the projector hears of a pupil who joins, and leaves the page as it was', async () => {
  const { id, code, teacher } = await classOf(server);
  const page = await openGame(server, { cookie: teacher.cookie, path: `/admin/classes/${id}/pupils` });
  await page.locator('.code-bar .primary').click();
  const projector = page.getByRole('dialog');
  await projector.getByText('0 pupils').waitFor();
  const pupil = new TestPlayer(server);
  await pupil.register('Nil');
  await pupil.graphql('mutation ($code: String!) { joinClass(code: $code) { id } }', { code });
  await projector.getByText('Nil', { exact: true }).waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('row', { name: 'Nil' }).waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe('16px');
  expect(page.problems).toEqual([]);
});

test('on a phone the links fold away, and the canvas sleeps until a subject is played', async () => {
  const { cookie } = await adminOf(server);
  const page = await openGame(server, { cookie, path: '/admin', viewport: { width: 360, height: 740 } });
  await press(page, 'Pages');
  await goTo(page, 'Subjects');
  await page.getByRole('navigation', { name: 'Admin' }).waitFor({ state: 'hidden' });
  await link(page, 'Tecnologia').last().click();
  await page.waitForURL(/questions/);
  await page.locator('tbody tr').first().waitFor();
  expect(await page.locator('#screen').evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  await page.goBack();
  await page.evaluate(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.framesDrawn = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      if (this.canvas.matches('#world canvas')) window.framesDrawn++;
      clearRect.apply(this, area);
    };
  });
  await page.waitForTimeout(600);
  expect(await page.evaluate(() => window.framesDrawn)).toBe(0);

  await press(page, 'Play: History');
  await page.waitForURL(/\/battle/);
  await page.waitForFunction(() => window.framesDrawn > 3);
  expect(page.problems).toEqual([]);
});

test('twelve sign-in cards print on two sheets, with nothing of the workspace', async () => {
  const { id, teacher } = await classOf(server);
  const page = await openGame(server, { cookie: teacher.cookie, path: `/admin/classes/${id}/pupils` });
  await press(page, 'Paste a list');
  await page.getByRole('textbox').fill([...'ABCDEFGHIJKL'].map((letter) => `Card ${letter}`).join('\n'));
  await page.locator('.admin-form .primary').click();
  await page.getByRole('button', { name: /12/ }).click();
  await page.locator('.admin .sign-in-cards').waitFor();
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.admin').isVisible()).toBe(false);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test('a phrase outlasts Escape and a reload, until it is cancelled', async () => {
  const { cookie } = await teacherOf(server);
  const page = await openGame(server, { cookie, path: '/admin/phrases?do=add' });
  const phrase = page.getByRole('dialog').getByLabel('Phrase', { exact: true });
  await phrase.fill('Half a thought');
  await page.keyboard.press('Escape');
  await page.waitForURL(/phrases$/);
  await page.reload();
  await link(page, 'Add phrase').click();
  expect(await phrase.inputValue()).toBe('Half a thought');
  await press(page, 'Cancel');
  await link(page, 'Add phrase').click();
  expect(await phrase.inputValue()).toBe('');
});
