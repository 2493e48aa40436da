import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';
import { useArea } from '../../../ui/use-area.ts';

/** Charts are drawn at their real size, so that their labels are text like any other. `em` is that text's size. */
export function useChartSize(): { box: RefObject<HTMLDivElement | null>; width: number; em: number } {
  const [size, setSize] = useState({ width: 300, em: 13 });
  const box = useArea<HTMLDivElement>(({ width }) => {
    if (box.current) setSize({ width, em: parseFloat(getComputedStyle(box.current).fontSize) });
  });
  return { box, ...size };
}

// SVG text cannot shorten itself, so it is measured beforehand, as if it were bold.
const RULER_PX = 100;
const ruler = document.createElement('canvas').getContext('2d');

/** In ems. */
export function widthOf(text: string): number {
  if (!ruler) return text.length;
  ruler.font = `600 ${RULER_PX}px Lexend, system-ui, sans-serif`;
  return ruler.measureText(text).width / RULER_PX;
}

/** As much of the text as fits in so many ems, with an ellipsis if that is not all. */
export function shortened(text: string, ems: number): string {
  const letters = [...text];
  let shown = text;
  while (widthOf(shown) > ems && letters.pop()) shown = `${letters.join('').trimEnd()}…`;
  return shown;
}
