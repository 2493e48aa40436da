import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { layer } from '../shell/layers.ts';
import type { StageArea } from '../stage/cast.ts';

/** Tells the stage where an element is, now and whenever that changes, so that CSS lays out both layers. */
export function useArea<Box extends HTMLElement>(
  onArea: (area: StageArea) => void,
  { followsScroll = false } = {},
): RefObject<Box | null> {
  const box = useRef<Box | null>(null);
  const listener = useRef(onArea);
  listener.current = onArea;
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const screen = layer('screen');
    const tell = (): void => {
      const { left, top, width, height } = element.getBoundingClientRect();
      // Scenery stays where it is when the screen scrolls over it. Fighters keep to their place on the screen.
      listener.current({ left, top: followsScroll ? top : top + screen.scrollTop, width, height });
    };
    const observer = new ResizeObserver(tell);
    if (followsScroll) screen.addEventListener('scroll', tell);
    observer.observe(element);
    observer.observe(document.body);
    // An area can keep its size and still be moved, by what grows or appears around it.
    const parent = element.parentElement ?? element;
    const watchAround = (): void => [parent, ...parent.children].forEach((each) => observer.observe(each));
    const arrivals = new MutationObserver(watchAround);
    arrivals.observe(parent, { childList: true });
    watchAround();
    return () => {
      arrivals.disconnect();
      observer.disconnect();
      screen.removeEventListener('scroll', tell);
    };
  }, []);
  return box;
}
