import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Gives an element the focus when it appears, and brings it into sight where the screen scrolls. */
export function useFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target | null>(null);
  useLayoutEffect(() => {
    target.current?.focus({ preventScroll: true });
    if (target.current?.closest('[data-cramped]')) target.current.scrollIntoView({ block: 'center' });
  }, []);
  return target;
}
