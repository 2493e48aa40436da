import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useText } from '../../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../../text/admin/common.ts';
import { Button } from '../../../../ui/button.tsx';
import { ErrorLine } from '../../../../ui/field.tsx';
import { Icon } from '../../../../ui/icon.tsx';

interface RowsProps<Row> {
  legend: string;
  rowName: (position: number) => string;
  rows: Row[];
  error: string | null;
  /** Null when there is no room for another. */
  add: { label: string; blank: Row } | null;
  onChange: (rows: Row[]) => void;
  /** The control that goes with a row's text. */
  children: (row: Row, index: number) => ComponentChildren;
}

export const changed = <Row,>(rows: Row[], at: number, change: Partial<Row>): Row[] =>
  rows.map((row, index) => (index === at ? { ...row, ...change } : row));

export function Rows<Row extends { text: string }>({
  legend,
  rowName,
  rows,
  error,
  add,
  onChange,
  children,
}: RowsProps<Row>): VNode {
  const { remove } = useText(ADMIN_TEXT);
  const errorId = useId();
  return (
    <fieldset class="answer-rows field" aria-describedby={error ? errorId : undefined}>
      <legend>{legend}</legend>
      {rows.map((row, index) => (
        <div key={index}>
          <textarea
            rows={row.text.split('\n').length}
            dir="auto"
            aria-label={rowName(index + 1)}
            value={row.text}
            onInput={({ currentTarget }) =>
              onChange(changed(rows, index, { text: currentTarget.value } as Partial<Row>))
            }
          />
          {children(row, index)}
          <button
            type="button"
            aria-label={`${remove}: ${rowName(index + 1)}`}
            onClick={() => onChange(rows.filter((_, other) => other !== index))}
          >
            <Icon name="cross" />
          </button>
        </div>
      ))}
      {error && <ErrorLine id={errorId}>{error}</ErrorLine>}
      {add && <Button onClick={() => onChange([...rows, add.blank])}>{add.label}</Button>}
    </fieldset>
  );
}
