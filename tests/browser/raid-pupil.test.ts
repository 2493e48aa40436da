import { expect, test } from '@jest/globals';
import { openGame } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { layoutFaults } from '../support/layout-faults.ts';
import { PASSWORD, TestPlayer } from '../support/player.ts';
import { advance, cast, changeRoom, live, raidOf, roomOf } from '../support/rooms.ts';
import { FROG, ORGANS, WATER_CYCLE } from '../support/sample-questions.ts';

const SMALL_PHONE = { width: 360, height: 740 };

const server = useGameServer();

const choice = (text, kind = 'SINGLE_CHOICE', rightAnswers = ['Yes']) => ({
  ...{ kind, text, rightAnswers },
  options: [...rightAnswers, 'No'],
  explanation: `About ${text}`,
});
const QUESTIONS = [
  choice('Single?'),
  choice('Several?', 'MULTIPLE_CHOICE', ['Yes', 'Also']),
  { kind: 'TEXT', text: 'Typed?', rightAnswers: ['chloroplast'] },
  { kind: 'NUMBER', text: 'Seven eights?', rightAnswers: ['56'] },
  ...[FROG, ORGANS, WATER_CYCLE],
  ...[choice('Late?'), choice('Not cast?'), choice('Closed early?')],
];

const namesIn = async (raid) => (await roomOf(raid.host, raid)).players.map(({ name }) => name);

function handsOn(page) {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  async function reach(key, label) {
    const inFocus = () => page.evaluate(() => document.activeElement.textContent);
    for (let step = 0; step < 20; step++) {
      if ((await page.locator('button:focus').count()) && (await inFocus()).includes(label)) return;
      await keys(key);
    }
    throw new Error(`${key} never leads to ${label}.`);
  }
  const see = (text) => page.locator('#screen').getByText(text).first().waitFor();
  const tick = async (label) =>
    keys(await page.locator('.option', { hasText: label }).locator('.badge').innerText());
  return { keys, reach, see, tick };
}

test('a guest plays every kind on a phone by keys, through a reload, a pause and a lost network', async () => {
  const raid = await raidOf(server, { players: 1, questions: QUESTIONS, teamCount: 2 });
  const page = await openGame(server, { viewport: SMALL_PHONE });
  const { keys, reach, see, tick } = handsOn(page);
  async function ask(text) {
    await advance(raid);
    await page.locator('.asking').getByText(text).first().waitFor();
  }
  async function reveal(verdict) {
    await see('Spell ready');
    await cast(raid, raid.players[0], true);
    await see(verdict);
    expect(await layoutFaults(page)).toEqual([]);
  }
  const look = () =>
    page
      .locator('.pupil-reveal .lesson')
      .evaluate((it) =>
        [...new Set([...it.querySelectorAll('*')].map((one) => getComputedStyle(one).color))].sort(),
      );

  await press(page, 'Join with a code');
  await page.locator('.class-code:focus').waitFor();
  await page.keyboard.type(`${raid.code.slice(0, 3)} ${raid.code.slice(3)}`.toLowerCase());
  await see('Class raid:');
  await keys('Enter');
  await page.keyboard.type('Mina');
  await keys('Tab', 'Space', 'ArrowRight', 'Enter');
  await see('You are in!');
  const { players } = await roomOf(raid.host, raid);
  expect(players[1]).toMatchObject({ name: 'Mina', avatar: 'GLAMOROUS_MAN', team: 2 });

  await ask('Single?');
  await page.goBack();
  await page.getByRole('button', { name: 'Back to the raid' }).click();
  await see('Single?');
  await tick('Yes');
  await keys('Enter');
  await reveal('Yes, that was it.');
  await see('About Single?');
  const whenRight = await look();

  await ask('Several?');
  await tick('Yes');
  await changeRoom(raid, { isPaused: true });
  await see('Paused');
  expect(await page.getByText('Several?').count()).toBe(0);
  await changeRoom(raid, { isPaused: false });
  await see('Several?');
  await tick('Also');
  await keys('Enter');
  await reveal('Yes, that was it.');

  await ask('Typed?');
  await page.keyboard.type('chloro');
  await page.reload();
  await see('Typed?');
  await keys('End');
  await page.keyboard.type('plast');
  await page.context().setOffline(true);
  await keys('Enter');
  await see('Your spell is on its way');
  await page.context().setOffline(false);
  await page.locator('.own-cast').getByText('chloroplast').waitFor();
  await reveal('Yes, that was it.');

  await ask('Seven eights?');
  await page.keyboard.type('54');
  await keys('Enter');
  await reveal('Not this time.');
  expect(await look()).toEqual(whenRight);

  await ask(FROG.text);
  await keys('p');
  await see('your spell counts twice');
  expect(await layoutFaults(page)).toEqual([]);
  await reach('Tab', 'Place 1');
  for (const item of FROG.rightAnswers) {
    await keys('Space');
    await reach('ArrowRight', item);
    await keys('Space');
  }
  await keys('Enter');
  await reveal('It counted twice.');

  await ask(ORGANS.text);
  await reach('Tab', 'Heart');
  for (const { left, right } of ORGANS.pairs) {
    await reach('ArrowDown', left);
    await keys('Space');
    await reach('ArrowDown', right);
    await keys('Space');
  }
  await keys('Enter');
  await reveal('Yes, that was it.');

  await ask('Complete the water cycle');
  await reach('Tab', 'Gap 1');
  for (const { rightAnswers } of WATER_CYCLE.gaps) {
    await keys('Space');
    await reach('ArrowRight', rightAnswers[0]);
    await keys('Space');
  }
  // The page is lost with the answer unsent, and the next one sends it.
  await page.route('/graphql', (route) => route.abort());
  await keys('Enter');
  await see('Your spell is on its way');
  await page.goto('about:blank');
  await page.unroute('/graphql');
  await page.goBack();
  await reveal('Yes, that was it.');

  await ask('Late?');
  await tick('Yes');
  await page.context().setOffline(true);
  await keys('Enter');
  await advance(raid);
  await page.context().setOffline(false);
  await see('The round had closed before your answer arrived.');

  await ask('Not cast?');
  await tick('Yes');
  await cast(raid, raid.players[0], true);
  server.clock.advance(29_500);
  // Any change brings the screen's clock up to the server's.
  await changeRoom(raid, { isLocked: true });
  await see('Yes, that was it.');

  await ask('Closed early?');
  await tick('Yes');
  await cast(raid, raid.players[0], true);
  const { step } = await roomOf(raid.host, raid);
  await live(raid.host, 'AdvanceRoom', { roomId: raid.id, step, lastCall: true });
  await see('Yes, that was it.');

  await live(raid.host, 'EndRoom', { roomId: raid.id });
  await see('You landed 8 spells.');
  await page.locator('.another-look').getByText('Late?').waitFor();
  await button(page, 'Create account').waitFor();
  const next = await live(raid.host, 'HostAgain', { roomId: raid.id });
  await see('You are in!');
  expect(await namesIn({ ...raid, id: next.id })).toEqual(['Mina']);
  expect(page.problems).toEqual([]);
});

