import { expect, test } from '@jest/globals';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { admit, importQuestions, knowing, numbered, playWork } from '../support/marked-work.ts';

const server = useGameServer();

test('a teacher sets one quiz for three classes, and is told what each later change does to it', async () => {
  const group = await classOf(server, { name: '1A', pupils: 1 });
  const { teacher, pupils } = group;
  await admit(group);
  for (const name of ['1B', '1C', '2A']) await classOf(server, { teacher, name });
  const { subjectId, questionIds } = await importQuestions(teacher, numbered(4), { inFreePlay: true });
  const stored = () =>
    server.db.query(
      `SELECT assignments.id, name, mode, goal, question_ids, question_seconds
       FROM assignments JOIN classes ON classes.id = class_id ORDER BY name`,
    );
  const questions = `/admin/questions?subject=${subjectId}`;
  const page = await openGame(server, { cookie: teacher.cookie, path: questions });
  const dialog = page.getByRole('dialog');
  const tick = (within, name) => within.getByRole('checkbox', { name }).check();

  for (const n of [0, 1, 2]) await tick(page, `Question ${n}?`);
  await press(page, 'Assign selected');
  expect(await dialog.getByRole('radio', { name: /^Mastery/ }).isChecked()).toBe(true);
  await dialog.getByRole('radio', { name: /^Practice/ }).check();
  expect(await dialog.getByLabel('Right answers').inputValue()).toBe('3');
  await dialog.getByRole('radio', { name: /^Quiz/ }).check();
  await press(dialog, 'Hide from free play');
  await dialog.getByText('Open in free play').waitFor({ state: 'detached' });
  await dialog.getByLabel('Each pupil gets').selectOption('SOME');
  await dialog.getByLabel('Seconds per question').fill('45');
  await press(dialog, 'Save');
  await dialog.getByText('Choose at least one class.').waitFor();
  for (const name of ['1A', '1B', '1C']) await tick(dialog, name);
  await page.keyboard.press('Escape');
  await press(page, 'Assign selected');
  await press(dialog, 'Save');
  await dialog.getByText(/Pupils of 1A, 1B,? and 1C will find “Exam”/).waitFor();
  const quiz = { mode: 'ONCE_EACH', goal: 2, question_ids: questionIds.slice(0, 3), question_seconds: 45 };
  const set = await stored();
  expect(set).toMatchObject(['1A', '1B', '1C'].map((name) => ({ name, ...quiz })));
  await dialog.getByRole('button', { name: 'Copy: Link for 1A' }).click();
  expect(await dialog.getByRole('textbox', { name: 'Link for 1A' }).inputValue()).toContain(
    `/work/${set[0].id}`,
  );
  await press(dialog, 'Done');

  await playWork(pupils[0], set[0].id, knowing(4));
  await press(page, 'Delete selected');
  await dialog.getByText(/its own copies.*Exam \(1A, 1B, 1C\)/).waitFor();

  await page.goto(`/admin/classes/${group.id}/assignments`);
  await page.getByRole('row', { name: /Quiz · 2 drawn for each pupil.*1 of 1/ }).waitFor();
  await press(page, 'Edit: Exam');
  await dialog.getByLabel('Each pupil gets').selectOption('ALL');
  await dialog.getByText(/1 pupil has begun.*even if they had finished/).waitFor();
  await press(dialog, 'Cancel');
  await press(page, 'Duplicate: Exam');
  await tick(dialog, '2A');
  await press(dialog, 'Save');
  await press(dialog, 'Done');
  expect((await stored()).at(-1)).toMatchObject({ name: '2A', ...quiz });
  await press(page, 'Delete: Exam');
  await dialog.getByText('1 pupil’s mark is deleted with it').waitFor();
  await press(dialog, 'Delete');
  await page.getByText('No assignments yet').waitFor();
  expect(page.problems).toEqual([]);
});
