import { expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { knowing, markedWork, numbered, playWork } from '../support/marked-work.ts';
import { PASSWORD } from '../support/player.ts';

const server = useGameServer();

test('an admin mends a name, ends the year and finds its marks, and a pupil asks to be deleted', async () => {
  const admin = await adminOf(server);
  const work = await markedWork(server, { mode: 'ONCE_EACH', questions: numbered(2) });
  const [pupil] = work.pupils;
  await playWork(pupil, work.id, knowing(1));
  await work.teacher.graphql(`mutation { renameClass(id: "${work.group.id}", name: "7B") { id } }`);
  await classOf(server, { name: '11A', pupils: ['Leaving Lee', 'Repeating Rae'] });

  const page = await openGame(server, { path: '/admin/year', cookie: admin.cookie });
  const dialog = page.getByRole('dialog');
  async function startAs(name) {
    await page.getByLabel('Next year: 7B').fill(name);
    await press(page, 'Start the new year');
    await dialog.getByText('Accounts closed: 1.').waitFor();
    await press(dialog, 'Start the new year');
  }
  await page.getByText('11A (2)').click();
  await page.getByLabel('Repeating Rae').uncheck();
  await startAs('');
  await page.getByRole('row', { name: '7B' }).getByRole('alert').waitFor();
  await startAs('8C');
  await page.getByRole('link', { name: 'See the classes' }).click();
  await page.getByRole('link', { name: '8C' }).waitFor();
  await page.getByRole('link', { name: '7B' }).click();
  await page.getByText('Archived under 2029–30').waitFor();
  await page.getByRole('link', { name: 'Monday' }).click();
  await page.getByText(pupil.account.name).first().waitFor();

  const own = await openGame(server, { path: '/my-data', cookie: pupil.cookie });
  await press(own, 'Ask to delete my data');
  await own.getByLabel('Password').fill(PASSWORD);
  await own.keyboard.press('Enter');
  await own.getByText('An admin will answer here.').waitFor();
  await page.getByRole('link', { name: 'Players' }).click();
  await press(page.locator('.deletion-requests'), `Delete: ${pupil.account.name}`);
  await press(dialog, 'Delete');
  await page.locator('.deletion-requests').waitFor({ state: 'detached' });
  expect(await pupil.send('me')).toBeNull();
  expect([...page.problems, ...own.problems]).toEqual([]);
});
