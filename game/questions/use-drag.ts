import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A press that moves less is a tap. */
const SLOP_PX = 8;
/** A finger that has rested this long drags instead of scrolling. */
const HOLD_MS = 250;
const EDGE_PX = 40;
const FASTEST_PX_PER_MS = 0.6;

export interface Point {
  x: number;
  y: number;
}

export interface Drag<Item> extends Point {
  item: Item;
  /** What is under the pointer. */
  over: Element | null;
}

interface Dragging<Item> {
  drag: Drag<Item> | null;
  /** The attributes that let an element be dragged. */
  handle: (item: Item) => { onPointerDown(event: PointerEvent): void; onTouchMove(event: TouchEvent): void };
}

function scrollersAround(element: Element | null): Element[] {
  if (!element) return [];
  const scrolls =
    element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === 'auto';
  return [...(scrolls ? [element] : []), ...scrollersAround(element.parentElement)];
}

/** Brings what is out of sight towards a pointer that waits at the edge of a scroller. */
function scrollTowards(y: number, scrollers: Element[], elapsedMs: number): boolean {
  return scrollers.some((scroller) => {
    const { top, bottom } = scroller.getBoundingClientRect();
    const depth = Math.max(0, y - bottom + EDGE_PX) - Math.max(0, top + EDGE_PX - y);
    const before = scroller.scrollTop;
    scroller.scrollTop += Math.max(-1, Math.min(depth / EDGE_PX, 1)) * FASTEST_PX_PER_MS * elapsedMs;
    return scroller.scrollTop !== before;
  });
}

/** A mouse clicks at the end of a drag that comes back to its start. */
function dropNextClick(): void {
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', drop, { capture: true, once: true });
  setTimeout(() => removeEventListener('click', drop, { capture: true }));
}

/**
 * Dragging, by mouse, pen or finger. Where the page can scroll, a finger that sets off up or down scrolls it, unless it
 * rested first or is on something whose `touch-action` is `none`.
 */
export function useDrag<Item>(onDrop: (item: Item, over: Element | null) => void): Dragging<Item> {
  const [drag, setDrag] = useState<Drag<Item> | null>(null);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  const press = useRef<{ end(): void; scrollsUntil: number } | null>(null);
  useLayoutEffect(() => () => press.current?.end(), []);

  function begin(item: Item, down: PointerEvent): void {
    if (!down.isPrimary || down.button !== 0) return;
    press.current?.end();
    const source = down.currentTarget as Element;
    const scrollers = scrollersAround(source);
    const listening = new AbortController();
    let at: Drag<Item> | null = null;
    let frame = 0;

    const moveTo = ({ x, y }: Point): void =>
      setDrag((at = { item, x, y, over: document.elementFromPoint(x, y) }));

    function keepScrolling(lastMs: number): void {
      frame = requestAnimationFrame((nowMs) => {
        const near = at ? [...scrollersAround(at.over), ...scrollers] : [];
        if (at && scrollTowards(at.y, near, Math.max(0, nowMs - lastMs))) moveTo(at);
        keepScrolling(nowMs);
      });
    }

    function end(): void {
      listening.abort();
      cancelAnimationFrame(frame);
      press.current = null;
      setDrag(null);
    }

    const on = (
      type: 'pointermove' | 'pointerup' | 'pointercancel',
      listener: (point: Point) => void,
    ): void =>
      addEventListener(
        type,
        ({ pointerId, clientX, clientY }) =>
          pointerId === down.pointerId && listener({ x: clientX, y: clientY }),
        { signal: listening.signal },
      );
    on('pointermove', (point) => {
      if (!at && Math.hypot(point.x - down.clientX, point.y - down.clientY) < SLOP_PX) return;
      if (!at) keepScrolling(performance.now());
      moveTo(point);
    });
    on('pointerup', ({ x, y }) => {
      end();
      if (!at) return;
      const over = document.elementFromPoint(x, y);
      // An unsteady press that stays on its element is still a tap.
      if (over && source.contains(over) && Math.hypot(x - down.clientX, y - down.clientY) < 3 * SLOP_PX)
        return;
      dropNextClick();
      latest.current(item, over);
    });
    on('pointercancel', end);
    press.current = { end, scrollsUntil: scrollers.length > 0 ? down.timeStamp + HOLD_MS : 0 };
  }

  return {
    drag,
    handle: (item) => ({
      onPointerDown: (event) => begin(item, event),
      onTouchMove(event) {
        if (press.current && event.cancelable && event.timeStamp > press.current.scrollsUntil)
          event.preventDefault();
      },
    }),
  };
}
