import { expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { PASSWORD } from '../support/player.ts';

const server = useGameServer();

test('a visitor mends a wrong code, and gets an account and a class from one form', async () => {
  const { code, teacher } = await classOf(server, { name: 'Year 6' });
  const page = await openGame(server, { locale: 'en', path: '/join/CCCCCC' });
  await page.getByRole('alert').getByText('No game or class has that code').waitFor();
  await page.getByLabel('Code').fill(code.toLowerCase());
  await page.getByLabel('Your name').fill('Ona');
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByText('Ona, you are in the class “Year 6”.').waitFor();
  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  expect(await teacher.graphql('{ classes { pupils { name } } }')).toEqual({
    classes: [{ pupils: [{ name: 'Ona' }] }],
  });
});

test("a sheet's cards outlast a reload, and a teacher's list finds its pupils", async () => {
  const { id, teacher } = await classOf(server, { pupils: ['Pol Vives'] });
  const page = await openGame(server, {
    path: '/admin/classes/roster',
    cookie: (await adminOf(server)).cookie,
  });
  const buffer = Buffer.from(
    'Nom;Cognoms;Grup;RALC\nLaia;Puig Vila;1r A;007\nPol;Vives;1r A;008\nIu;Mas;;009',
  );
  await page
    .locator('.roster-step input[type=file]')
    .setInputFiles({ name: 'school.csv', mimeType: 'text/csv', buffer });
  await page.getByText('It has no group.').waitFor();
  await page.getByLabel('Show', { exact: true }).selectOption('ASKED');
  await page.getByLabel('Who is Pol Vives?').selectOption({ label: 'Pol Vives' });
  await page.getByRole('button', { name: 'Import without the bad rows' }).click();
  const cards = page.locator('.roster-step .sign-in-cards dd');
  await cards.first().waitFor();
  const printed = await cards.allTextContents();
  expect(printed).toEqual(['Laia Puig Vila', expect.stringMatching(/^\w+-\w+-\d+$/)]);
  await page.reload();
  await cards.first().waitFor();
  expect(await cards.allTextContents()).toEqual(printed);

  const desk = await openGame(server, { path: `/admin/classes/${id}/pupils`, cookie: teacher.cookie });
  await desk.getByRole('button', { name: 'Let in: Pol Vives' }).click();
  await desk.locator('.waiting-pupils').waitFor({ state: 'detached' });
  await desk.getByRole('button', { name: 'Paste a list' }).click();
  await desk.getByLabel('Names, one on each line').fill('Puig, Laia');
  await desk.getByRole('button', { name: 'Check the names' }).click();
  await desk.getByRole('button', { name: 'Add 1 pupil' }).click();
  await desk.getByRole('cell', { name: '007' }).waitFor();
});
