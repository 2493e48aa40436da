import { beforeAll, expect, test } from '@jest/globals';
import type { Locator } from 'playwright-core';
import { adminOf } from '../support/admin.ts';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { editorIn, openRow } from '../support/editor-screens.ts';

const PICTURE = {
  name: 'sol.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle cx="45" cy="30" r="25" fill="gold"/></svg>',
  ),
};

const server = useGameServer();
let cookie: string;
beforeAll(async () => {
  ({ cookie } = await adminOf(server));
});

const field = (within: Locator, name: string): Locator => within.getByLabel(name, { exact: true });

async function submit(dialog: Locator, name: string): Promise<void> {
  await press(dialog, name);
  await dialog.waitFor({ state: 'detached' });
}

test('a phrase is added, given an image later, and deleted', async () => {
  const page = await openGame(server, { locale: 'ca', cookie, path: '/admin/phrases?do=add' });
  const dialog = page.getByRole('dialog');
  const row = page.getByRole('row', { name: '<b>Fa sol.' });
  await field(dialog, 'Frase').fill('<b>Fa sol.');
  await submit(dialog, 'Desar');

  await page.getByLabel('Cercar').fill('<B>fà');
  await page.getByRole('row').nth(2).waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Afegir imatge' }).click();
  await press(row, 'Triar');
  await dialog.locator('[type=file]').setInputFiles(PICTURE);
  await field(dialog, 'Descripció de la imatge').fill('Un sol');
  await submit(dialog, 'Desar');
  await row.getByRole('img', { name: 'Un sol' }).waitFor();

  await page.getByRole('link', { name: 'Eliminar frase' }).click();
  await press(row, 'Eliminar');
  await submit(dialog, 'Eliminar');
  await row.waitFor({ state: 'detached' });
  expect(page.problems).toEqual([]);
});

test('the next page of a list opens on its first row, and l·l keeps its spacing once minified', async () => {
  const page = await openGame(server, { locale: 'ca', cookie, path: '/admin/phrases' });
  await press(page, 'Següent');
  await page.getByText('26–50').waitFor();
  const [sheet, firstRow] = [page.locator('.admin-sheet'), page.getByRole('row').nth(1)];
  expect((await firstRow.boundingBox())?.y).toBeGreaterThan((await sheet.boundingBox())?.y ?? Infinity);
  expect(await firstRow.evaluate((row) => getComputedStyle(row).fontFeatureSettings)).toBe('"locl" 0');
});

test('a question is previewed, survives an error, and is duplicated and changed in bulk', async () => {
  const [{ id }] = await server.db.query(
    `INSERT INTO subjects (name, language) VALUES ('Runes', 'en') RETURNING id`,
  );
  const page = await openGame(server, { cookie, path: `/admin/questions?subject=${id}` });
  const [panel, dialog] = [editorIn(page), page.getByRole('dialog')];
  await press(page, 'New question');
  await field(panel, 'Question').fill('Which rune is first?');
  await field(panel, 'Option 1').fill('Uruz');
  await field(panel, 'Option 2').fill('Fehu');
  await panel.getByRole('region', { name: 'Preview' }).getByText('Fehu').waitFor();
  await press(panel, 'Save');
  await panel.getByRole('group', { name: 'Options' }).getByText('Say which answer is right.').waitFor();
  await field(panel, 'Option 2 is right').check();
  await submit(panel, 'Save');

  await openRow(page, 'Which rune');
  await press(panel, 'Duplicate');
  await page.getByRole('heading', { name: 'New question' }).waitFor();
  await field(panel, 'Kind').selectOption('NUMBER');
  await field(panel, 'Answer 1').fill('24');
  await field(panel, 'Margin of answer 1').fill('0,5');
  await submit(panel, 'Save');
  await page.getByText('2 questions').waitFor();
  await page.getByLabel('Select this page').check();
  await press(page, 'Change selected');
  await field(dialog, 'Level').selectOption('HARD');
  await submit(dialog, 'Save');

  expect(
    await server.db.query('SELECT level, body FROM questions WHERE subject_id = $1 ORDER BY sequence', [id]),
  ).toEqual([
    { level: 'HARD', body: { options: ['Uruz', 'Fehu'], rightAnswers: ['Fehu'] } },
    { level: 'HARD', body: { rightAnswers: ['24'], tolerances: [0.5] } },
  ]);
  expect(page.problems).toEqual([]);
});
