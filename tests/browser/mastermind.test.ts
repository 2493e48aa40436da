import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { allSecrets, hintsFor } from '../../rules/mastermind/code.ts';
import { openGame, PHONE } from '../support/browser.ts';
import { button, useGameServer } from '../support/browser-suite.ts';
import { TestPlayer } from '../support/player.ts';

const FOUR = ['RED', 'BLUE', 'PURPLE', 'WHITE'];
const HINT_NAMES = { GREEN: 'Right place', AMBER: 'Wrong place', NONE: 'No match' };

const server = useGameServer();

const heading = (page: Page, name: string): Locator => page.getByRole('heading', { name, exact: true });
const row = (page: Page, number: number): Locator =>
  page.getByRole('listitem', { name: `Row ${number}`, exact: true });
const palette = (page: Page): Locator =>
  page.getByRole('region', { name: 'Choose a gem' }).getByRole('button');
const addressOf = (page: Page): string => page.url().slice(server.url.length);

async function namesOf(elements: Locator): Promise<string[]> {
  await elements.first().waitFor();
  return elements.evaluateAll((all) => all.map((element) => element.ariaLabel ?? ''));
}

async function newGuest(): Promise<TestPlayer> {
  const guest = new TestPlayer(server);
  await guest.send('playAsGuest', { name: 'Núria' });
  return guest;
}

/** What a row would show if `secret` were the code. */
function shownFor(secret: string[], guess: string[], hintPerPeg: boolean): string[] {
  const hints = hintsFor(secret, guess).map((hint) => HINT_NAMES[hint]);
  if (hintPerPeg) return guess.map((gem, peg) => `${gem}: ${hints[peg]}`);
  const count = (name: string): string => `${name}: ${hints.filter((hint) => hint === name).length}`;
  return [...guess, count(HINT_NAMES.GREEN), count(HINT_NAMES.AMBER)];
}

/** Wins from the screen alone. Returns how many codes were left after each row. */
async function solve(page: Page, enter: (keys: number[]) => Promise<void>): Promise<number[]> {
  const gems = await namesOf(palette(page));
  const left: number[] = [];
  let possible = allSecrets(gems);
  for (;;) {
    const guess = possible[Math.floor(possible.length / 3)];
    await enter(guess.map((gem) => gems.indexOf(gem) + 1));
    // A winning row soon gives way to the Winner screen.
    const shown = await namesOf(
      row(page, left.length + 1)
        .getByRole('img')
        .or(heading(page, 'You cracked the code!')),
    );
    if (shown.length === 1) return [...left, 1];
    possible = possible.filter((code) => String(shownFor(code, guess, shown.length === 4)) === String(shown));
    left.push(possible.length);
    if (String(possible) === String(guess)) return left;
  }
}

const byKeyboard = (page: Page) => async (keys: number[]) => page.keyboard.type(`${keys.join('')}\n`);

const overflowOf = (page: Page): Promise<number> =>
  page.getByRole('main').evaluate((main) => {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = main.parentElement;
    return Math.max(scrollHeight - clientHeight, scrollWidth - clientWidth);
  });

test('easy, by mouse: a guest picks four colours, wins from the hints and records the score', async () => {
  const page = await openGame(server, { cookie: (await newGuest()).cookie, path: '/mastermind?level=EASY' });
  const chosen = ['Red flame', 'Pink heart', 'Brown leaf', 'Black bolt'];
  for (const name of chosen) {
    expect(await button(page, 'Start').isDisabled()).toBe(true);
    await button(page, name).click();
  }
  await button(page, 'Blue drop').click({ force: true });
  await button(page, 'Start').click();
  expect(await namesOf(palette(page))).toEqual(chosen);

  let checks = 0;
  page.on('request', (request) => request.postData()?.includes('GuessMastermind') && checks++);
  const { length: guesses } = await solve(page, async (keys) => {
    expect(await button(page, 'CHECK').isDisabled()).toBe(true);
    for (const key of keys) await button(page, chosen[key - 1]).click();
    await button(page, 'CHECK').dblclick();
  });
  await heading(page, 'You cracked the code!').waitFor();
  expect(checks).toBe(guesses);
  await page.reload();
  await heading(page, 'Do you want to record your score?').waitFor();
  const shown = await page.getByRole('main').innerText();
  expect(shown).toMatch(
    new RegExp(`Núria\\s+Points\\s+${(11 - guesses) * 100 + 99}\\s+Guesses\\s+${guesses} / 10`),
  );

  await button(page, 'Yes, record it').click();
  expect(await page.getByRole('row').and(page.locator('[aria-current]')).innerText()).toContain('Núria');
  expect(addressOf(page)).toMatch(/^\/ranking\?game=MASTERMIND&level=EASY&around=/);
  expect(page.problems).toEqual([]);
});

