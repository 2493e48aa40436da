import { expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { LAPTOP, openGame } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { seedSubject } from '../support/one-question.ts';
import { PASSWORD, playerInBattle } from '../support/player.ts';
import { SCREENS } from '../support/screens.ts';
import { Tour } from '../support/tour.ts';

/** What Safari leaves of a 390×844 phone. */
const PHONE = { width: 390, height: 664 };
const SMALL_PHONE = { width: 360, height: 640 };
const KEYBOARD_UP = { width: 360, height: 361 };

const server = useGameServer();

const show = (tour, name) => tour.show(SCREENS.find((screen) => screen.name === name));
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();
const setPhrases = (text) => server.db.query('UPDATE phrases SET text = $1', [text]);

/** The layout follows in the next frame. */
async function resize(page, viewport) {
  await page.resize(viewport);
  await page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, viewport);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Whether each match is whole and has nothing over it, without scrolling. */
const inSight = (page, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [top + 2, top + height - 2].every((y) =>
        element.contains(document.elementFromPoint(left + width / 2, y)),
      );
    }),
  );

test('at 200% on a phone, each game keeps together what is used together', async () => {
  await setPhrases('¿El niño pequeño añora la montaña? ¡Mañana irá con su abuela a verla!');
  const tour = await Tour.start(server, { locale: 'ca', textSize: '200', viewport: SMALL_PHONE });
  const { page } = tour;

  await show(tour, 'mastermind-hard');
  const controls = '.pegboard [aria-current=true], .palette button, .actions button';
  for (const row of [4, 5]) {
    await tour.see(`.pegboard li:nth-child(${row})[aria-current=true]`);
    expect(await inSight(page, controls)).toEqual(Array(9).fill(true));
    expect(await layoutFaults(page)).toEqual([]);
    await page.keyboard.type('1111\n');
  }

  await show(tour, 'ranking');
  expect(await layoutFaults(page)).toEqual([]);
  for (const column of ['.place', '.points']) {
    const [heading, cell] = [await boxOf(page, `th${column}`), await boxOf(page, `td${column}`)];
    expect(Math.abs(heading.x + heading.width / 2 - cell.x - cell.width / 2)).toBeLessThan(15);
  }

  for (const name of [
    'menu-subjects',
    'admin-today',
    'admin-monsters',
    'admin-edit-match',
    'class-cards',
    'login-ended',
  ]) {
    await show(tour, name);
    expect([name, await layoutFaults(page)]).toEqual([name, []]);
  }

  await show(tour, 'typing');
  await resize(page, KEYBOARD_UP);
  expect(await inSight(page, '.rare-keys button')).toEqual([true, true, true]);
  expect((await inSight(page, '.word')).filter(Boolean).length).toBeGreaterThanOrEqual(5);
  expect(await layoutFaults(page)).toEqual([]);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await page.keyboard.type('o');
  expect((await page.locator('.letter.right').allTextContents()).join('')).toBe('¿El niño pequeño');
  expect(
    await page.locator('#typing-phrase, .phrase-lines').evaluateAll((all) => all.map((it) => it.translate)),
  ).toEqual([false, false]);
  expect(page.problems).toEqual([]);
});

test('on a phone, figures, notices, tips, tools, subjects and tables all have room', async () => {
  await setPhrases('Els mags');
  const tour = await Tour.start(server, { locale: 'ca', name: 'Pau', viewport: PHONE });
  const { page, player } = tour;

  await tour.show({ open: () => tour.visit('/countdown?level=HARD', '.letter.current') });
  // A real speed would depend on how busy this computer is.
  await page.locator('.stat b').evaluateAll(([points, speed]) => {
    points.firstChild.data = '5888';
    speed.firstChild.data = '288 ppm';
  });
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 340, height: 640 },
    { width: 390, height: 844 },
    PHONE,
  ]) {
    await resize(page, viewport);
    expect(await layoutFaults(page)).toEqual([]);
  }
  await page.context().setOffline(true);
  await page.keyboard.type('Els mags');
  await page.getByText('Sense connexió').waitFor();
  await tour.settle();
  expect(await inSight(page, '[role=timer], .stat')).toEqual([true, true, true, true]);
  await page.context().setOffline(false);
  await page.getByText('Sense connexió').waitFor({ state: 'detached' });

  const name = 'Geografia i Història, 2n d’ESO. Tema 4: l’edat mitjana';
  const explanation = 'Lima was founded by the coast, at the mouth of the Rímac. '.repeat(8);
  const id = await seedSubject(server, {
    text: 'Peru?',
    rightAnswers: ['Lima'],
    wrongAnswers: ['Quito'],
    explanation,
  });
  await server.db.query('UPDATE subjects SET name = $2 WHERE id = $1', [id, name]);
  await player.startBattle({ subjectIds: [id] });
  await player.answerRight();
  await tour.visit('/battle', '.battle-hint');
  expect((await boxOf(page, '.arena')).height).toBeGreaterThanOrEqual(70);
  for (const tool of await page.locator('.tool button').all())
    expect((await tool.boundingBox()).height).toBeGreaterThanOrEqual(44);
  const isCut = () =>
    page
      .getByText(name)
      .first()
      .evaluate((it) => it.scrollWidth > it.clientWidth);
  expect([await isCut(), await layoutFaults(page)]).toEqual([false, []]);
  await resize(page, LAPTOP);
  expect([await isCut(), await layoutFaults(page)]).toEqual([false, []]);

  await resize(page, PHONE);
  await show(tour, 'admin-monsters');
  expect((await boxOf(page, '.monster-label')).width).toBeGreaterThan(PHONE.width * 0.7);
});

