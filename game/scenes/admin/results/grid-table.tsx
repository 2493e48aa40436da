// A grid of pupils and questions, whether of marked work or of a room.
import type { ComponentChildren, CSSProperties, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TROUBLE_SHARE } from '../../../../rules/lessons/marks.ts';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Icon } from '../../../ui/icon.tsx';
import { type Listed, type Order, plainWording, type Question } from './results.ts';
import { useGridKeys } from './use-grid-keys.ts';
import { useWording } from './use-wording.ts';

/** In rem: a question with its catchword and without. */
const WIDTHS = { named: 2.8, numbered: 2.4 };
/** In rem: what the names may take of the room that the questions do not need. */
const LONG_NAMES = 5;

interface GridFit {
  /** The attributes of the element that holds the table. */
  box: { class: string; ref: RefObject<HTMLDivElement | null>; style: CSSProperties };
  hasCatchwords: boolean;
  /** Where the questions run out of sight, the totals come before them. */
  totalsLead: boolean;
}

/** `othersWidth` is what the names and the totals take, in rem. */
export function useGridFit(rowCount: number, questionCount: number, othersWidth: number): GridFit {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void =>
      setWidth(
        (ref.current?.offsetWidth ?? 0) / parseFloat(getComputedStyle(document.documentElement).fontSize),
      );
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const room = (width - othersWidth) / questionCount;
  const spare = Math.min(LONG_NAMES, Math.max(0, width - othersWidth - WIDTHS.named * questionCount));
  const style = {
    '--rows': rowCount,
    '--spare': `${spare}rem`,
    '--question-width': `${100 / questionCount}%`,
  };
  return {
    box: { class: 'results-grid', ref, style },
    hasCatchwords: room >= WIDTHS.named,
    totalsLead: room < WIDTHS.numbered,
  };
}

interface QuestionHeadingProps {
  number: number;
  question: Question | null;
  /** For a screen reader. */
  note: ComponentChildren;
  /** Stands under the number, in place of the catchword. */
  sign?: ComponentChildren;
  onPick: () => void;
  /** Its catchword. */
  children: string | undefined;
}

export function QuestionHeading({
  number,
  question,
  note,
  sign,
  onPick,
  children,
}: QuestionHeadingProps): VNode {
  const text = useText(RESULTS_TEXT);
  const catchword = children && (
    <small lang={question?.language} translate={false}>
      {children}
    </small>
  );
  return (
    <button
      type="button"
      tabIndex={-1}
      title={question ? plainWording(question) : undefined}
      onClick={onPick}
    >
      <b aria-hidden="true">{number}</b>
      <span class="unseen">
        {text.question(number)} {note}
      </span>
      {sign ? <small aria-hidden="true">{sign}</small> : catchword}
    </button>
  );
}

export function QuestionShare({ share, hasRoom }: { share: number | null; hasRoom: boolean }): VNode {
  const isTrouble = (share ?? 1) < TROUBLE_SHARE;
  return (
    <b class={isTrouble ? 'trouble' : undefined}>
      {isTrouble && hasRoom && <Icon name="warning" />}
      {useWording().share(share)}
    </b>
  );
}

export interface Column<Row, By> {
  key: string;
  class: string;
  /** Makes its heading sort the rows. */
  sorts?: By;
  /** The arrows stop at its cells, though they may hold no button. */
  isStop?: boolean;
  header: ComponentChildren;
  cell: (row: Row) => ComponentChildren;
  footer?: ComponentChildren;
}

interface GridTableProps<Row, By> {
  /** One with a heading is set apart. */
  groups: { heading?: string; rows: Row[] }[];
  columns: Column<Row, By | 'pupil'>[];
  /** Heads the last row, if there is one. */
  footer: string | false;
  /** Follows a name. */
  remarkOn: (row: Row) => ComponentChildren;
  isFaint: (row: Row) => boolean;
  order: Order<By | 'pupil'>;
  pickedId: string | null | undefined;
  onSort: (order: Order<By | 'pupil'>) => void;
  onPick: (row: Row) => void;
}

export function GridTable<Row extends Listed, By>(props: GridTableProps<Row, By>): VNode {
  const { groups, columns, footer, remarkOn, isFaint, order, pickedId, onSort, onPick } = props;
  const text = useText(RESULTS_TEXT);
  const table = useRef<HTMLTableElement>(null);
  const keys = useGridKeys(table);

  function heading({ key, class: kind, sorts, header }: Omit<Column<Row, By | 'pupil'>, 'cell'>): VNode {
    const isSorted = sorts === order.by;
    return (
      <th
        key={key}
        scope="col"
        class={kind}
        aria-sort={isSorted ? (order.isDown ? 'descending' : 'ascending') : undefined}
      >
        {sorts ? (
          <button
            type="button"
            tabIndex={-1}
            onClick={() => onSort({ by: sorts, isDown: isSorted && !order.isDown })}
          >
            {header} {isSorted && <Icon name="chevron" />}
          </button>
        ) : (
          header
        )}
      </th>
    );
  }

  const line = (row: Row): VNode => (
    <tr key={row.id} class={pickedId === row.id ? 'picked' : undefined}>
      <th scope="row" class={isFaint(row) ? 'pupil has-left' : 'pupil'}>
        <button type="button" tabIndex={-1} title={row.listedName} onClick={() => onPick(row)}>
          <bdi>{row.listedName}</bdi>
          {row.tag && <small>{row.tag}</small>}
          {remarkOn(row)}
        </button>
      </th>
      {columns.map(({ key, class: kind, isStop, cell }) => (
        <td key={key} class={kind} tabIndex={isStop ? -1 : undefined}>
          {cell(row)}
        </td>
      ))}
    </tr>
  );

  return (
    <table ref={table} role="grid" aria-label={text.results} aria-readonly {...keys}>
      <thead>
        <tr>
          {heading({ key: 'pupil', class: 'pupil', sorts: 'pupil', header: text.pupil })}
          {columns.map(heading)}
        </tr>
      </thead>
      {groups.map(({ heading: name, rows }) => (
        <tbody key={name}>
          {name && (
            <tr class="apart">
              <th scope="rowgroup" colSpan={columns.length + 1}>
                <span>{name}</span>
              </th>
            </tr>
          )}
          {rows.map(line)}
        </tbody>
      ))}
      {footer && (
        <tfoot>
          <tr>
            <th scope="row" class="pupil">
              {footer}
            </th>
            {columns.map((column) => (
              <td key={column.key} class={column.class}>
                {column.footer}
              </td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}
