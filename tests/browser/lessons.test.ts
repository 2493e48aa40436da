import { expect, test } from '@jest/globals';
import { RESUME_DELAY_MS } from '../../rules/lessons/pauses.ts';
import { openGame, PHONE } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { assign, pause, resume, startAssigned } from '../support/lessons.ts';
import { seedSubject } from '../support/one-question.ts';

const server = useGameServer();

test('a pupil starts an assignment with one click, waits out a pause of the class, and meets the goal', async () => {
  const group = await classOf(server, { pupils: 1 });
  const subjectId = await seedSubject(server, { kind: 'NUMBER', text: '7 × 8', rightAnswers: ['56'] });
  await assign(server, group, { title: 'Times tables', subjectIds: [subjectId], goal: 1 });
  const page = await openGame(server, { cookie: group.pupils[0].cookie });
  await page.getByRole('button', { name: /Times tables.*0\/1/ }).click();
  await page.getByRole('textbox', { name: 'Type a number' }).fill('56');

  await pause(group);
  server.clock.advance(120_000);
  const cover = page.getByRole('dialog', { name: 'The class is paused' });
  await cover.waitFor();
  for (const key of ['Escape', 'Escape', 'Enter']) await page.keyboard.press(key);
  await cover.waitFor();
  expect(await page.getByText('7 × 8').count()).toBe(0);

  await resume(group);
  server.clock.advance(RESUME_DELAY_MS);
  await page.getByRole('textbox', { name: 'Type a number' }).press('Enter');
  await page.getByText('Goal met!').waitFor();
  await page.getByRole('img', { name: 'Times tables: Right answers: 1/1' }).waitFor();
  expect(await server.db.query('SELECT took_ms, after_pause FROM answers')).toEqual([
    { took_ms: 0, after_pause: false },
  ]);
  expect(page.problems).toEqual([]);
});

test('a first victory in an assignment leaves the offer to record it in sight', async () => {
  const group = await classOf(server, { pupils: 1 });
  const [pupil] = group.pupils;
  await startAssigned(pupil, (await assign(server, group)).id);
  await pupil.answerWrong();
  while (pupil.battle.outcome === 'PLAYING') await pupil.answerRight();
  const path = `/game-over?game=BATTLE&id=${pupil.battle.id}`;
  const page = await openGame(server, { cookie: pupil.cookie, path });
  await page.getByRole('list', { name: 'New badges' }).waitFor();
  await page.getByRole('img', { name: /^Monday/ }).waitFor();
  await page.evaluate(() => document.fonts.ready);
  const hiddenPixels = (): Promise<number> =>
    page.locator('.sheet').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight);
  expect(await hiddenPixels()).toBe(0);
  await page.resize(PHONE);
  await page.locator('[data-layout=upright]').waitFor();
  expect(await hiddenPixels()).toBe(0);
});

test('a pupil who is removed from the class is told why the battle ends, and not that it is lost', async () => {
  const group = await classOf(server, { pupils: 1 });
  const [pupil] = group.pupils;
  const subjectId = await seedSubject(server, { kind: 'NUMBER', text: '6 × 9', rightAnswers: ['54'] });
  await assign(server, group, { subjectIds: [subjectId] });
  const page = await openGame(server, { cookie: pupil.cookie });
  await page.getByRole('button', { name: /^Monday/ }).click();
  await page.getByRole('textbox', { name: 'Type a number' }).fill('54');
  await group.teacher.graphql(
    `mutation { removePupil(classId: "${group.id}", playerId: "${pupil.account.id}") { id } }`,
  );
  await page.keyboard.press('Enter');
  await page.locator('.ending').getByText('its questions are no longer open to you').waitFor();
  await page.getByRole('button', { name: 'See score' }).click();
  await page.getByRole('heading', { name: 'Battle over' }).waitFor();
});