test('one subject is two clicks away, and a search finds several whatever their accents', async () => {
  const page = await openGame(server, { cookie: (await adminOf(server, 'Chooser')).cookie });
  const field = button(page, 'Subjects');
  await field.click();
  await press(page, 'Only Maths');
  expect(await field.innerText()).toBe('Maths');

  await field.click();
  await page.keyboard.type('zzz\n');
  await page.getByText('No subject has that name.').waitFor();
  await page.getByRole('searchbox').fill('MATEMAT');
  await page.keyboard.press('Enter');
  expect(await field.innerText()).toBe('2 chosen');
  await field.click();
  await press(page, 'None: Spanish');
  await press(page, 'Done');
  await press(page, 'Play');
  await page.waitForURL(/\/battle\?id=/);
  await page.locator('.spell', { hasText: 'Matemàtiques' }).nth(2).waitFor();
});

test("an error goes when it is put right, and dates are the browser's own", async () => {
  const player = await playerInBattle(server, {});
  await player.answerRight();
  await player.play('GIVE_UP');
  await server.db.query(`UPDATE players SET role = 'ADMIN' WHERE id = $1`, [player.account.id]);
  const page = await openGame(server, { cookie: player.cookie, locale: 'en-GB', path: '/admin/players' });
  const alert = page.getByRole('alert');
  const gone = () => alert.waitFor({ state: 'detached' });
  await page.getByRole('cell', { name: '16/01/2030' }).first().waitFor();

  await page.getByRole('link', { name: 'Phrases' }).click();
  await page.getByText('Add phrase').click();
  const dialog = page.getByRole('dialog');
  const phrase = dialog.getByLabel('Phrase', { exact: true });
  await press(dialog, 'Save');
  await alert.waitFor();
  await phrase.pressSequentially('£π × r²');
  await gone();
  await dialog.getByLabel('Language').selectOption('Catalan');
  await press(dialog, 'Save');
  expect(await alert.innerText()).toContain('£ π × ²');
  await dialog.getByLabel('Language').selectOption('English');
  await gone();
  await press(dialog, 'Save');
  expect(await alert.innerText()).toMatch(/: π × ²/);

  let broken = null;
  await page.route('/graphql', (route) =>
    broken && route.request().postData().includes(broken)
      ? route.fulfill({ json: { errors: [{ message: 'Broken' }] } })
      : route.continue(),
  );
  async function failThenPress(operation, action, remedy) {
    broken = operation;
    await press(page, action);
    await alert.waitFor();
    broken = null;
    await press(page, remedy);
    await gone();
  }
  await page.goto('/my-data');
  await failThenPress('myData', 'Download my data', 'Download my data');
  await failThenPress('myData', 'Download my data', 'Menu');
  await page.goto(`/game-over?game=BATTLE&id=${player.battle.id}`);
  await failThenPress('recordScore', 'Yes, record it', 'Yes, record it');
  await page.waitForURL(/\/ranking/);

  await page.context().clearCookies();
  await page.goto(`/join/${(await classOf(server)).code}`);
  await page.getByLabel('Your name').fill(player.account.name);
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await press(page, 'Join');
  await alert.getByText('That name is taken').waitFor();
  await press(page, 'I already have an account');
  await gone();
});
