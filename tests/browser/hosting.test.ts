import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { DAY_MS } from '../support/lessons.ts';
import { playedRaid } from '../support/played-raid.ts';
import { raceOf, runHeat } from '../support/races.ts';

const server = useGameServer();

const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("a teacher sets a raid's misses as homework in one click, and opens a lobby from a subject in two", async () => {
  const { id, host, group, questionIds } = await playedRaid(server);
  await host.graphql(`mutation { deleteQuestions(ids: ["${questionIds[0]}"]) }`);
  const page = await openGame(server, { cookie: host.cookie, path: `/admin/live/${id}?homework` });
  const [grid, panel, dialog] = [
    page.getByRole('grid'),
    page.getByRole('region', { name: 'Summary' }),
    page.getByRole('dialog'),
  ];
  await dialog.getByText('no longer in your bank: 1.').waitFor();
  const save = dialog.getByRole('button', { name: 'Save', disabled: false });
  expect(await isInSight(save)).toBe(true);
  await save.click();
  await press(dialog, 'Done');
  expect(await server.db.query('SELECT class_id, title, question_ids FROM assignments')).toEqual([
    { class_id: group.id, title: 'Another look: Exam', question_ids: [questionIds[1], questionIds[3]] },
  ]);
  expect(page.url()).not.toContain('homework');

  expect(await grid.locator('tbody th').allTextContents()).toEqual([
    ...['Zoe Abad', 'Ana Éboli', 'Ben Ferrer', 'GusGuest'],
    ...['Removed by the host', '=TrollGuest'],
  ]);
  await panel.getByText('Dan Moll').waitFor();
  await press(grid.getByRole('row', { name: /Éboli/ }), 'Wrong');
  await panel.getByText('Key: right 1').waitFor();
  await press(page, 'Export');
  const [file] = await Promise.all([page.waitForEvent('download'), press(dialog, 'CSV')]);
  expect(await readFile(await file.path(), 'utf8')).toContain('Gus,Yes,Played');
  await page.keyboard.press('Escape');

  // The form went by the browser's date, which is years behind the server's.
  await server.db.query('UPDATE assignments SET due_at = $1', [new Date(server.clock.now() + DAY_MS)]);
  await page.getByRole('link', { name: 'Subjects' }).click();
  await press(page, 'Host: Exam');
  await dialog.getByText(/keys to 2 questions .* Another look: Exam \(7B\)/).waitFor();
  expect(await page.locator(':focus').textContent()).toBe('Open the lobby');
  expect(await isInSight(page.locator(':focus'))).toBe(true);
  await press(dialog, 'Open the lobby');
  await page.waitForURL('**/raid/*');
  const [room] = await server.db.query(`SELECT id, input FROM rooms WHERE phase = 'LOBBY'`);
  expect(page.url()).toContain(room.id);
  expect(room.input).toMatchObject({
    questionCount: 10,
    questionSeconds: 30,
    level: 'MEDIUM',
    classId: group.id,
  });

  await page.goBack();
  await page.getByRole('link', { name: 'Today' }).click();
  expect(await page.getByRole('link', { name: 'Remote' }).getAttribute('href')).toBe(
    `/raid/${room.id}?remote`,
  );
  await press(page, 'End');
  await press(dialog, 'End');
  await page.getByRole('heading', { name: 'Open now' }).waitFor({ state: 'detached' });
  expect(page.problems).toEqual([]);
});

test("a teacher reads a race's results, and hosts another on their own phrases", async () => {
  const race = await raceOf(server, { players: 3 });
  await runHeat(race, [30, 60, 40]);
  const page = await openGame(server, { cookie: race.host.cookie, path: `/admin/live/${race.id}` });
  const [grid, dialog] = [page.getByRole('grid'), page.getByRole('dialog')];
  await press(grid, 'Heat 1');
  await grid.locator('[aria-sort=ascending]', { hasText: 'Heat 1' }).waitFor();
  expect(await grid.locator('tbody td:last-child b').allTextContents()).toEqual(['30', '40', '60']);
  await grid.getByRole('button', { name: /Pupil 2/ }).click();
  await page.getByText('Heat 1: 60 wpm · 100%').waitFor();

  await page.getByRole('link', { name: 'Today' }).click();
  await page.getByText('Race on speed · 1 of 3 heats').waitFor();
  await page.getByRole('button', { name: 'Host', exact: true }).click();
  await press(dialog, 'Typing race');
  await dialog.getByLabel('Only my own phrases').check();
  await dialog.getByText('3 at random out of 3 phrases.').waitFor();
  await dialog.getByLabel('Fair race').check();
  await press(dialog, 'Open the lobby');
  await page.waitForURL('**/race/*');
  const [{ input }] = await server.db.query('SELECT input FROM rooms WHERE id = $1', [
    page.url().split('/').at(-1),
  ]);
  expect(input).toMatchObject({ locale: 'EN', level: 'MEDIUM', heatCount: 3, onlyOwn: true, isFair: true });
  expect(page.problems).toEqual([]);
});
