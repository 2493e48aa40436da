import { languageOf } from '../../rules/locale.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { layer } from './layers.ts';
import type { Shell } from './shell.ts';

/** Each screen's main heading names the tab, and takes the focus if the screen gives it to nothing else. */
export function followHeadings({ preferences }: Shell): void {
  const screen = layer('screen');
  let known: HTMLElement | null = null;
  function follow(): void {
    const heading = screen.querySelector('h1');
    const game = COMMON_TEXT[languageOf(preferences.locale.peek())].title;
    const name = heading?.textContent;
    const title = name && name !== game ? `${name} · ${game}` : game;
    if (document.title !== title) document.title = title;
    if (heading && heading !== known && document.activeElement === document.body) {
      heading.tabIndex = -1;
      screen.scrollTop = 0;
      heading.focus({ preventScroll: true });
    }
    known = heading;
  }
  new MutationObserver(follow).observe(screen, { childList: true, characterData: true, subtree: true });
  preferences.locale.subscribe(follow);
}
