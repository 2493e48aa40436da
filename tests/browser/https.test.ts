import { afterAll, expect, test } from '@jest/globals';
import { press } from '../support/browser-suite.ts';
import { classroomNetwork, meetWarning } from '../support/classroom-network.ts';
import { PASSWORD, TestPlayer } from '../support/player.ts';
import { Sandbox } from '../support/process.ts';
import { drawLittle } from '../support/thrift.ts';

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

test('a teacher’s password never leaves on plain HTTP, and the next pupil at that laptop still signs in', async () => {
  const { server, browser, site } = await classroomNetwork(sandbox);
  await new TestPlayer(server).register('Ada', { password: 'the pupil’s own word' });
  const page = await (await browser.newContext({ locale: 'en', viewport: null })).newPage();
  await (
    await drawLittle(page)
  )({ width: 1366, height: 768 });
  const inClear = [];
  page.on('request', (request) => request.url().startsWith('http:') && inClear.push(request.postData()));
  async function signIn(name, password) {
    await page.locator('[name=username]').fill(name);
    await page.locator('[name=password]').fill(password);
    await press(page, 'Sign in');
  }

  await page.goto(`http://${site}/sign-in`);
  await signIn('Head', PASSWORD);
  const way = page.getByRole('link', { name: 'Go to the staff sign-in' });
  await way.waitFor();
  expect(await page.locator('[name=password]').inputValue()).toBe('');
  await meetWarning(page, () => way.click());
  await page.locator('#proceed-link').click();
  await signIn('Head', PASSWORD);
  await page.getByRole('link', { name: 'Questions', exact: true }).first().waitFor();
  expect(page.url()).toBe(`https://${site}/admin`);

  await page.goto(`http://${site}/sign-in`);
  await signIn('Ada', 'the pupil’s own word');
  await page.getByText('Playing as Ada').waitFor();
  await page.reload();
  await page.getByText('Playing as Ada').waitFor();
  expect(inClear.join()).toContain('the pupil’s own word');
  expect(inClear.join()).not.toContain(PASSWORD);
  await page.close();
});

test('with no HTTPS to lead to, Admin asks for no password and says where to go', async () => {
  const { browser, site } = await classroomNetwork(sandbox, { TRUST_PROXY: 'true' });
  const page = await (await browser.newContext({ locale: 'en', viewport: null })).newPage();
  await drawLittle(page);
  for (const path of ['/admin', '/admin/set-up#token']) {
    await page.goto(`http://${site}${path}`);
    await page.getByText('Open this page at the school’s https address').waitFor();
    expect(await page.locator('[name=password]').count()).toBe(0);
  }
});
