import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { openGame } from '../support/browser.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { markedClass } from '../support/marked-class.ts';

const server = useGameServer();

test('a teacher goes from Today to a cell, corrects keys, lets in, extends and exports', async () => {
  const { teacher, group, id, subjectId, questionIds } = await markedClass(server);
  const page = await openGame(server, { cookie: teacher.cookie, path: '/admin' });
  await page.getByText(/^ ?Due .*\d:\d\d/).waitFor();
  await press(page, 'Let in: Dan Moll');
  await page.getByRole('heading', { name: 'Waiting to be let in' }).waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Plants', exact: true }).click();

  const [grid, panel, dialog] = [
    page.getByRole('grid'),
    page.getByRole('region', { name: 'Summary' }),
    page.getByRole('dialog'),
  ];
  const rowOf = (name) => grid.getByRole('row', { name: new RegExp(name) });
  const seeMark = (name, mark) => rowOf(name).getByText(`${mark} / 10`).waitFor();
  await seeMark('Éboli, Ana', '6.25');
  await rowOf('Ferrer').getByText('Late, 2 days').waitFor();

  await button(grid, 'Pupil').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await panel.getByRole('heading', { name: 'Zoe Abad' }).waitFor();
  await press(panel, 'Accept: CO2');
  await panel.getByRole('img', { name: 'from 5.0 to 7.5' }).waitFor();
  await panel.getByText('Was told wrong before the key was corrected.').waitFor();
  await page.goBack();
  await expect(page.locator(':focus').getAttribute('aria-label')).resolves.toBe('Right first time');

  await grid.getByRole('button', { name: /^Question 2/ }).click();
  await press(panel, 'Correct the key');
  await dialog.getByLabel('Nucleus').uncheck();
  await dialog.getByLabel('Chloroplast').check();
  await press(dialog, 'Mark again');
  await panel.getByRole('heading', { name: '3 marks have changed' }).waitFor();
  await seeMark('Abad', '10.0');
  await press(grid, 'Mark');
  await page.reload();
  await seeMark('Ferrer', '5.0');
  expect(await grid.locator('tbody th').allTextContents()).toEqual([
    'Dan Moll',
    'Zapata, Cai',
    'Éboli, Ana',
    'Ferrer, Ben',
    'Abad, Zoe',
  ]);

  await press(panel, 'Leave out');
  await press(dialog, 'Leave out');
  await seeMark('Ferrer', '3.33');
  await press(panel, 'Put it back');
  await seeMark('Ferrer', '5.0');

  await press(panel, 'Extend: 2 not finished');
  await dialog.getByLabel('Dan Moll').uncheck();
  await press(dialog, 'Extend');
  await rowOf('Zapata')
    .getByRole('img', { name: /^Extended to/ })
    .waitFor();
  expect(await grid.getByRole('img', { name: /^Extended to/ }).count()).toBe(1);

  await press(page, 'Export');
  const [file] = await Promise.all([page.waitForEvent('download'), press(dialog, 'Moodle')]);
  expect(await readFile(await file.path(), 'utf8')).toContain('007,Abad,Zoe,10,100,');
  await dialog.getByRole('alert').getByText('Dan Moll').waitFor();

  await page.goto(`/admin/questions?subject=${subjectId}&edit=${questionIds[2]}`);
  await page.getByRole('textbox', { name: 'Answer 2' }).fill('carbonic gas');
  await page.keyboard.press('Control+Enter');
  await page
    .getByRole('dialog', { name: '1 mark has changed' })
    .getByRole('img', { name: 'from 10.0 to 7.5' })
    .waitFor();

  await server.db.query(`UPDATE players SET given_name = 'Zoe', surnames = 'Abad' WHERE school_id = '0042'`);
  await server.db.query('UPDATE classes SET archived_at = now() WHERE id = $1', [group.id]);
  await page.goto(`/admin/classes/${group.id}/results/${id}?question=${questionIds[2]}`);
  await panel.getByText('CO2').waitFor();
  await seeMark('Abad, Zoe ?007', '7.5');
  await rowOf('Abad, Zoe ?0042').getByText('Not started').waitFor();
  expect(await page.getByRole('button', { name: /Accept|Correct|Leave out|Extend:|homework/ }).count()).toBe(
    0,
  );
  expect(page.problems).toEqual([]);
});
