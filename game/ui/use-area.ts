import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { layer } from '../shell/layers.ts';
import type { StageArea } from '../stage/cast.ts';

/** Tells the stage where an element is, now and whenever that changes, so that CSS lays out both layers. */
export function useArea<Box extends HTMLElement>(onArea: (area: StageArea) => void): RefObject<Box | null> {
  const box = useRef<Box | null>(null);
  const listener = useRef(onArea);
  listener.current = onArea;
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const { left, top, width, height } = element.getBoundingClientRect();
      // The canvas stays where it is when the screen scrolls over it.
      listener.current({ left, top: top + layer('screen').scrollTop, width, height });
    });
    observer.observe(element);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);
  return box;
}
