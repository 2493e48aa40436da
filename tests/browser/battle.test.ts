import { expect, test } from '@jest/globals';
import { BattlePage } from '../support/browser-battle.ts';
import { LAPTOP, openGame, openTab, PHONE } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { PASSWORD, playerInBattle, TestPlayer } from '../support/player.ts';

const server = useGameServer();

async function newBattle(options = {}) {
  const player = new TestPlayer(server);
  await player.register();
  const battle = new BattlePage(await openGame(server, { cookie: player.cookie, ...options }), server);
  await battle.button('Play').click();
  await battle.options.waitFor();
  return battle;
}

const answersOf = async (battle) =>
  server.db.query('SELECT verdict, after_pause FROM answers WHERE source_id = $1 ORDER BY number', [
    (await battle.row()).id,
  ]);

test('a newcomer registers, beats nine monsters, records the score and sees it in the ranking', async () => {
  const page = await openGame(server);
  const battle = new BattlePage(page, server);
  await page.getByRole('radio', { name: 'Battle' }).check();
  await page.getByRole('textbox', { name: 'Your name' }).fill('<b>Laia</b>');
  await battle.button('Play').click();
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await battle.button('Create account').click();

  const { score } = await battle.playOut(true);
  await page.getByText('Monster 9 of 9').waitFor();
  await battle.button('See score').click();
  await page.getByRole('heading', { name: 'Victory!' }).waitFor();
  await battle.button('Yes, record it').click();
  const row = await page.getByRole('row', { name: /Laia/ }).innerText();
  expect(row).toContain('<b>Laia</b>');
  expect(row.replace(/,/g, '')).toContain(String(score));
  expect(page.problems).toEqual([]);
});

test('on a phone, wrong answers lose the battle, and declining ranks nothing', async () => {
  const battle = await newBattle({ viewport: PHONE });
  const { id } = await battle.playOut(false);
  await battle.meterAt('Health', 0);
  await battle.page.reload();
  await battle.button('See score').click();
  await battle.button('No, do not record it').click();
  await battle.button('Play').waitFor();
  expect(await server.db.query('SELECT id FROM scores WHERE play_id = $1', [id])).toEqual([]);
});

test('a reload in the middle of a question covers it, then carries on exactly', async () => {
  const battle = await newBattle();
  const { page } = battle;
  await battle.answer(true);
  await page.keyboard.press('1');
  const { text, explanation } = await battle.card();
  await battle.button(/^Discard/).click();
  await battle.meterAt('Mana', 40);
  const options = await battle.optionTexts();
  server.clock.advance(7_000);

  await page.reload();
  await battle.button('Resume').waitFor();
  expect(await battle.scroll.innerText()).not.toContain(text);
  await page.getByRole('timer', { name: 'Time left' }).getByText('2:53').waitFor();
  await page.getByRole('timer', { name: 'Banked' }).getByText('+3:00').waitFor();
  await battle.meterAt('Mana', 40);
  await battle.button('Resume').click();
  await battle.options.waitFor();
  expect(await battle.optionTexts()).toEqual(options);
  expect(await battle.options.getByRole('radio', { disabled: true }).count()).toBe(1);

  await battle.select(true);
  await page.keyboard.press('Enter');
  await battle.scroll.getByText(explanation).waitFor();
  expect(await answersOf(battle)).toEqual([
    { verdict: 'RIGHT', after_pause: false },
    { verdict: 'RIGHT', after_pause: true },
  ]);
  expect(page.problems).toEqual([]);
});

test('the game saves by itself, and the blow lands when the time runs out', async () => {
  const battle = await newBattle();
  const { id, lineup } = await battle.row();
  await server.db.query('UPDATE battles SET time_left_ms = 4000 WHERE id = $1', [id]);
  server.clock.advance(10_000);
  await battle.scroll.getByRole('heading', { name: 'Time is up' }).waitFor();
  await battle.meterAt('Health', 100 - lineup[0].damage);
  expect(await answersOf(battle)).toEqual([{ verdict: 'TIMED_OUT', after_pause: false }]);
});

test('a hidden tab stops the clock, and so does going back to the Menu', async () => {
  const battle = await newBattle();
  const { page } = battle;
  const paused = () => page.waitForResponse((reply) => /"PAUSE"/.test(reply.request().postData() ?? ''));
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const { id } = await battle.row();
  const clockOf = async () =>
    (await server.db.query('SELECT scroll FROM battles WHERE id = $1', [id]))[0].scroll.runningSince;

  await Promise.all([paused(), setHidden(true)]);
  expect(await clockOf()).toBeNull();
  await setHidden(false);
  await battle.button('Resume').click();
  await battle.options.waitFor();
  expect(await clockOf()).not.toBeNull();
  await Promise.all([paused(), page.goBack()]);
  expect(await clockOf()).toBeNull();
});

