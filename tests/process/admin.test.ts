import { afterEach, expect, test } from '@jest/globals';
import { PASSWORD, TestPlayer } from '../support/player.ts';
import { Sandbox } from '../support/process.ts';

const sandbox = new Sandbox();
afterEach(() => sandbox.close());

test('a start invites an admin until the settings make one, and commands manage the rest', async () => {
  const database = await sandbox.seededDatabase();
  const first = await sandbox.serve(database);
  const [, home] = await first.printed(/works once: (\S+)\/admin\/set-up#\w{32}\n/);
  expect(home).toBe(first.url);
  await first.stop('SIGTERM');

  const second = await sandbox.serve({ ...database, ADMIN_NAME: 'Head', ADMIN_PASSWORD: PASSWORD });
  await new TestPlayer(second).login('Head');
  expect((await second.stop('SIGTERM')).stdout).not.toMatch(new RegExp(`set-up|${PASSWORD}`));

  const create = sandbox.command(['admin', 'create', 'Deputy'], { ...database, ADMIN_PASSWORD: PASSWORD });
  expect(await create.ended).toMatchObject({ code: 0, stderr: '' });
  const reset = sandbox.command(['admin', 'reset-password', 'Deputy'], database);
  reset.stdin.end('a piped spell\r\n');
  expect(await reset.ended).toMatchObject({ code: 0, stderr: '' });
});
