import type { ReadonlySignal, Signal } from '@preact/signals';
import {
  fittingRem,
  isCramped,
  isNarrow,
  layoutFor,
  pictureRem,
  type Size,
  workspaceRem,
  zoomOf,
} from './fit.ts';
import { layer } from './layers.ts';
import type { TextSize } from './preferences.ts';

const USUAL_REM = 16;
/** Firefox hides its zoom. There, text grows because it stops shrinking with the window. */
const LEAST_DESKTOP_REM = 14;

function remFor(size: Size): number {
  if (!matchMedia('(pointer: fine)').matches) return fittingRem(size);
  const zoom = zoomOf({ width: outerWidth, height: outerHeight }, size);
  const rem = fittingRem({ width: size.width * zoom, height: size.height * zoom });
  return devicePixelRatio > 1 ? Math.max(rem, LEAST_DESKTOP_REM) : rem;
}

const hasKeyboardUp = (): boolean =>
  matchMedia('(pointer: coarse)').matches &&
  Boolean(document.activeElement?.matches('input, textarea, [contenteditable]'));

export type Scale = 'GAME' | 'WORKSPACE' | 'PICTURE';

/** Sets the rem, which the whole interface scales with, and tells the style sheets which layout it leaves room for. */
export function followWindow(textSize: Signal<TextSize>, scale: ReadonlySignal<Scale>): void {
  const root = document.documentElement;
  let whole: Size = { width: 0, height: 0 };

  function fit(): void {
    // A keyboard takes room, but neither turns the phone nor shrinks its text.
    if (!hasKeyboardUp() || innerWidth !== whole.width || innerHeight > whole.height)
      whole = { width: innerWidth, height: innerHeight };
    const fitting = scale.peek() === 'WORKSPACE' ? workspaceRem(whole) : remFor(whole);
    const isPicture = scale.peek() === 'PICTURE';
    const percent = Number(textSize.peek());
    // A percentage, so that the browser's own font size counts too.
    root.style.fontSize = isPicture ? `${pictureRem(whole)}px` : `${(fitting / USUAL_REM) * percent}%`;
    const rem = parseFloat(getComputedStyle(root).fontSize);
    // An iPhone lays its keyboard over the page instead of shrinking it.
    const covered = visualViewport ? innerHeight - visualViewport.height * visualViewport.scale : 0;
    root.style.setProperty('--keyboard', `${hasKeyboardUp() ? Math.max(0, Math.round(covered)) : 0}px`);
    root.style.setProperty('--text-size', String(isPicture ? 0 : percent / 100));
    const { offsetWidth: width, offsetHeight: height } = layer('screen');
    const layout = layoutFor({ width, height: whole.height }, rem);
    root.dataset.layout = layout;
    root.toggleAttribute('data-narrow', isNarrow(width, rem));
    root.toggleAttribute('data-cramped', isCramped(layout, { width, height }, rem));
  }

  function refit(): void {
    fit();
    if (root.hasAttribute('data-cramped')) document.activeElement?.scrollIntoView({ block: 'nearest' });
  }

  textSize.subscribe(refit);
  scale.subscribe(fit);
  addEventListener('resize', refit);
  visualViewport?.addEventListener('resize', () => hasKeyboardUp() && refit());
}
