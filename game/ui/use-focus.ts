import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const TALL_SHARE = 0.7;

/** Gives an element the focus when it appears, and brings it into sight where the screen scrolls. */
export function useFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target | null>(null);
  useLayoutEffect(() => {
    target.current?.focus({ preventScroll: true });
    if (!target.current?.closest('[data-cramped]')) return;
    // Something tall is read from its top, which a bar may cover if it is centred.
    const isTall = target.current.offsetHeight > TALL_SHARE * innerHeight;
    target.current.scrollIntoView({ block: isTall ? 'start' : 'center' });
  }, []);
  return target;
}
