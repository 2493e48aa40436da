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