test('a second tab takes the battle over, and the first says so', async () => {
  const first = await newBattle();
  const second = new BattlePage(await openTab(first.page, '/battle'), server);
  await second.button('Resume').waitFor();

  await first.scroll.getByText(/another tab/).waitFor();
  await first.button('Play here').click();
  await first.button('Resume').click();
  await first.answer(true);
  await second.scroll.getByText(/another tab/).waitFor();
  expect(await answersOf(first)).toHaveLength(1);
});

test('a double click whose reply is lost is sent again, and counts once', async () => {
  const battle = await newBattle();
  const { page } = battle;
  let isDown = true;
  await page.route('/graphql', async (route) => {
    const response = await route.fetch();
    await (isDown ? route.abort() : route.fulfill({ response }));
  });
  await battle.button(/^\+60 s/).dblclick();
  await page.getByText('Reconnecting').waitFor();
  expect(await battle.options.count()).toBe(0);
  isDown = false;
  await battle.meterAt('Mana', 40);
  await battle.options.waitFor();
  expect(await battle.row()).toMatchObject({ mana: 40, time_left_ms: 240_000 });
  await page.unrouteAll({ behavior: 'wait' });
});

test('loot can be drunk with a scroll open, and a useless action says why', async () => {
  const player = await playerInBattle(server);
  await player.answerWrong();
  while (player.battle.monster.number < 4) await player.answerRight();
  await player.openSpell();
  const battle = new BattlePage(await openGame(server, { cookie: player.cookie, path: '/battle' }), server);
  await battle.button('Resume').click();
  await battle.options.waitFor();
  await battle.button(/^Health potion/).click();
  await battle.meterAt('Health', 100);
  for (const mana of [40, 30]) {
    await battle.button(/^Discard/).press('Enter');
    await battle.meterAt('Mana', mana);
  }
  await battle.button(/^Discard/).hover();
  expect(await battle.page.getByRole('tooltip').innerText()).toBe('Only two options are left.');
  expect(await battle.button(/^Discard/).isDisabled()).toBe(true);
});

test('a double click buys once even when the reply comes between its halves, and Enter then casts', async () => {
  const battle = await newBattle();
  await battle.select(true);
  // Both halves are made first, so that their times do not depend on how busy the machine is.
  await battle.button(/^\+60 s/).evaluate(async (button) => {
    const halves = [1, 2].map(
      (detail) => new MouseEvent('click', { detail, bubbles: true, cancelable: true }),
    );
    button.focus();
    button.dispatchEvent(halves[0]);
    while (!document.querySelector('[aria-busy=false] .mana[aria-valuenow="40"]'))
      await new Promise(requestAnimationFrame);
    button.dispatchEvent(halves[1]);
  });
  await battle.page.keyboard.press('Enter');
  await battle.scroll.getByRole('heading', { name: 'Right!' }).waitFor();
  expect((await battle.row()).mana).toBe(40);
});

test('signing out in another tab signs this one out', async () => {
  const battle = await newBattle();
  const other = await openTab(battle.page, '/');
  await other.getByRole('button', { name: 'Sign out' }).click();
  await battle.button('Sign in').waitFor();
  expect(new URL(battle.page.url()).pathname).toBe('/');
});

test('giving up asks first, and the score can still be recorded from the Menu', async () => {
  const battle = await newBattle();
  await battle.answer(true);
  await battle.page.keyboard.press('Escape');
  await battle.button('Give up').click();
  expect((await battle.row()).outcome).toBe('PLAYING');
  await battle.page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await battle.button('See score').waitFor();
  const { outcome, score } = await battle.row();
  expect(outcome).toBe('LOST');
  await battle.page.goto('/');
  await battle.button(new RegExp(`^Record your score: The Tower .* ${score} points$`)).click();
  await battle.button('Yes, record it').click();
  await battle.page.getByRole('table').waitFor();
});

test('the longest question fits with its picture in every layout', async () => {
  const battle = await newBattle();
  await battle.answer(true);
  await server.db.query(
    `UPDATE battles SET spellbook = jsonb_set(spellbook, '{0,card}', spellbook #> '{0,card}' || (
       SELECT jsonb_build_object('text', text, 'body', body, 'image', jsonb_build_object('id', image_id, 'alt', image_alt))
       FROM questions WHERE key = 'ca/science/hard-01')) WHERE id = $1`,
    [(await battle.row()).id],
  );
  await battle.spells.first().click();
  await battle.options.waitFor();
  await battle.scroll.getByRole('img').evaluate((image) => image.decode());
  for (const [layout, size] of Object.entries({
    wide: LAPTOP,
    upright: PHONE,
    sideways: { width: 844, height: 390 },
  })) {
    await battle.page.resize(size);
    await battle.page.locator(`[data-layout=${layout}]`).waitFor();
    const overflow = await battle.page.evaluate(() =>
      ['#screen', '.asking']
        .map((selector) => document.querySelector(selector))
        .map((box) => box.scrollHeight - box.clientHeight),
    );
    expect({ layout, overflow }).toEqual({ layout, overflow: [0, 0] });
  }
});
