import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page, type ViewportSize } from 'playwright-core';
import { drawLittle, THRIFTY_SWITCHES } from './thrift.ts';

export const GAME_DIR = process.env.GAME_DIR ?? fileURLToPath(new URL('../../dist/public', import.meta.url));

export const LAPTOP: ViewportSize = { width: 1366, height: 768 };
export const PHONE: ViewportSize = { width: 390, height: 844 };

interface GameOptions {
  /** The browser's language, as a BCP 47 tag. */
  locale?: string;
  /** The browser's time zone. Without it, the computer's. */
  timezoneId?: string;
  viewport?: ViewportSize;
  path?: string;
  /** A TestPlayer's cookie, to start signed in as them. */
  cookie?: string;
  /** For what looks at the picture: every frame and pixel is drawn. */
  isWatched?: boolean;
}

export interface GamePage extends Page {
  /** Uncaught errors and breaches of the Content-Security-Policy, from every tab. */
  problems: string[];
  /** Use it in place of `setViewportSize`. */
  resize(size: ViewportSize): Promise<void>;
}

let launched: Promise<Browser> | null = null;

/** Opens the game in a browser profile of its own. */
export async function openGame(
  server: { url: string },
  { locale = 'en', timezoneId, viewport = LAPTOP, path = '/', cookie, isWatched }: GameOptions = {},
): Promise<GamePage> {
  launched ??= chromium.launch({
    executablePath: process.env.CHROME_BIN,
    args: ['--disable-quic', ...THRIFTY_SWITCHES],
  });
  const context = await (
    await launched
  ).newContext({ baseURL: server.url, locale, timezoneId, viewport: isWatched ? viewport : null });
  context.setDefaultTimeout(30_000);
  const problems: string[] = [];
  context.on('weberror', (error) => problems.push(String(error.error())));
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      reportError(new Error(`${violatedDirective} refused ${blockedURI}`)),
    ),
  );
  if (cookie) {
    const [name = '', ...value] = cookie.split('=');
    await context.addCookies([{ name, value: value.join('='), url: server.url }]);
  }
  const page = await context.newPage();
  const resize = isWatched ? (size) => page.setViewportSize(size) : await drawLittle(page);
  await resize(viewport);
  await page.goto(path);
  return Object.assign(page, { problems, resize });
}

/** Another tab of the same profile. */
export async function openTab(first: Page, path: string): Promise<Page> {
  const page = await first.context().newPage();
  const resize = await drawLittle(page);
  await resize(LAPTOP);
  await page.goto(path);
  return page;
}

/** For `afterEach`: an open game keeps drawing, and would slow the next test down. */
export async function closeGames(): Promise<void> {
  await Promise.all((await launched)?.contexts().map((context) => context.close()) ?? []);
}

/** For `afterAll`. */
export async function closeBrowser(): Promise<void> {
  await (await launched)?.close();
  launched = null;
}
