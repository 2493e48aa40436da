import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../use-drag.ts';
import { type Piece, type Placing, selectorOf } from './use-placing.ts';

/** A colour and a shape for each of the most pairs that a question can have. */
const MARKS = [
  ['#7a2f9a', 'M0-6A6 6 0 1 0 0 6 6 6 0 1 0 0-6'],
  ['#b04a12', 'M0-7 6.5 5H-6.5Z'],
  ['#14632f', 'M-5-5H5V5H-5Z'],
  ['#1c4fb0', 'M0-8 2-2.6 7.6-2.5 3.2 1 4.7 6.5 0 3.4-4.7 6.5-3.2 1-7.6-2.5-2-2.6Z'],
  ['#b3124f', 'M0 7C-13-2-4-10 0-3 4-10 13-2 0 7'],
  ['#0b6b72', 'M0-8 6 0 0 8-6 0Z'],
  ['#6b4a10', 'M-2-7H2V-2H7V2H2V7H-2V2H-7V-2H-2Z'],
  ['#3d2f8f', 'M2-7A7 7 0 1 0 6 4 6.5 6.5 0 0 1 2-7'],
  ['#8f1d1d', 'M3-8-6 2H-1L-3 8 6-2H1Z'],
  ['#55650a', 'M-6-5H6V-1.5H-6ZM-6 1.5H6V5H-6Z'],
  ['#94278a', 'M-6-6H6L-6 6H6Z'],
  ['#33404d', 'M0-8C9 3 4 7 0 7S-9 3 0-8'],
] as const;

/** Where a thread ends. Both ends of one have the same mark. */
export function Knot({ mark }: { mark: number | undefined }): VNode {
  const [colour, shape] = MARKS[mark ?? -1] ?? [];
  return (
    <span class="knot">
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <circle r={shape ? 11.2 : 7.5} style={{ fill: colour }} />
        {shape && <path d={shape} />}
      </svg>
    </span>
  );
}

function curve(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

interface ThreadsProps {
  placing: Placing;
  markOf: (id: string) => number | undefined;
}

/** Joins the knots of its parent, wherever the layout has put them. */
export function Threads({ placing: { asked, parts, drag }, markOf }: ThreadsProps): VNode {
  const sheet = useRef<SVGSVGElement | null>(null);
  const [threads, setThreads] = useState<{ path: string; colour?: string }[]>([]);

  useLayoutEffect(() => {
    const board = sheet.current?.parentElement;
    if (!board) return;
    const draw = (): void => {
      const origin = board.getBoundingClientRect();
      const within = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
      const knotOf = (piece: Piece): Point => {
        const { x, y, width, height } =
          board.querySelector(`${selectorOf(piece)} .knot`)?.getBoundingClientRect() ?? origin;
        return within({ x: x + width / 2, y: y + height / 2 });
      };
      const tied = parts.flatMap((id, place) => {
        const index = asked.options.findIndex((option) => option.id === id);
        if (index < 0) return [];
        const path = curve(knotOf({ side: 'slot', index: place }), knotOf({ side: 'option', index }));
        return { path, colour: MARKS[markOf(id) ?? -1]?.[0] };
      });
      setThreads(drag ? [...tied, { path: curve(knotOf(drag.item), within(drag)) }] : tied);
    };
    draw();
    // Fonts and maths arrive late, and move the knots.
    const resizes = new ResizeObserver(draw);
    for (const tile of board.querySelectorAll('.tile')) resizes.observe(tile);
    return () => resizes.disconnect();
  }, [asked, parts.join(), drag]);

  return (
    <svg class="threads" ref={sheet} aria-hidden="true">
      {threads.map(({ path, colour }, index) => (
        <path key={index} d={path} class={colour ? '' : 'loose'} style={{ stroke: colour }} />
      ))}
    </svg>
  );
}
