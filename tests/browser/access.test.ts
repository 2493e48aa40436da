import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { issueSetUpToken } from '../../api/features/admins/first-admin.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { adminOf } from '../support/admin.ts';
import { GAME_DIR, openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { guestOf, PASSWORD } from '../support/player.ts';

const server = useGameServer();

test('the set-up link leads to Today, and on to a token that is revoked', async () => {
  const token = await issueSetUpToken({ ...server, entropy: systemEntropy });
  const page = await openGame(server, { locale: 'ca', path: `/admin/set-up#${token}` });
  await page.getByLabel('El teu nom').fill('Directora');
  await page.getByLabel(/^Contrasenya/).fill(PASSWORD);
  await page.keyboard.press('Enter');
  for (const name of ['Llistar frases', 'Afegir frase', 'Eliminar frase', 'Afegir imatge'])
    await page.getByRole('link', { name, exact: true }).waitFor();
  expect(page.url()).toBe(`${server.url}/admin`);

  await page.getByRole('link', { name: 'Claus d’API' }).click();
  await page.getByLabel('Per a què és').fill('Còpies');
  await page.keyboard.press('Enter');
  expect(await page.getByLabel('La teva clau nova').inputValue()).toMatch(/^mages_/);
  await page.getByRole('row', { name: 'Còpies' }).getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revocar' }).click();
  await page.getByText('Aquí no hi ha res.').waitFor();
  expect(page.problems).toEqual([]);
});

test('a guest is refused, and can sign in as an admin instead', async () => {
  await adminOf(server, 'Keeper');
  const page = await openGame(server, {
    path: '/admin/tokens',
    cookie: (await guestOf(server, 'Pau')).cookie,
  });
  await page.getByRole('alert').getByText('Pau is not one').waitFor();
  await page.getByRole('button', { name: 'Use another account' }).click();
  await page.getByLabel('Your name').fill('Keeper');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'API tokens' }).waitFor();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await page.getByRole('button', { name: 'Admin', exact: true }).click();
  await page.getByRole('heading', { name: 'Today' }).waitFor();
});

test("the playground runs its first example with the admin's login, within its policy", async () => {
  const page = await openGame(server, {
    path: '/playground',
    cookie: (await adminOf(server, 'Scribe')).cookie,
  });
  await page.locator('.view-lines').getByText('adminCounts').waitFor();
  await page
    .getByRole('button', { name: /^(Run|Execute)/ })
    .first()
    .click();
  await page.getByText('"Scribe"').waitFor();
  expect(await page.locator('#signed-out').isVisible()).toBe(false);
  expect(page.problems).toEqual([]);
});

test('players download nothing of the Admin scene or the playground', () => {
  const read = (file) => readFileSync(join(GAME_DIR, file), 'utf8');
  const forPlayers = read('index.html')
    .match(/assets\/[\w.-]+\.(js|css)/g)
    .map(read)
    .join();
  const all = readdirSync(join(GAME_DIR, 'assets'))
    .filter((file) => /\.(js|css)$/.test(file))
    .map((file) => read(`assets/${file}`))
    .join();
  for (const mark of ['Llistar frases', 'createApiToken', '.admin-table', 'graphiql-container'])
    expect([mark, all.includes(mark), forPlayers.includes(mark)]).toEqual([mark, true, false]);
});