test('the door says why it is shut, knows who is coming back, and takes nobody for the last pupil', async () => {
  const raid = await raidOf(server, { players: 0 });
  await changeRoom(raid, { isLocked: true });
  const page = await openGame(server, { path: `/raid/${raid.id}` });
  const { see } = handsOn(page);
  async function joinAs(name) {
    await page.getByLabel('Your name').fill(name);
    await press(page, 'Join');
  }
  await press(page, 'Join with a code');
  await page.getByLabel('Code').fill(raid.code);
  await see('This game is locked');
  await changeRoom(raid, { isLocked: false });
  await joinAs(raid.host.account.name);
  await page.locator('[aria-invalid=true]:not(.class-code):focus').waitFor();
  await joinAs('Mina');
  await see('You are in!');

  await changeRoom(raid, { isLocked: true });
  await page.goto(`/join/${raid.code}`);
  await press(page, 'Carry on');
  await changeRoom(raid, { isLocked: false });
  await press(page, 'I am not Mina');
  await joinAs('Mina');
  await see('You are in!');
  expect(await namesIn(raid)).toEqual(['Mina', expect.stringMatching(/^Mina.*2/)]);

  await changeRoom(raid, { allowsGuests: false });
  await live(raid.host, 'RemoveFromRoom', { roomId: raid.id, number: 2 });
  await see('The host has taken you out of this game.');
  await press(page, 'Join with a code');
  await page.getByLabel('Code').fill(raid.code);
  await see('This game takes no guests');
  await new TestPlayer(server).register('Iris');
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await joinAs('Iris');
  await see('You are in!');
  expect(await namesIn(raid)).toEqual(['Mina', 'Iris']);

  await page.context().clearCookies();
  await page.goto(`/raid/${raid.id}?remote`);
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await page.getByLabel('Your name').fill(raid.host.account.name);
  await page.keyboard.press('Enter');
  await button(page, '2 joined').waitFor();
  expect(page.url()).toMatch(/\?remote$/);
  expect(page.problems).toEqual([]);
});
