import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, expect, jest } from '@jest/globals';
import { adminOf } from '../support/admin.ts';
import { openGame } from '../support/browser.ts';
import { useGameServer } from '../support/browser-suite.ts';
import { embeddedTest } from '../support/suite.ts';

const server = useGameServer();
afterEach(() => {
  jest.restoreAllMocks();
  syncBuiltinESMExports();
});

embeddedTest('an admin is warned while the disk is nearly full', async () => {
  const statfs = jest.spyOn(fs.promises, 'statfs').mockResolvedValue({ bavail: 700, bsize: 2 ** 20 });
  syncBuiltinESMExports();
  const page = await openGame(server, { path: '/admin', cookie: (await adminOf(server)).cookie });
  const warning = page.getByRole('alert').filter({ hasText: 'nearly full: 700 MB are left' });
  await warning.waitFor();

  statfs.mockResolvedValue({ bavail: 9_000, bsize: 2 ** 20 });
  const asked = page.waitForResponse((response) => response.request().postData()?.includes('diskSpace'));
  await page.getByRole('link', { name: 'Settings' }).click();
  expect((await (await asked).json()).data.diskSpace).toMatchObject({ freeMegabytes: 9_000, isLow: false });
  expect(await warning.count()).toBe(0);
});
