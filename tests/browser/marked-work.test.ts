import { expect, test } from '@jest/globals';
import { BattlePage } from '../support/browser-battle.ts';
import { button, press, useGameServer } from '../support/browser-suite.ts';
import { openGame } from '../support/browser.ts';
import { classOf } from '../support/classroom.ts';
import { assign } from '../support/lessons.ts';
import { admit, importQuestions, markedWork, marksOf, numbered } from '../support/marked-work.ts';
import { PASSWORD } from '../support/player.ts';

const server = useGameServer();

test('a link leads through signing in to a quiz, whose mark is the teacher’s and stays in the profile', async () => {
  const work = await markedWork(server, { mode: 'ONCE_EACH', questions: numbered(3), questionSeconds: 10 });
  const page = await openGame(server, { path: `/work/${work.id}` });
  const battle = new BattlePage(page, server);
  await page.getByLabel('Name').fill(work.pupils[0].account.name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByText('Each question is asked once').waitFor();
  expect(await server.db.query('SELECT FROM battles')).toHaveLength(0);
  await press(page, 'Start');

  await page.getByRole('group', { name: 'Questions left: 3' }).waitFor();
  expect(await battle.button(/^\+60 s/).getAttribute('aria-disabled')).toBe('true');
  await battle.answer(false);
  expect(await battle.scroll.textContent()).not.toMatch(/right \d/);

  await battle.spells.first().click();
  await battle.options.waitFor();
  await press(page, 'Pass');
  await press(page.getByRole('dialog', { name: 'Pass this question?' }), 'Leave for later');
  await page.getByRole('button', { name: /^Monday.*Answered: 1\/3/ }).click();
  await press(page, 'Go on');
  await press(page, 'Resume');
  await battle.answer(true);

  await battle.spells.first().click();
  await battle.select(true);
  server.clock.advance(10_000);
  await battle.scroll.getByText('Time ran out, so the answer that you had counts.').waitFor();
  await press(page, 'See my mark');
  await page.getByText('6.67 / 10').waitFor();
  expect(await marksOf(work)).toEqual([6.67]);
  expect(await page.getByText('Right answer:').count()).toBe(0);
  expect(await button(page, 'Go on').count()).toBe(0);

  await page.goto('/profile');
  await page.getByRole('button', { name: /^Monday 6.67/ }).click();
  await page.getByRole('heading', { name: 'Your first answers' }).waitFor();
  expect(page.problems).toEqual([]);
});

test('a class’s first assignment reaches a pupil who waits on the Menu, and so does being let in', async () => {
  const group = await classOf(server, { pupils: 1 });
  const { subjectId } = await importQuestions(group.teacher, numbered(2));
  const page = await openGame(server, { cookie: group.pupils[0].cookie });
  await page.waitForResponse((response) => /WatchNews/.test(response.request().postData()));
  await assign(server, group, { mode: 'UNTIL_RIGHT', subjectIds: [subjectId] });
  await page.getByRole('button', { name: /Waiting for your teacher to let you in/ }).click();
  await page.getByRole('status').getByText('Waiting for your teacher').waitFor();
  await admit(group);
  await button(page, 'Start').waitFor();
});
