import { adminOf } from './admin.ts';
import { openGame } from './browser.ts';

const LONG_NAME = 'Maria Montserrat Wu';

/** Walks one tab through screens. They are reached by address and by class, which works in any language. */
export class Tour {
  #isSignedIn = false;

  static async start(server, { locale = 'en', textSize = '100', name = LONG_NAME, ...options } = {}) {
    const [player, page] = await Promise.all([
      adminOf(server, name),
      openGame(server, { locale, ...options }),
    ]);
    if (textSize !== '100') {
      await page.evaluate((size) => localStorage.setItem('speed-mages.text-size', size), textSize);
      await page.reload();
    }
    await page.locator('[data-layout] h1').first().waitFor();
    return Object.assign(new Tour(), { server, player, page, locale: locale.toUpperCase() });
  }

  async show({ open, asVisitor = false }) {
    const { page, player, server } = this;
    if (this.#isSignedIn !== !asVisitor) {
      const [name, value] = player.cookie.split('=');
      if (asVisitor) await page.context().clearCookies();
      else await page.context().addCookies([{ name, value, url: server.url }]);
      await page.goto('/about');
      this.#isSignedIn = !asVisitor;
    }
    await open(this);
    await this.settle();
  }

  /** The next screen loads the game again. */
  async loseLogin() {
    await this.page.context().clearCookies();
    this.#isSignedIn = null;
  }

  /** Goes there afresh without loading the game again, and waits for `selector`. */
  async visit(path, selector) {
    for (const [address, shown] of [
      ['/about', '.page.about'],
      [path, selector],
    ]) {
      await this.page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, address);
      await this.see(shown);
    }
  }

  see(selector) {
    return this.page.locator(selector).first().waitFor();
  }

  async press(selector, thenSee) {
    await this.page.locator(selector).first().dispatchEvent('click');
    await this.see(thenSee);
  }

  /** Waits for what is loading, and ends what is animating. */
  async settle() {
    const isSettled = () => {
      for (const animation of document.getAnimations())
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
      const images = [...document.images].filter(({ loading }) => loading !== 'lazy');
      const isLoading = document.querySelector('.loading, [aria-busy=true]');
      return !isLoading && document.fonts.status === 'loaded' && images.every(({ complete }) => complete);
    };
    await this.page.waitForFunction(isSettled, undefined, { polling: 30 });
  }
}
