import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page, type ViewportSize } from 'playwright-core';
import { pageScript } from './page-script.ts';

export const GAME_DIR = process.env.GAME_DIR ?? fileURLToPath(new URL('../../dist/public', import.meta.url));

export const LAPTOP: ViewportSize = { width: 1366, height: 768 };
export const PHONE: ViewportSize = { width: 390, height: 844 };

interface GameOptions {
  /** The browser's language, as a BCP 47 tag. */
  locale?: string;
  viewport?: ViewportSize;
  path?: string;
  /** A TestPlayer's cookie, to start signed in as them. */
  cookie?: string;
  /** For what measures or watches the animation. */
  drawsEveryFrame?: boolean;
}

/** Drawing with no GPU is most of a test's work, so a loop of frames gets about six a second. Single ones do not wait. */
function spareFrames(): void {
  const request = requestAnimationFrame.bind(window);
  let running: FrameRequestCallback | null = null;
  window.requestAnimationFrame = (callback) => {
    const run = (time: number): void => {
      running = callback;
      callback(time);
      running = null;
    };
    if (callback !== running) return request(run);
    setTimeout(() => request(run), 150);
    return 0;
  };
}

/** `problems` gathers uncaught errors and breaches of the Content-Security-Policy, from every tab. */
export type GamePage = Page & { problems: string[] };

let launched: Promise<Browser> | null = null;

/** Opens the game in a browser profile of its own. */
export async function openGame(
  server: { url: string },
  { locale = 'en', viewport = LAPTOP, path = '/', cookie, drawsEveryFrame }: GameOptions = {},
): Promise<GamePage> {
  launched ??= chromium.launch({
    executablePath: process.env.CHROME_BIN,
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
  });
  const context = await (await launched).newContext({ baseURL: server.url, locale, viewport });
  context.setDefaultTimeout(30_000);
  const problems: string[] = [];
  context.on('weberror', (error) => problems.push(String(error.error())));
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      reportError(new Error(`${violatedDirective} refused ${blockedURI}`)),
    ),
  );
  if (!drawsEveryFrame) await context.addInitScript(pageScript(spareFrames));
  if (cookie) {
    const [name = '', ...value] = cookie.split('=');
    await context.addCookies([{ name, value: value.join('='), url: server.url }]);
  }
  const page = await context.newPage();
  await page.goto(path);
  return Object.assign(page, { problems });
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
