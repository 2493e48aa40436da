import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';

const server = useGameServer();

test('a teacher sees what a format cannot hold before downloading it', async () => {
  const { teacher } = await classOf(server, { pupils: 0 });
  const questions = [
    { kind: 'TEXT', text: 'The symbol of cobalt?', rightAnswers: ['Co'], caseCounts: true },
    { kind: 'NUMBER', text: 'A half and a quarter?', rightAnswers: ['3/4'] },
    { text: 'Capital of Peru?', options: ['Lima', 'Quito'], rightAnswers: ['Lima'] },
  ];
  const base64 = Buffer.from(JSON.stringify({ questions })).toString('base64');
  await teacher.graphql('mutation ($input: ImportInput!) { importFile(input: $input) { id } }', {
    input: { fileName: 'Quiz.json', base64 },
  });
  const page = await openGame(server, { path: '/admin/export', cookie: teacher.cookie });
  const leftOut = page.getByRole('region', { name: 'Left out' });

  await page.getByLabel('Format', { exact: true }).selectOption('GIFT');
  await page.getByText('Questions left out: 1. Exported with a warning: 1.').waitFor();
  expect(await leftOut.innerText()).toMatch(/letter case counts[^]*The symbol of cobalt\?/);
  await page.getByText('Moodle does not read fractions').click();
  await page.getByText('A half and a quarter?').waitFor();

  await page.getByLabel('Format', { exact: true }).selectOption('MOODLE_XML');
  await page.getByText('Questions left out: 0. Exported with a warning: 1.').waitFor();
  expect(await leftOut.count()).toBe(0);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('The symbol of cobalt?');

  await page.getByLabel('Level').selectOption('HARD');
  await page.getByText('This format leaves no question out').waitFor();
  expect(page.problems).toEqual([]);
});
