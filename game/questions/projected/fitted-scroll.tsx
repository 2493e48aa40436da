import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './fitted-scroll.css';

/** Of the full size. Anything smaller could not be read even from the front row. */
const LEAST_FIT = 0.4;
const HALVINGS = 5;

/** Finds the largest `--fit` at which the face holds its words. The style sheet lets the scroll grow as they shrink. */
function fit(scroll: HTMLElement, face: HTMLElement): void {
  function fitsAt(size: number): boolean {
    scroll.style.setProperty('--fit', String(size));
    return face.scrollHeight <= face.clientHeight + 1 && face.scrollWidth <= face.clientWidth + 1;
  }
  scroll.removeAttribute('data-overfull');
  if (fitsAt(1)) return;
  let [fitting, tooLarge] = [LEAST_FIT, 1];
  for (let count = 0; count < HALVINGS; count++) {
    const size = (fitting + tooLarge) / 2;
    if (fitsAt(size)) fitting = size;
    else tooLarge = size;
  }
  scroll.toggleAttribute('data-overfull', !fitsAt(fitting));
}

interface FittedScrollProps {
  /** The face's. */
  class: string;
  /** For the plaque on its top edge. */
  title?: string | null;
  /** Said when even the smallest letters leave something out. */
  overflowNote?: string;
  /** Keeps its size, beside the face. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A scroll that never scrolls, since nobody in a room can reach it. It is drawn for a width of 80em. */
export function FittedScroll({
  class: look,
  title,
  overflowNote,
  aside,
  children,
}: FittedScrollProps): VNode {
  const scroll = useRef<HTMLDivElement>(null);
  const face = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [scroll.current, face.current];
    if (!outer || !inner) return;
    const refit = (): void => fit(outer, inner);
    // Maths and fonts arrive after the words.
    const changes = new MutationObserver(refit);
    changes.observe(inner, { childList: true, characterData: true, subtree: true });
    const listening = new AbortController();
    document.fonts.addEventListener('loadingdone', refit, { signal: listening.signal });
    addEventListener('resize', refit, { signal: listening.signal });
    refit();
    return () => {
      changes.disconnect();
      listening.abort();
    };
  }, []);
  return (
    <div class="scroll fitted" ref={scroll}>
      {title && <p class="plaque fitted-title">{title}</p>}
      <div class={`fitted-face ${look}`} ref={face}>
        {children}
      </div>
      {overflowNote && <p class="fitted-overflow">{overflowNote}</p>}
      {aside}
    </div>
  );
}