test('hard, by keyboard: a win, its review, and playing again from the Menu', async () => {
  const page = await openGame(server, { cookie: (await newGuest()).cookie, path: '/mastermind?level=HARD' });
  await heading(page, 'Choose 6 colours').waitFor();
  await page.keyboard.type('1235\n78\n');
  await palette(page).first().waitFor();
  for (const key of ['1', '2', '3', 'Backspace', 'ArrowLeft', '6', 'Enter']) await page.keyboard.press(key);
  expect(await namesOf(row(page, 1).getByRole('button'))).toEqual([
    'Place 1: Red flame',
    'Place 2: Black bolt',
    'Place 3: empty',
    'Place 4: empty',
  ]);
  for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key);
  const left = await solve(page, byKeyboard(page));

  await heading(page, 'You cracked the code!').waitFor();
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('table', { name: '1290 codes' }).waitFor();
  const lines = await page
    .getByRole('row')
    .filter({ has: page.getByRole('cell') })
    .all();
  const cells = await Promise.all(lines.map((line) => line.getByRole('cell').allInnerTexts()));
  expect(cells.map(([, count, contradicts]) => [Number(count), contradicts])).toEqual(
    left.map((count) => [count, 'None']),
  );

  for (const key of ['Tab', 'Enter', 'Tab', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
  await page.keyboard.press('Enter');
  await page.waitForURL('/?game=MASTERMIND');
  expect(await page.getByRole('textbox').inputValue()).toBe('');
  expect(page.problems).toEqual([]);
});

test('on a phone, by touch: the tenth miss shows the secret, and playing again keeps the colours', async () => {
  const guest = await newGuest();
  const colors = [...FOUR, 'CYAN', 'BLACK'];
  const { id } = await guest.send('startMastermind', { colors, level: 'HARD' });
  // No secret is four of a kind.
  for (let index = 0; index < 9; index++)
    await guest.send('guessMastermind', { gameId: id, row: index, guess: Array(4).fill('RED') });
  const page = await openGame(server, {
    cookie: guest.cookie,
    path: `/mastermind?id=${id}`,
    viewport: PHONE,
  });
  const touch = await page.context().newCDPSession(page);
  async function tap(target: Locator): Promise<void> {
    const { x, y, width, height } = await target.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  const gems = await namesOf(palette(page));
  for (const name of [
    'Blue drop',
    'White star',
    'Blue drop',
    'Red flame',
    'Undo',
    'Blue drop',
    'Place 2: White star',
    'Blue drop',
  ])
    await tap(button(page, name));
  await button(page, 'Place 2: Blue drop').waitFor();
  expect(await overflowOf(page)).toBe(0);
  await tap(button(page, 'CHECK'));

  await heading(page, 'The vault stays shut').waitFor();
  const { secret } = await guest.send('mastermind', { id });
  expect(await namesOf(page.getByRole('group', { name: 'The secret code' }).getByRole('img'))).toEqual(
    secret.map((color: string) => gems[colors.indexOf(color)]),
  );
  expect(await button(page, 'Yes, record it').count()).toBe(0);

  await tap(button(page, 'Review'));
  expect(await page.getByRole('row').nth(3).getByRole('cell').nth(2).innerText()).toContain('1, 2');
  expect(await overflowOf(page)).toBe(0);
  await page.reload();
  await button(page, 'Back').waitFor();
  await page.goBack();
  await button(page, 'Play again').waitFor();
  await page.goForward();
  await tap(button(page, 'Back'));
  await tap(button(page, 'Play again'));
  expect(await namesOf(palette(page))).toEqual(gems);
  const next = await guest.send('mastermind', {});
  expect(next).toMatchObject({ level: 'HARD', colors, rows: [] });
  expect(addressOf(page)).toBe(`/mastermind?id=${next.id}`);
  await page.goBack();
  await button(page, 'Back').waitFor();
  await page.goForward();
  await button(page, 'CHECK').waitFor();
  expect(page.problems).toEqual([]);
});

test('a reload resumes the board, a tab that fell behind catches up, and nobody else opens it', async () => {
  const guest = await newGuest();
  const page = await openGame(server, { cookie: guest.cookie, path: '/mastermind?level=MEDIUM' });
  await button(page, 'Pick for me').click();
  await button(page, 'Start').click();
  await palette(page).first().waitFor();
  await byKeyboard(page)([1, 1, 1, 1]);
  const first = await namesOf(row(page, 1).getByRole('img'));
  await page.locator('#announcer').getByText(`Row 1. ${first[4]}. ${first[5]}`, { exact: true }).waitFor();
  await page.reload();
  expect(await namesOf(row(page, 1).getByRole('img'))).toEqual(first);

  const { id, colors } = await guest.send('mastermind', {});
  await guest.send('guessMastermind', { gameId: id, row: 1, guess: Array(4).fill(colors[1]) });
  await byKeyboard(page)([3, 3, 3, 3]);
  expect((await namesOf(row(page, 2).getByRole('img')))[0]).toBe((await namesOf(palette(page)))[1]);
  expect(await page.getByRole('alert').count()).toBe(0);

  await page.goto('/mastermind?daily=1');
  await page.waitForURL('/sign-in');
  const other = await (await newGuest()).send('startMastermind', { colors: FOUR });
  await page.goto(`/mastermind?id=${other.id}`);
  await page.waitForURL('/');
});

test('the daily code is unranked, played once, and copied with no clipboard API', async () => {
  const player = new TestPlayer(server);
  await player.register();
  const page = await openGame(server, { cookie: player.cookie, path: '/mastermind?daily=1' });
  const { length: guesses } = await solve(page, byKeyboard(page));
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await page.goto('/mastermind?daily=1');
  const grid = await page.getByRole('textbox', { name: 'Your result' }).inputValue();
  expect(grid).toMatch(new RegExp(`^Daily Mastermind\n2030-01-16 · ${guesses}/10(\n[●▲□ ]{7}){${guesses}}$`));
  expect(await page.getByRole('button', { name: /record|again/ }).count()).toBe(0);

  await button(page, 'Copy').click();
  await page.getByText('Copied.').waitFor();
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.press('ControlOrMeta+V');
  expect(await page.getByRole('textbox').last().inputValue()).toBe(grid);
  expect(page.problems).toEqual([]);
});
