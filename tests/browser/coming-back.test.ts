import { describe, expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { BattlePage } from '../support/browser-battle.ts';
import { openGame, openTab } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { playerAsked } from '../support/one-question.ts';
import { guestOf, PASSWORD, playerInBattle, TestPlayer } from '../support/player.ts';
import { missRow, startBoard, typeRun, winBoard } from '../support/short-games.ts';
import { ask } from '../support/teacher-world.ts';

const server = useGameServer();

const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const leftOff = (page) => page.getByRole('region', { name: 'Where you left off' });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const pathOf = (page) => new URL(page.url()).pathname;

async function submit(within, name) {
  await nameField(within).fill(name);
  await within.getByLabel(/^Password/).fill(PASSWORD);
  await within.getByLabel(/^Password/).press('Enter');
}

describe('on a shared laptop', () => {
  test("a guest's scores follow the name in the form, and a refused form changes nothing", async () => {
    const cara = await guestOf(server, 'Cara');
    await new TestPlayer(server).register('Taken');
    const page = await openGame(server, { cookie: cara.cookie });
    await press(page, 'Sign in');
    await page.getByRole('link', { name: 'I have no account yet' }).click();
    const box = page.getByRole('checkbox', { name: 'I am Cara' });
    expect(await box.isChecked()).toBe(true);
    await submit(page, 'Taken');
    await page.getByText('That name is taken').waitFor();
    expect(await box.isChecked()).toBe(false);
    expect(await cara.send('me')).toEqual(cara.account);
    await submit(page, 'Ben');
    await page.getByText('Playing as Ben').waitFor();
    expect((await new TestPlayer(server).login('Ben')).id).not.toBe(cara.account.id);
  });

  test('a guest whose own name is taken keeps their scores under a longer one, in a class too', async () => {
    const { code } = await classOf(server, { pupils: ['Anna'] });
    const anna = await guestOf(server, 'Anna');
    const page = await openGame(server, { cookie: anna.cookie, path: `/join/${code}` });
    await submit(page, 'Anna');
    await page.getByText('That name is taken').waitFor();
    await submit(page, 'Anna P');
    await page.locator('.joined').waitFor();
    expect((await new TestPlayer(server).login('Anna P')).id).toBe(anna.account.id);
  });

  test("a typed name hides the last guest's things, through Back and reload", async () => {
    const hugo = await guestOf(server, 'Hugo');
    await typeRun(hugo, { slips: 3 });
    const board = await missRow(hugo, await startBoard(hugo));
    const page = await openGame(server, { cookie: hugo.cookie, path: `/mastermind?id=${board.id}` });
    await press(page, 'Menu');
    await page.getByRole('button', { name: 'Practise weak keys' }).waitFor();
    await nameField(page).fill('Iris');
    await page.getByRole('button', { name: 'Practise weak keys' }).waitFor({ state: 'detached' });
    await nameField(page).fill('hugo');
    await page.getByRole('radio', { name: 'Mastermind' }).check();
    const his = [leftOff(page), button(page, 'Resume board'), button(page, 'Profile')];
    for (const thing of his) await thing.waitFor();
    await nameField(page).fill('Iris');
    for (const thing of his) await thing.waitFor({ state: 'detached' });

    await page.reload();
    expect(await nameField(page).inputValue()).toBe('Iris');
    await page.goBack();
    await page.waitForURL('/');
    await page.getByRole('radio', { name: 'Mastermind' }).check();
    await press(page, 'Play');
    await page.locator('.color-choice').waitFor();
    await press(page, 'Menu');
    await button(page, 'Profile').waitFor();
    expect(await nameField(page).inputValue()).toBe('Iris');
    expect(await leftOff(page).count()).toBe(0);
    expect(page.problems).toEqual([]);
  });

  test('after a won board the name is asked afresh, whatever the answer about recording', async () => {
    const guest = await guestOf(server, 'Jan');
    const [first, second] = [await winBoard(guest), await winBoard(guest)];
    const page = await openGame(server, { cookie: guest.cookie, path: `/mastermind?id=${first.id}` });
    await press(page, 'Yes, record it');
    await page.getByRole('table').waitFor();
    await press(page, 'Menu');
    expect(await nameField(page).inputValue()).toBe('');

    await nameField(page).fill('Jan');
    await leftOff(page).getByRole('button', { name: 'Record your score: Mastermind' }).click();
    await page.waitForURL(`/mastermind?id=${second.id}`);
    await press(page, 'No, do not record it');
    expect(await nameField(page).inputValue()).toBe('');
    expect(await guest.send('unfinished')).toEqual([]);
  });

  test('a request that was never answered is not repeated for the next pupil', async () => {
    const guest = await guestOf(server, 'Pol');
    const { id } = await winBoard(guest);
    const page = await openGame(server, { cookie: guest.cookie, path: `/mastermind?id=${id}` });
    await page.route('/graphql', (route) =>
      route.request().postData().includes('RecordScore') ? route.abort() : route.continue(),
    );
    await press(page, 'Yes, record it');
    await page.getByText('Reconnecting').waitFor();
    await press(page, 'Menu');
    await nameField(page).fill('Quim');
    await page.getByRole('radio', { name: 'Mastermind' }).check();
    await press(page, 'Play');
    await page.getByText('Reconnecting').waitFor({ state: 'detached' });
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test("signing out leaves no level, choice of subjects or teacher's subject behind", async () => {
    const { teacher } = await classOf(server);
    const input = { fileName: 'Secret exam.gift', base64: btoa('Why?{=Yes~No}') };
    await ask(teacher, 'mutation ($input: ImportInput!) { importFile(input: $input) { id } }', { input });
    const page = await openGame(server, { cookie: teacher.cookie, path: '/?game=BATTLE' });
    await page.getByLabel('Difficulty').selectOption('Hard');
    await press(page, 'Subjects');
    await page.getByRole('checkbox', { name: 'Secret exam' }).click();
    await press(page, 'Done');
    await press(page, 'Sign out');
    await page.getByText('All in English').waitFor();
    expect(await page.getByLabel('Difficulty').inputValue()).toBe('MEDIUM');
    await press(page, 'Subjects');
    await page.getByRole('group', { name: 'English' }).waitFor();
    expect(await page.getByRole('dialog').innerText()).not.toContain('Secret exam');
  });
});

describe('coming back', () => {
  test('the Menu leads to a paused rematch and to the review, and the score says that it is recorded', async () => {
    const player = await playerInBattle(server);
    await player.answerRight();
    await player.answerWrong();
    const { battle } = await player.play('GIVE_UP');
    await player.recordScore();
    server.clock.advance(1_000);
    const rematch = await ask(player, `mutation { startRematch(battleId: "${battle.id}") { id } }`);
    const page = await openGame(server, { cookie: player.cookie });
    await leftOff(page).getByRole('button', { name: 'Carry on: Rematch' }).click();
    await page.waitForURL(`/battle?id=${rematch.id}`);
    await page.goBack();

    await button(page, '+1: Where you left off').press('Enter');
    await page.getByRole('dialog').getByRole('button', { name: 'Review 1 miss: The Tower' }).press('Enter');
    await press(page, 'Score');
    await heading(page, 'Your score is recorded.').waitFor();
    expect(await button(page, 'No, do not record it').count()).toBe(0);
    await press(page, 'See the ranking');
    await page.getByRole('row', { name: player.account.name }).waitFor();
    expect(page.problems).toEqual([]);
  });

  test('signing in opens the last game played, and through Battle an unrecorded score first', async () => {
    const player = await playerInBattle(server);
    await player.answerRight();
    const tower = player.battle;
    server.clock.advance(1_000);
    const practice = await player.startBattle({ kind: 'PRACTICE' });
    const page = await openGame(server, { path: '/sign-in' });
    await submit(page, player.account.name);
    await page.waitForURL(`/battle?id=${practice.id}`);

    player.battle = tower;
    await player.play('GIVE_UP');
    await typeRun(player);
    await page.goto('/?game=BATTLE');
    await press(page, 'Sign out');
    await nameField(page).fill(player.account.name);
    await press(page, 'Play');
    await page.getByRole('link', { name: 'I already have an account' }).click();
    await submit(page, player.account.name);
    await page.waitForURL(`/game-over?game=BATTLE&id=${tower.id}`);
    await button(page, 'Yes, record it').waitFor();
  });

  test('"Play them now" plays the file just imported, and asks before it ends a battle with points', async () => {
    const admin = await adminOf(server);
    const page = await openGame(server, { cookie: admin.cookie, path: '/admin/import' });
    await page.locator('input[type=file]').waitFor({ state: 'attached' });
    const battle = new BattlePage(page, server);
    async function importAndPlay(text) {
      const buffer = Buffer.from(`$CATEGORY: Capitals\n\n${text}{=Yes~No}`);
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'quiz.gift', mimeType: 'text/plain', buffer });
      await press(page, 'Import');
      await press(page, 'Play them now');
    }
    await importAndPlay('Is Lima in Peru?');
    await battle.answer(true);
    const first = await battle.row();
    await page.goBack();
    await importAndPlay('Is Quito in Ecuador?');
    await page.getByRole('dialog').getByText(`Its ${first.score} points`).waitFor();
    await press(page, 'End it and play');
    await battle.answer(true);
    const { last_result: asked, spellbook } = await battle.row();
    expect([asked.spell, ...spellbook].map(({ card }) => card.text)).toEqual(
      Array(2).fill('Is Quito in Ecuador?'),
    );
    expect(await admin.send('unfinished')).toContainEqual(
      expect.objectContaining({ step: 'RECORD', id: first.id }),
    );
  });
});

describe('when the login ends', () => {
  const endLogin = ({ account }) => server.db.query('DELETE FROM logins WHERE player_id = $1', [account.id]);
  const cover = (page) => page.getByRole('dialog', { name: 'You have been signed out' });
  const phrasesLike = (text) => server.db.query('SELECT id FROM phrases WHERE text = $1', [text]);

  async function savePhraseSignedOut(text) {
    const admin = await adminOf(server);
    const page = await openGame(server, { cookie: admin.cookie, path: '/admin/phrases?do=add' });
    await page.getByRole('dialog').getByLabel('Phrase', { exact: true }).fill(text);
    await endLogin(admin);
    await press(page, 'Save');
    await cover(page).waitFor();
    return { admin, page };
  }

  test('an Admin form is saved once its author has signed in over it', async () => {
    const { admin, page } = await savePhraseSignedOut('Still here.');
    for (const key of ['Escape', 'Escape', ...'wrong', 'Enter']) await page.keyboard.press(key);
    await cover(page).getByText('The name or the password is wrong.').waitFor();
    await submit(cover(page), admin.account.name);
    await page.getByRole('row', { name: 'Still here.' }).waitFor();
    expect(await phrasesLike('Still here.')).toHaveLength(1);
    expect(page.problems).toEqual([]);
  });

  test('if somebody else signs in, the screen goes and its request is not sent', async () => {
    const other = await adminOf(server);
    const { page } = await savePhraseSignedOut('Not theirs.');
    const sent = [];
    page.on('request', (request) => sent.push(request.postData() ?? ''));
    await submit(cover(page), other.account.name);
    await page.getByText(`Playing as ${other.account.name}`).waitFor();
    await button(page, 'Profile').click();
    await page.locator('.profile .sheet').waitFor();
    expect(sent.join()).not.toContain('Not theirs.');
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(page.problems).toEqual([]);
  });

  test('an upload waits too, and signing in from another tab lets it go on', async () => {
    const admin = await adminOf(server);
    const page = await openGame(server, { cookie: admin.cookie, path: '/admin/import' });
    await page.waitForLoadState('networkidle');
    await endLogin(admin);
    const buffer = Buffer.from(`// ${'x'.repeat(400_000)}\n\nIs it large?{=Yes~No}`);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'large.gift', mimeType: 'text/plain', buffer });
    await cover(page).waitFor();
    await submit(await openTab(page, '/sign-in'), admin.account.name);
    await page.getByText('1 new question').waitFor();
    await cover(page).waitFor({ state: 'detached' });
  });

  test('a typed answer in a battle is cast after signing in', async () => {
    const player = await playerAsked(server, {
      kind: 'TEXT',
      text: 'Capital of Peru?',
      rightAnswers: ['Lima'],
    });
    const page = await openGame(server, { cookie: player.cookie, path: '/battle' });
    await page.locator('.covered .primary').click();
    await page.getByRole('textbox').fill('Lima');
    await endLogin(player);
    await page.keyboard.press('Enter');
    await submit(cover(page), player.account.name);
    await page.getByRole('heading', { name: 'Right!' }).waitFor();
  });

  test('a typing run reaches its result after signing in', async () => {
    await server.db.query(`UPDATE phrases SET text = 'ab' WHERE level = 'HARD'`);
    const player = new TestPlayer(server);
    await player.register();
    const page = await openGame(server, { cookie: player.cookie, path: '/countdown?level=HARD' });
    await page.locator('.letter.current').waitFor();
    await endLogin(player);
    await page.keyboard.type('ab', { delay: 200 });
    await cover(page).waitFor();
    server.clock.advance(60_000);
    await submit(cover(page), player.account.name);
    await heading(page, 'Spell cast!').waitFor();
  });

  test('the Menu forgets the guest without a word, and keeps the name typed over theirs', async () => {
    const guest = await guestOf(server, 'Nil');
    const page = await openGame(server, { cookie: guest.cookie, path: '/?game=MASTERMIND' });
    await button(page, 'Profile').waitFor();
    await page.waitForLoadState('networkidle');
    await nameField(page).fill('Roc');
    await endLogin(guest);
    await page.getByRole('radio', { name: 'Typing' }).check();
    await page.getByText('Playing as a guest.').waitFor({ state: 'detached' });
    expect(await nameField(page).inputValue()).toBe('Roc');
    expect(await page.getByRole('alert').or(cover(page)).count()).toBe(0);
  });

  test('a guest is told why the board ends, and finds their name on the Menu', async () => {
    const guest = await guestOf(server, 'Ona');
    const { id } = await startBoard(guest);
    const page = await openGame(server, { cookie: guest.cookie, path: `/mastermind?id=${id}` });
    await button(page, 'CHECK').waitFor();
    await endLogin(guest);
    for (const key of [...'1111', 'Enter']) await page.keyboard.press(key);
    await cover(page).getByText('A guest has no password').waitFor();
    await press(cover(page), 'Menu');
    expect(await nameField(page).inputValue()).toBe('Ona');
    expect(pathOf(page)).toBe('/');
  });
});
