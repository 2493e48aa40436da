import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { type GamePage, openGame } from '../support/browser.ts';
import { button, useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { pause, resume } from '../support/lessons.ts';
import { TestPlayer } from '../support/player.ts';

const clock = { skewMs: 0, now: (): number => Date.now() + clock.skewMs };
const server = useGameServer({ clock });

const phraseShown = (page: Page): Promise<void> =>
  page.getByRole('heading', { name: 'Escriu la següent frase:' }).waitFor();
const fieldHasFocus = (page: Page): Promise<boolean> =>
  page.getByRole('textbox', { name: 'Escriu aquí' }).evaluate((field) => field === document.activeElement);

/** One sign for each letter typed: + for right, x for wrong. */
const marks = (page: Page): Promise<string> =>
  page
    .locator('.letter:is(.right, .wrong)')
    .evaluateAll((letters) => letters.map((letter) => (letter.matches('.right') ? '+' : 'x')).join(''));

async function openCountdown(phrase: string, options = {}): Promise<GamePage> {
  await server.db.query('UPDATE phrases SET text = $1', [phrase]);
  const player = new TestPlayer(server);
  await player.register();
  const path = '/countdown?level=EASY';
  return openGame(server, { locale: 'ca', cookie: player.cookie, path, ...options });
}

test('a run goes from the countdown to GameOver, whatever the keyboard does', async () => {
  const page = await openCountdown('Sí, l’ós / col·la ñu.');
  const { keyboard } = page;
  const cdp = await page.context().newCDPSession(page);
  const compose = (text: string): Promise<unknown> =>
    cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  const beats = await page.evaluateHandle(() => {
    const seen = new Set<string | undefined>();
    new MutationObserver(() => seen.add(document.querySelector('.desk-beat .title')?.textContent)).observe(
      document.body,
      { childList: true, subtree: true },
    );
    return seen;
  });

  await page.getByRole('timer').getByText(/\d/).waitFor();
  await keyboard.type('S');
  await compose('´');
  await phraseShown(page);
  expect(await beats.evaluate((seen) => [...seen].join(''))).toBe('321ya!');
  expect(await marks(page)).toBe('');
  expect(await page.locator('.letter[data-accent]').count()).toBe(0);
  expect(await page.getByText('Sí, l’ós / col·la ñu.').first().getAttribute('lang')).toBe('ca');

  const nextFrame = await page.evaluateHandle(() => ({
    marked: new Promise((resolve) => {
      const count = (): void => resolve(document.querySelectorAll('.letter.right').length);
      addEventListener('beforeinput', () => requestAnimationFrame(count), { once: true });
    }),
  }));
  const requests: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && requests.push(request.url()));
  for (let held = 0; held < 3; held++) await keyboard.down('S');
  await keyboard.up('S');
  expect(await nextFrame.evaluate(({ marked }) => marked)).toBe(1);

  await keyboard.press('Home');
  await compose('´');
  expect(await marks(page)).toBe('+');
  await cdp.send('Input.insertText', { text: 'í' });
  expect(await marks(page)).toBe('++');

  for (const key of ['Backspace', 'Shift', 'ArrowLeft', 'Enter']) await keyboard.press(key);
  for (const key of ['a', 'c', 'v', 'v', 'z', 'a']) await keyboard.press(`ControlOrMeta+${key}`);
  expect(await marks(page)).toBe('++');

  await keyboard.type(", l'os / ");
  expect(await marks(page)).toBe('++++++x++++');
  expect(await page.locator('#screen').evaluate((screen) => screen.scrollTop + scrollY)).toBe(0);

  for (const part of ['c', 'co']) await compose(part);
  await cdp.send('Input.insertText', { text: 'co' });
  await cdp.send('Input.insertText', { text: 'ŀ' });
  await keyboard.type('la ');
  await button(page, 'ñ').click();
  expect(await fieldHasFocus(page)).toBe(true);
  expect(await marks(page)).toBe('++++++x++++++++++++');
  expect(await page.getByRole('group', { name: 'Precisió' }).textContent()).toMatch(/94\s%/);
  expect(requests).toEqual([]);

  await keyboard.type('u.');
  await page.waitForURL(/\/game-over\?game=TYPING&id=/);
  const [{ keystrokes }] = await server.db.query('SELECT keystrokes FROM typing_runs WHERE id = $1', [
    new URL(page.url()).searchParams.get('id'),
  ]);
  expect(keystrokes.map(({ character }) => character).join('')).toBe("Sí, l'os / col·la ñu.");
  expect(page.problems).toEqual([]);
});

test('a guest goes from the bare Menu, with a name and one button, to the chart and the ranking', async () => {
  await server.db.query('UPDATE phrases SET text = $1', ['El drac dorm.']);
  const page = await openGame(server, { locale: 'ca' });
  await page.getByRole('textbox', { name: 'El teu nom' }).fill('Núria');
  await button(page, 'Juga').click();
  await phraseShown(page);
  await page.keyboard.type('El', { delay: 100 });
  await page.keyboard.press('Tab');
  await page.keyboard.type(' drac dorn.', { delay: 100 });
  for (const key of ['Space', 'Enter']) await page.keyboard.press(key);

  await page.getByRole('img', { name: /^Gràfic de la velocitat/ }).waitFor();
  expect(await page.locator('.speed-chart path.mistake').count()).toBe(1);
  expect(await page.locator('.typing-details li kbd').allInnerTexts()).toEqual(['m']);
  const points = (await page.getByRole('definition').first().innerText()).trim();

  await button(page, 'Sí el vull registrar').dblclick();
  const recorded = page.locator('tr[aria-current]');
  expect(await recorded.locator('bdi').innerText()).toBe('Núria');
  expect(await recorded.locator('.tag:not(.yours)').count()).toBe(1);
  expect(await recorded.locator('.points').innerText()).toBe(points);
  expect(await page.locator('tbody tr').count()).toBe(1);
  expect(page.problems).toEqual([]);
});

