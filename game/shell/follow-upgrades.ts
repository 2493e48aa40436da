import type { Router } from './router.ts';

async function isOutdated(): Promise<boolean> {
  const running = document.querySelector('script[type=module]')?.getAttribute('src');
  const reply = await fetch('/', { cache: 'no-cache' }).catch(() => null);
  const page = reply?.ok ? await reply.text().catch(() => '') : '';
  // A network's login page is no newer game.
  return Boolean(running) && page.includes('id="screen"') && !page.includes(`src="${running}"`);
}

/** An installed app stays open for days. Back at the Menu, where nothing is lost, it loads a newer game if there is one. */
export function followUpgrades({ path }: Router): void {
  const isAtMenu = (): boolean => path.peek() === '/' && !document.hidden;
  async function check(): Promise<void> {
    if (isAtMenu() && (await isOutdated()) && isAtMenu()) location.reload();
  }
  let hasLeftMenu = false;
  path.subscribe((now) => {
    if (now !== '/') hasLeftMenu = true;
    else if (hasLeftMenu) void check();
  });
  document.addEventListener('visibilitychange', () => void check());
}
