import { chromium } from 'playwright-core';
import { PASSWORD } from './player.ts';
import { THRIFTY_SWITCHES } from './thrift.ts';

/**
 * The built server opened to a network, with the admin Head, and a browser that knows it as `site`. That name leads
 * to loopback, but the browser treats it as any other.
 */
export async function classroomNetwork(sandbox, settings = {}) {
  const admin = { ADMIN_NAME: 'Head', ADMIN_PASSWORD: PASSWORD };
  const server = await sandbox.serve({
    ...(await sandbox.seededDatabase()),
    ...admin,
    HOST: '0.0.0.0',
    ...settings,
  });
  const browser = await chromium.launch({
    executablePath: process.env.CHROME_BIN,
    args: [
      '--disable-quic',
      '--no-proxy-server',
      '--host-resolver-rules=MAP mages.example 127.0.0.1',
      ...THRIFTY_SWITCHES,
    ],
  });
  sandbox.onClose(() => browser.close());
  return { server, browser, site: `mages.example:${new URL(server.url).port}` };
}

/** Follows a link or an address as far as the browser's warning, and opens its details. */
export async function meetWarning(page, go) {
  await go().catch(() => undefined);
  await page.locator('#details-button').click();
}