test('a lost reply still ends the run, which returns as a ghost; a refused run can be tried again', async () => {
  const page = await openCountdown('Sol');
  await phraseShown(page);
  await page.route(
    '**/graphql',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await page.keyboard.type('Sol', { delay: 700 });
  await page.waitForURL(/game-over/);

  await page.goto('/typing?level=EASY');
  await page.waitForURL(/countdown\?level=EASY/);
  await page.locator('.letter:has(.ghost-caret)', { hasText: 'l' }).waitFor();
  expect(await marks(page)).toBe('');

  clock.skewMs -= 60_000;
  await page.keyboard.type('Sol');
  await page.getByRole('alert').waitFor();
  await button(page, 'Torna-ho a provar').click();
  await page.waitForURL(/countdown/);
  expect(await fieldHasFocus(page)).toBe(true);

  await button(page, 'Menú').click();
  await page.waitForTimeout(3_500);
  expect(new URL(page.url()).pathname).toBe('/');
  expect(await page.getByRole('textbox', { name: 'Escriu aquí' }).count()).toBe(0);
  expect(page.problems).toEqual([]);
});

test('above a phone keyboard the current letter stays in view, and the field says what it needs', async () => {
  const phrase = 'El drac vigila el castell. '.repeat(6).trim();
  const page = await openCountdown(phrase, { viewport: { width: 390, height: 480 } });
  await phraseShown(page);
  const rightEdges = await page
    .locator('.desk-buttons > *')
    .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().right));
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(390);
  const field = page.getByRole('textbox');
  await field.blur();
  await button(page, 'Toca aquí per escriure').click();
  expect(await fieldHasFocus(page)).toBe(true);
  await field.dispatchEvent('keydown', { key: 'CapsLock', modifierCapsLock: true });
  await page.getByText('Bloq Maj està activat').waitFor();

  await page.keyboard.type(phrase.slice(0, -1));
  const isInView = await page.locator('.letter.current').evaluate((letter) => {
    const { x, y, width, height } = letter.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === letter;
  });
  expect(isInView).toBe(true);
});

test('Caps Lock is known from the press of Play, and a run that the network holds up keeps its points', async () => {
  await server.db.query('UPDATE phrases SET text = $1', ['El drac dorm.']);
  const page = await openGame(server, { locale: 'ca' });
  const warning = page.getByText('Bloq Maj està activat');
  await page.getByRole('textbox', { name: 'El teu nom' }).fill('Pau');
  // Chromium's own input cannot be given Caps Lock.
  await button(page, 'Juga').dispatchEvent('pointerdown', { pointerType: 'mouse', modifierCapsLock: true });
  await button(page, 'Juga').dispatchEvent('click');
  await warning.waitFor();
  await page.mouse.move(5, 5);
  await warning.waitFor({ state: 'detached' });

  await phraseShown(page);
  await page.keyboard.type('El drac dorm', { delay: 100 });
  clock.skewMs += 11_000;
  await page.keyboard.type('.');
  await page.getByText(/El resultat ha arribat tard/).waitFor();
  const [{ ms, last }] = await server.db.query(
    `SELECT duration_ms AS ms, keystrokes -> -1 -> 'atMs' AS last FROM typing_runs WHERE is_late AND id = $1`,
    [new URL(page.url()).searchParams.get('id')],
  );
  expect(ms).toBe(last);
  expect(await page.getByText('Nova millor marca!').count()).toBe(0);
  expect(await button(page, 'Sí el vull registrar').count()).toBe(0);
});

test('with no player, the address leads to the Menu', async () => {
  const page = await openGame(server, { path: '/typing?level=EASY' });
  await page.waitForURL(`${server.url}/`);
  await page.getByRole('radio').first().waitFor();
  expect(page.problems).toEqual([]);
});

test('the timer leaves out a pause that a hidden tab missed, and a mashed phrase is not cheered', async () => {
  await server.db.query(`UPDATE phrases SET text = 'El drac dorm.'`);
  const group = await classOf(server, { pupils: 1 });
  const path = '/countdown?level=EASY';
  const page = await openGame(server, { locale: 'ca', cookie: group.pupils[0].cookie, path });
  const setHidden = (value: boolean): Promise<unknown> =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      return document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const seconds = async (): Promise<number> =>
    Number((await page.getByRole('timer').innerText()).split(':')[1]);
  await phraseShown(page);
  await setHidden(true);
  await pause(group);
  await page.waitForTimeout(await resume(group));
  const unaware = await seconds();
  await setHidden(false);
  await page.waitForFunction(
    (limit) => Number(document.querySelector('[role=timer]').textContent.split(':')[1]) < limit,
    unaware,
  );

  await page.keyboard.type('z'.repeat(13), { delay: 50 });
  await page.getByRole('heading', { name: 'Encanteri fallit' }).waitFor();
  expect(await page.locator('.primary').allInnerTexts()).toEqual(['Una altra frase']);
});
