import { expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { addTeacher, classOf, share } from '../support/classroom.ts';
import { importQuestions, numbered } from '../support/marked-work.ts';
import { PASSWORD, TestPlayer } from '../support/player.ts';
import { ask } from '../support/teacher-world.ts';

const server = useGameServer();

test("an invited teacher signs up, works with a colleague's subjects and class, and changes their password", async () => {
  const { token } = await ask(
    await adminOf(server),
    'mutation { inviteTeacher(invitee: "Jordi") { token } }',
  );
  const page = await openGame(server, { locale: 'en', path: `/admin/invitation#${token}` });
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.getByLabel('Your name').fill('Jordi');
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Today' }).waitFor();
  expect(page.url()).not.toContain(token);

  const jordi = new TestPlayer(server);
  jordi.account = await jordi.login('Jordi');
  const { id, teacher } = await classOf(server, { name: 'Year 6' });
  await addTeacher(teacher, id, jordi);
  for (const [subject, canEdit] of [
    ['Rivers', false],
    ['Peaks', true],
  ])
    await share(teacher, (await importQuestions(teacher, numbered(1, subject), { subject })).subjectId, [
      [jordi, canEdit],
    ]);

  await page.getByRole('link', { name: 'Subjects' }).click();
  await page.getByLabel('Bank').selectOption('From colleagues');
  await page.getByRole('link', { name: 'Rivers' }).click();
  await button('Rivers 0?').click();
  await button('Copy to my bank').waitFor();
  expect(await button('New question').count()).toBe(0);
  await page.getByRole('link', { name: 'Subjects' }).last().click();
  await page.getByRole('link', { name: 'Peaks' }).click();
  await button('New question').waitFor();

  await page.getByRole('link', { name: 'Classes' }).click();
  await page.getByRole('link', { name: 'Year 6' }).click();
  await button('Teachers').click();
  expect(await button('Delete the class').count()).toBe(0);
  await button('Leave the class').click();
  await page.getByText('You will lose “Year 6”').waitFor();
  await button('Leave the class').click();
  await page.getByText('No classes yet').waitFor();

  await button('Change password').click();
  await page.getByLabel('Current password').fill('a guess');
  await page.getByLabel(/^New password/).fill('a newer spell');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('That is not your current password.').waitFor();
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByText('Your password is changed').waitFor();
  expect(await jordi.send('me')).toBeNull();

  await page.goto(`/admin/invitation#${token}`);
  await page.getByRole('alert').getByText('This invitation no longer works').waitFor();
});
