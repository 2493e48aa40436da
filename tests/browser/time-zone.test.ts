import { expect, test } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { openGame } from '../support/browser.ts';
import { press, useGameServer } from '../support/browser-suite.ts';
import { classOf } from '../support/classroom.ts';
import { assign } from '../support/lessons.ts';
import { ask } from '../support/teacher-world.ts';

const server = useGameServer();

test("the first admin's browser gives the zone, Settings changes it, and due dates follow it anywhere", async () => {
  const admin = await adminOf(server);
  const { isTimeZoneSet, timeZone } = await ask(admin, '{ schoolPolicy { timeZone isTimeZoneSet } }');
  const page = await openGame(server, {
    path: '/admin/settings',
    cookie: admin.cookie,
    timezoneId: 'America/Lima',
  });
  // It is set already where the tests themselves are run with TZ.
  await page
    .getByText(
      `time zone of ${isTimeZoneSet ? timeZone.split('/').at(-1).replaceAll('_', ' ') : 'Lima (America)'}`,
    )
    .waitFor();
  await page.getByLabel('Time zone').selectOption({ label: 'Auckland (Pacific)' });
  await press(page, 'Use this time zone');
  await page.getByText('time zone of Auckland').waitFor();

  const group = await classOf(server, { teacher: admin });
  await assign(server, group, { game: 'MASTERMIND', dueAt: '2030-04-05T11:30:00Z' });
  await page.goto(`/admin/classes/${group.id}/assignments`);
  await page.getByText('Sat, Apr 6').waitFor();
  await page.getByRole('button', { name: /^Edit:/ }).click();
  const date = page.getByLabel('Due date');
  expect(await date.inputValue()).toBe('2030-04-06');
  expect(await page.getByLabel('Due time').inputValue()).toBe('00:30');
  await date.fill('2030-04-07');
  await page.getByLabel('Due time').fill('23:59');
  await press(page, 'Save');
  await page.getByText('Sun, Apr 7').waitFor();
  expect(await server.db.query('SELECT due_at FROM assignments')).toEqual([
    { due_at: new Date('2030-04-07T11:59:59Z') },
  ]);
  expect(page.problems).toEqual([]);
});
