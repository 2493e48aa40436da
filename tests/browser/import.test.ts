import { expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { BattlePage } from '../support/browser-battle.ts';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { pictureOf, picturedQuiz } from '../support/moodle.ts';
import { playerInBattle } from '../support/player.ts';

const server = useGameServer();

test('an admin drops a file and confirms it, and its question is met in Battle with its image', async () => {
  const page = await openGame(server, { path: '/admin', cookie: (await adminOf(server)).cookie });
  const battle = new BattlePage(page, server);
  const dataTransfer = await page.evaluateHandle(
    (xml) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([xml], 'export.xml'));
      return transfer;
    },
    picturedQuiz(['red.png', await pictureOf('red')], ['lost.png']),
  );
  await page.getByRole('navigation').dispatchEvent('drop', { dataTransfer });
  await page.getByText('2 new questions').waitFor();
  expect(await page.getByRole('table', { name: 'Warnings' }).innerText()).toContain('lost.png');
  await page.getByLabel('Subject').fill('Colours');
  await battle.button('Import').click();
  await page.getByRole('row', { name: /export\.xml/ }).waitFor();

  await battle.button('Play them now').click();
  await battle.scroll.getByText('Which colour is this?').waitFor();
  const image = battle.scroll.getByRole('img', { name: 'A swatch' });
  expect(await image.evaluate((img) => img.decode().then(() => img.naturalWidth))).toBe(160);
  expect(page.problems).toEqual([]);

  const [{ id }] = await server.db.query(`SELECT id FROM subjects WHERE name = 'Colours'`);
  const pupil = await playerInBattle(server, { subjectIds: [id] });
  expect(pupil.battle.scroll.imageUrl).toBe(await image.getAttribute('src'));
});

test("a teacher's import is hidden until one click opens it, and the next one into it is warned of", async () => {
  const { teacher, pupils } = await classOf(server, { pupils: 1 });
  const page = await openGame(server, { path: '/admin/import', cookie: teacher.cookie });
  const offered = async () =>
    (await pupils[0].graphql('{ subjects { name } }')).subjects.map(({ name }) => name);
  const choose = (gift) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'Exam.gift', mimeType: 'text/plain', buffer: Buffer.from(gift) });
  await choose('Capital of Peru?{=Lima~Quito}');
  expect(await page.getByLabel('Hidden: only in assignments').isChecked()).toBe(true);
  await press(page, 'Import');
  await page.getByText('Hidden from pupils, except in your assignments: Exam').waitFor();
  expect(await offered()).not.toContain('Exam');

  await press(page, 'Open to pupils');
  await page.getByText('Players will find them under: Exam').waitFor();
  expect(await offered()).toContain('Exam');

  await choose('Capital of Chile?{=Santiago~Quito}');
  const warning = page.getByText('Already open to pupils');
  await warning.waitFor();
  await page.getByLabel('Subject').fill('Second exam');
  await warning.waitFor({ state: 'detached' });
  expect(page.problems).toEqual([]);
});

test('naming one of the option columns the right answer makes the others wrong', async () => {
  const page = await openGame(server, { path: '/admin/import', cookie: (await adminOf(server)).cookie });
  const sheet = 'question,choice1,choice2\nCapital of Peru?,Quito,Lima\nCapital of Chile?,Bogotá,Santiago\n';
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'capitals.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
  await page.getByLabel('choice2').selectOption('RIGHT_ANSWER');
  await page.getByText('2 new questions').waitFor();
  expect(await page.getByLabel('choice1').inputValue()).toBe('WRONG_ANSWER');
  await page.getByText('Language of these questions: English.').waitFor();
});
