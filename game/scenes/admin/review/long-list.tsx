import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const BLOCK = 12;
/** Far enough ahead that Tab always finds the next row drawn. */
const AHEAD = '400px';

interface LongListProps {
  label: string;
  length: number;
  /** A guess, for rows that have never been drawn. */
  rowRems: number;
  sought: { row: number; takesFocus: boolean } | null;
  children: (row: number) => ComponentChildren;
}

const blockOf = (element: Element): number =>
  Number(element.closest<HTMLElement>('[data-block]')?.dataset.block);

/** Scrolls the list alone: where the page scrolls too, the person may be typing further up. */
function bringIntoSight(row: Element, list: Element): void {
  const [own, frame] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  if (own.top >= frame.top && own.bottom <= frame.bottom) return;
  list.scrollTop += own.top - frame.top - Math.max(0, (frame.height - own.height) / 2);
}

/** Draws only the blocks of rows that are near its window or hold the focus. The others keep their room. */
export function LongList({ label, length, rowRems, sought, children }: LongListProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const heights = useRef(new Map<number, number>());
  const [near, setNear] = useState(new Set([0]));
  const [focused, setFocused] = useState(-1);
  const blocks = Math.ceil(length / BLOCK);
  const soughtBlock = sought ? Math.floor(sought.row / BLOCK) : NaN;

  useLayoutEffect(() => {
    const inSight = new Set<number>();
    const observer = new IntersectionObserver(
      (changes) => {
        for (const { target, isIntersecting, boundingClientRect } of changes) {
          if (target.firstChild) heights.current.set(blockOf(target), boundingClientRect.height);
          if (isIntersecting) inSight.add(blockOf(target));
          else inSight.delete(blockOf(target));
        }
        setNear(new Set(inSight));
      },
      { root: list.current, rootMargin: AHEAD },
    );
    for (const block of list.current?.children ?? []) observer.observe(block);
    return () => observer.disconnect();
  }, [blocks]);

  const earlier = useRef(sought);
  useLayoutEffect(() => {
    const row = sought && list.current?.children[soughtBlock]?.children[sought.row % BLOCK];
    if (!row || !list.current || sought === earlier.current) return;
    bringIntoSight(row, list.current);
    if (sought.takesFocus)
      (row.querySelector<HTMLElement>('input:not([type=range])') ?? row.querySelector('button'))?.focus();
  }, [sought]);

  function drawBlock(block: number): VNode {
    const rows = Math.min(BLOCK, length - block * BLOCK);
    // The block above a row that is sought has its true height before the list scrolls there.
    if (!near.has(block) && block !== focused && block !== soughtBlock && block !== soughtBlock - 1) {
      const known = heights.current.get(block);
      return (
        <div
          key={block}
          data-block={block}
          style={{ height: known ? `${known}px` : `${rows * rowRems}rem` }}
        />
      );
    }
    return (
      <div key={block} data-block={block}>
        {Array.from({ length: rows }, (_, at) => block * BLOCK + at).map((row) => (
          <div key={row} role="listitem" aria-posinset={row + 1} aria-setsize={length}>
            {children(row)}
          </div>
        ))}
      </div>
    );
  }

  return (
    <div
      ref={list}
      class="read-rows"
      role="list"
      aria-label={label}
      tabIndex={0}
      onFocusIn={({ target }) => setFocused(blockOf(target as Element))}
    >
      {Array.from({ length: blocks }, (_, block) => drawBlock(block))}
    </div>
  );
}
