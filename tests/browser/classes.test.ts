import { expect, test } from '@jest/globals';
import { openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { PASSWORD } from '../support/player.ts';

const server = useGameServer();

test('a visitor mends a wrong code, and gets an account and a class from one form', async () => {
  const { code, teacher } = await classOf(server, { name: 'Year 6' });
  const page = await openGame(server, { locale: 'en', path: '/join/CCCCCC' });
  await page.getByRole('alert').getByText('No class has that code').waitFor();
  await page.getByLabel('Class code').fill(code.toLowerCase());
  await page.getByLabel('Your name').fill('Ona');
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByText('Ona, you are in the class “Year 6”.').waitFor();
  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  expect(await teacher.graphql('{ classes { pupils { name } } }')).toEqual({
    classes: [{ pupils: [{ name: 'Ona' }] }],
  });
});
