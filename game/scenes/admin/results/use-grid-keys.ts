import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const PAGE_ROWS = 10;

export const TAB_STOP = '[tabindex="0"]';

const targetIn = (cell: HTMLTableCellElement): HTMLElement => cell.querySelector('button') ?? cell;

/** In rows and columns. */
function stepOf({ key, ctrlKey }: KeyboardEvent): [number, number] | undefined {
  const steps: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-PAGE_ROWS, 0],
    PageDown: [PAGE_ROWS, 0],
    Home: [ctrlKey ? -Infinity : 0, -Infinity],
    End: [ctrlKey ? Infinity : 0, Infinity],
  };
  return steps[key];
}

const nearest = <Item>(items: ArrayLike<Item>, place: number): Item | undefined =>
  items[Math.max(0, Math.min(items.length - 1, place))];

interface GridKeys {
  onKeyDown: (event: KeyboardEvent) => void;
  onFocusIn: (event: FocusEvent) => void;
}

/** Makes a table one stop for Tab, whose cells the arrows move between. Its buttons need a `tabIndex` of -1. */
export function useGridKeys(table: RefObject<HTMLTableElement | null>): GridKeys {
  function stopAt(target: HTMLElement): void {
    for (const old of table.current?.querySelectorAll<HTMLElement>(TAB_STOP) ?? []) old.tabIndex = -1;
    target.tabIndex = 0;
  }
  // A filter may have taken the stop's row away.
  useLayoutEffect(() => {
    const first = table.current?.rows[0]?.cells[0];
    if (first && !table.current?.querySelector(TAB_STOP)) stopAt(targetIn(first));
  });
  return {
    onFocusIn: ({ target }) => stopAt(target as HTMLElement),
    onKeyDown(event) {
      const [step, cell] = [
        stepOf(event),
        (event.target as HTMLElement).closest<HTMLTableCellElement>('td, th'),
      ];
      if (!step || !cell || !table.current || event.altKey || event.metaKey) return;
      const row = nearest(table.current.rows, (cell.parentElement as HTMLTableRowElement).rowIndex + step[0]);
      const next = row && nearest(row.cells, cell.cellIndex + step[1]);
      if (!next) return;
      event.preventDefault();
      const target = targetIn(next);
      stopAt(target);
      target.focus({ preventScroll: true });
      next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    },
  };
}
