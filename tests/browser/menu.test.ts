import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { LOCALES } from '../../rules/locale.ts';
import { openGame, PHONE } from '../support/browser.ts';
import { button, useGameServer } from '../support/browser-suite.ts';
import { PASSWORD, playerInBattle, TestPlayer } from '../support/player.ts';

const server = useGameServer();

const nameField = (page: Page): Locator => page.getByRole('textbox', { name: 'Your name' });
const passwordField = (page: Page): Locator => page.getByLabel(/^Password/);
const hasFocus = (control: Locator): Promise<boolean> =>
  control.evaluate((it) => it === document.activeElement);

const loginCookies = async (page: Page) =>
  (await page.context().cookies()).filter(({ name }) => name === 'speed_mages_login');

async function errorOf(field: Locator): Promise<string> {
  const id = await field.and(field.page().locator('[aria-invalid=true]')).getAttribute('aria-describedby');
  return (await field.page().locator(`[id="${id}"]`).innerText()).trim();
}

test('a blank name starts nothing, and its message follows the language', async () => {
  const page = await openGame(server, { locale: 'es-MX', path: '/no-such-page' });
  const name = page.getByRole('textbox');
  await name.fill('   ');
  await button(page, 'Jugar').click();
  expect(await errorOf(name)).toBe('Escribe tu nombre para jugar.');
  expect(await hasFocus(name)).toBe(true);

  await page.getByRole('combobox', { name: 'Idioma' }).selectOption('CA');
  expect(await errorOf(name)).toBe('Escriu el teu nom per jugar.');
  await page.reload();
  await button(page, 'Juga').waitFor();
  expect(page.problems).toEqual([]);
});

test('Play leads through registering to a battle with the chosen mage, level and subjects', async () => {
  await new TestPlayer(server).register('Taken');
  const page = await openGame(server);
  await page.getByRole('radio', { name: 'Battle' }).check();
  await nameField(page).fill(' TAKEN ');
  await page.getByRole('combobox', { name: 'Difficulty' }).selectOption('Hard');
  await button(page, 'Subjects').click();
  for (const box of await page.getByRole('group', { name: 'English' }).getByRole('checkbox').all())
    await box.uncheck();
  expect(await button(page, 'Done').isDisabled()).toBe(true);
  const catalan = page.getByRole('group', { name: 'Catalan' }).locator('label').first();
  const subject = await catalan.innerText();
  await catalan.click();
  await button(page, 'Done').click();
  await button(page, 'Play').click();

  await page.getByRole('radio', { name: 'The Veteran' }).check();
  await passwordField(page).fill(PASSWORD);
  await button(page, 'Create account').click();
  expect(await errorOf(nameField(page))).toMatch(/^That name is taken/);
  expect(await nameField(page).inputValue()).toBe('TAKEN');
  expect(await passwordField(page).inputValue()).toBe(PASSWORD);

  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  const started = page.waitForResponse((reply) =>
    /mutation StartBattle/.test(reply.request().postData() ?? ''),
  );
  await nameField(page).fill('Núria');
  await button(page, 'Create account').evaluate((submit: HTMLElement) => [submit.click(), submit.click()]);
  await started;
  expect(sent.filter((body) => body.includes('mutation Register'))).toHaveLength(1);

  const player = new TestPlayer(server);
  expect(await player.login('Núria')).toMatchObject({ avatar: 'TOUGH_MAN' });
  expect(await player.send('battle')).toMatchObject({
    level: 'HARD',
    scroll: { spell: { subject, language: 'ca' } },
  });
  await page.goBack();
  await page.locator('.play-form').getByText('Monster 1 of 9 · Hard').waitFor();
  expect(page.problems).toEqual([]);
});

test('a registration whose reply is lost, and which then meets an outage, still ends signed in', async () => {
  const page = await openGame(server);
  await page.getByRole('radio', { name: 'Battle' }).check();
  await nameField(page).fill('Unheard');
  await button(page, 'Play').click();
  await passwordField(page).fill(PASSWORD);
  await page.route('/graphql', (route) => route.fulfill({ status: 503, json: { errors: [] } }), { times: 1 });
  // Sent from outside the browser, which would otherwise keep the reply's cookie.
  const loseReply = async (route) => {
    const { query, variables } = route.request().postDataJSON();
    await new TestPlayer(server).graphql(query, variables, route.request().headers()['idempotency-key']);
    await route.abort();
  };
  await page.route('/graphql', loseReply, { times: 1 });
  await button(page, 'Create account').click();
  await page.getByText('Reconnecting').waitFor();
  await page.getByText('Monster 1 of 9').waitFor();
});

test('signing in goes straight to an unfinished battle, and the Menu then offers it until Sign out', async () => {
  const { account, battle } = await playerInBattle(server);
  const page = await openGame(server);
  await nameField(page).fill(account.name);
  await button(page, 'Sign in').click();
  await passwordField(page).fill('not the password');
  await page.keyboard.press('Enter');
  expect(await errorOf(passwordField(page))).toBe('The name or the password is wrong.');
  await passwordField(page).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.waitForURL(`/battle?id=${battle.id}`);
  expect(await loginCookies(page)).toMatchObject([{ expires: -1 }]);

  await page.goto('/');
  await button(page, 'Continue').waitFor();
  expect(await page.getByRole('main').innerText()).toContain(account.name);
  await button(page, 'Sign out').click();
  expect(await nameField(page).inputValue()).toBe('');
  expect(await button(page, 'Continue').count()).toBe(0);
  expect(await loginCookies(page)).toEqual([]);
});

test('Settings changes the mage and the motion, and signs out every device', async () => {
  const player = new TestPlayer(server);
  const { name } = await player.register();
  const otherDevice = new TestPlayer(server);
  await otherDevice.login(name);
  const page = await openGame(server, { path: '/settings', cookie: player.cookie });
  await page.getByRole('combobox', { name: 'Animations' }).selectOption('Reduced');
  expect(await page.locator('html').getAttribute('class')).toContain('reduced-motion');
  await Promise.all([
    page.waitForResponse('/graphql'),
    page.getByRole('radio', { name: 'The Dandy' }).check(),
  ]);
  await page.reload();
  expect(await page.getByRole('radio', { name: 'The Dandy' }).isChecked()).toBe(true);

  await button(page, 'Sign out on every device').click();
  await page.getByRole('group', { name: 'Choose your mage' }).waitFor({ state: 'detached' });
  expect(await otherDevice.send('me')).toBeNull();
});

test('no control leaves the screen of a phone, in any language', async () => {
  const page = await openGame(server, { viewport: PHONE });
  for (const path of ['/', '/register', '/sign-in', '/settings', '/about', '/ranking']) {
    if (path !== '/') await page.goto(path);
    for (const locale of LOCALES) {
      await page.locator('.language-switch select').selectOption(locale);
      const outside = await page
        .locator('#screen :is(button, input, select, a)')
        .evaluateAll(async (controls) => {
          await document.fonts.ready;
          return controls.flatMap((control) => {
            const { left, right, bottom } = control.getBoundingClientRect();
            return left < 0 || right > innerWidth || bottom > innerHeight ? [control.outerHTML] : [];
          });
        });
      expect({ path, locale, outside }).toEqual({ path, locale, outside: [] });
    }
  }
  expect(page.problems).toEqual([]);
});
