import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';
import './lists.css';

export const PAGE_SIZE = 25;

export interface Column<Row> {
  header: ComponentChildren;
  cell: (row: Row) => ComponentChildren;
  /** Of its cells: `number` aligns them to the end, `quiet` greys them, and `tight` takes no spare width. */
  class?: string;
}

interface TableProps<Row> {
  label: string;
  /** Undefined while loading. */
  rows: Row[] | undefined;
  columns: Column<Row>[];
  /** The column that heads a row where it is drawn as a card. */
  titleColumn?: number;
}

export function Table<Row>({ label, rows, columns, titleColumn = 0 }: TableProps<Row>): VNode {
  const { nothingHere } = useText(ADMIN_TEXT);
  if (!rows) return <Loading />;
  if (rows.length === 0)
    return (
      <p class="admin-empty" role="status">
        {nothingHere}
      </p>
    );
  // A card has no headings above it, so each of its cells carries its own.
  const cardLabels = columns.map(({ header }, index) =>
    index !== titleColumn && typeof header === 'string' ? header : undefined,
  );
  return (
    <div class="admin-table">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, class: kind }, index) => (
              <th key={index} scope="col" class={kind} data-label={cardLabels[index]}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, rowIndex) => (
            <tr key={rowIndex}>
              {columns.map(({ cell, class: kind = '' }, index) => (
                <td
                  key={index}
                  class={index === titleColumn ? `card-title ${kind}` : kind}
                  data-label={cardLabels[index]}
                >
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Goes in its page's footer, or straight after its table. */
export function Pager({
  offset,
  total,
  onTurn,
}: {
  offset: number;
  total: number;
  onTurn: (offset: number) => void;
}): VNode | null {
  const text = useText(ADMIN_TEXT);
  const row = useRef<HTMLDivElement>(null);
  function turn(to: number): void {
    onTurn(to);
    // Otherwise the new page would open on its last rows.
    const list = row.current?.closest('.admin-footer') ?? row.current;
    list?.previousElementSibling?.scrollTo({ top: 0 });
    list?.previousElementSibling?.scrollIntoView({ block: 'start' });
  }
  if (offset === 0 && total <= PAGE_SIZE) return null;
  const end = Math.min(total, offset + PAGE_SIZE);
  return (
    <div class="admin-pager" ref={row}>
      <span role="status">{text.range(Math.min(offset + 1, total), end, total)}</span>
      <Button disabled={offset === 0} onClick={() => turn(Math.max(0, offset - PAGE_SIZE))}>
        {text.previous}
      </Button>
      <Button disabled={end >= total} onClick={() => turn(end)}>
        {text.next}
      </Button>
    </div>
  );
}
