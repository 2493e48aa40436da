// The controls that the kinds' editors are made of.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../../text/admin/common.ts';
import { EDITOR_TEXT } from '../../../../text/admin/editor.ts';
import { Button } from '../../../../ui/button.tsx';
import { Checkbox } from '../../../../ui/checkbox.tsx';
import { ErrorLine } from '../../../../ui/field.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import { Folded } from '../folded.tsx';
import { RichBox } from '../writing/rich-box.tsx';
import './kinds.css';

export const changed = <Row,>(rows: Row[], at: number, change: Partial<Row>): Row[] =>
  rows.map((row, index) => (index === at ? { ...row, ...change } : row));

export const isFilled = (text: string): boolean => text.trim() !== '';

interface RowTextProps {
  label: string;
  value: string;
  placeholder?: string;
  isInvalid: boolean;
  /** For what pupils type, which has no formatting. */
  isPlain?: boolean;
  onInput: (text: string) => void;
  onEnter: () => void;
}

const BOXES = 'textarea, [role=textbox]';

export function RowText({ isPlain, ...box }: RowTextProps): VNode {
  const { label, value, placeholder, isInvalid, onInput, onEnter } = box;
  if (!isPlain) return <RichBox {...box} />;
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onEnter();
  }
  return (
    <textarea
      rows={value.split('\n').length}
      dir="auto"
      autocapitalize="off"
      aria-label={label}
      aria-invalid={isInvalid}
      placeholder={placeholder}
      value={value}
      enterkeyhint="next"
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}

interface ListProps<Row> {
  legend: string;
  rowName: (position: number) => string;
  addLabel: string;
  rows: Row[];
  most?: number;
  /** Gives each row buttons to go up and down. */
  isMovable?: boolean;
  isPlain?: boolean;
  /** Stands beside the legend. */
  hint?: string;
  class?: string;
  note?: string | false;
  error: string | null;
  onChange: (rows: Row[]) => void;
}

interface RowsProps<Row> extends ListProps<Row> {
  blank: Row;
  placeholderOf?: (row: Row) => string | undefined;
  /** Whether the error is about this row's text, as it is about any that is repeated. */
  isAtFault?: (row: Row) => boolean;
  before?: (row: Row, index: number) => ComponentChildren;
  /** `goOn` is for Enter in a box of its own. */
  after?: (row: Row, index: number, goOn: () => void) => ComponentChildren;
  below?: (row: Row, index: number) => ComponentChildren;
}

export function Rows<Row extends { text: string }>(props: RowsProps<Row>): VNode {
  const { legend, rowName, addLabel, rows, blank, most = Infinity, isMovable, note, error, onChange } = props;
  const text = { ...useText(ADMIN_TEXT), ...useText(EDITOR_TEXT) };
  const saidId = useId();
  const list = useRef<HTMLFieldSetElement>(null);
  const toFocus = useRef<{ index: number; control: string } | null>(null);
  useLayoutEffect(() => {
    if (!toFocus.current) return;
    const { index, control } = toFocus.current;
    const row = list.current?.querySelectorAll('.answer-row')[index];
    (row?.querySelector<HTMLElement>(control) ?? list.current?.querySelector<HTMLElement>('.add'))?.focus();
    toFocus.current = null;
  });
  function replace(next: Row[], index: number, control = BOXES): void {
    toFocus.current = { index, control };
    onChange(next);
  }
  /** To the next box. After the last comes a new row, unless that one is still empty. */
  function goOn(): void {
    const boxes = [...(list.current?.querySelectorAll<HTMLElement>(BOXES) ?? [])];
    const next = boxes[boxes.indexOf(document.activeElement as HTMLElement) + 1];
    if (next) next.focus();
    else if (rows.length < most && isFilled(rows.at(-1)?.text ?? '')) replace([...rows, blank], rows.length);
  }
  const isRepeated = (row: Row): boolean =>
    isFilled(row.text) && rows.filter((other) => other.text.trim() === row.text.trim()).length > 1;
  function mover(row: Row, from: number, way: 'moveUp' | 'moveDown'): VNode {
    const to = from + (way === 'moveUp' ? -1 : 1);
    const other = rows[to];
    return (
      <button
        type="button"
        class={way}
        aria-label={`${text[way]}: ${rowName(from + 1)}`}
        aria-disabled={!other}
        onClick={() => other && replace(changed(changed(rows, to, row), from, other), to, `.${way}`)}
      >
        <Icon name="chevron" />
      </button>
    );
  }
  return (
    <fieldset
      ref={list}
      class={`answer-rows field ${props.class ?? ''}`}
      aria-describedby={error || note ? saidId : undefined}
    >
      <legend>
        {legend} {props.hint && <span class="field-hint">{props.hint}</span>}
      </legend>
      {rows.map((row, index) => (
        <div key={index} class="answer-row">
          <div>
            {props.before?.(row, index)}
            <RowText
              label={rowName(index + 1)}
              value={row.text}
              isPlain={props.isPlain}
              onEnter={goOn}
              placeholder={props.placeholderOf?.(row)}
              isInvalid={error !== null && (props.isAtFault?.(row) || isRepeated(row))}
              onInput={(typed) => onChange(changed(rows, index, { text: typed } as Partial<Row>))}
            />
            {props.after?.(row, index, goOn)}
            <span class="row-tools">
              {isMovable && mover(row, index, 'moveUp')}
              {isMovable && mover(row, index, 'moveDown')}
              <button
                type="button"
                class="remove"
                // Tab and the next space typed would press it. By keyboard a row is emptied, and then does not count.
                tabIndex={-1}
                aria-label={`${text.remove}: ${rowName(index + 1)}`}
                onClick={() =>
                  replace(
                    rows.filter((_, other) => other !== index),
                    Math.min(index, rows.length - 2),
                    '.remove',
                  )
                }
              >
                <Icon name="cross" />
              </button>
            </span>
          </div>
          {props.below?.(row, index)}
        </div>
      ))}
      {error && <ErrorLine id={saidId}>{error}</ErrorLine>}
      {note && (
        <p id={error ? undefined : saidId} class="admin-note">
          {note}
        </p>
      )}
      {rows.length < most && (
        <Button class="add plain" icon="plus" onClick={() => replace([...rows, blank], rows.length)}>
          {addLabel}
        </Button>
      )}
    </fieldset>
  );
}

/** Rows that are only a text each. */
export function TextRows({ rows, onChange, ...rest }: ListProps<string>): VNode {
  return (
    <Rows
      {...rest}
      rows={rows.map((text) => ({ text }))}
      blank={{ text: '' }}
      onChange={(next) => onChange(next.map(({ text }) => text))}
    />
  );
}

interface SwitchesProps<Name extends string> {
  names: readonly Name[];
  /** Folds them away under this name, unless one is on. */
  summary?: string;
  sheet: Partial<Record<NoInfer<Name>, boolean | null>>;
  labels: Record<NoInfer<Name>, string>;
  onChange: (change: Partial<Record<NoInfer<Name>, boolean>>) => void;
}

export function Switches<Name extends string>({
  names,
  summary,
  sheet,
  labels,
  onChange,
}: SwitchesProps<Name>): VNode {
  const isAnyOn = names.some((name) => sheet[name]);
  const switches = (
    <div>
      {names.map((name) => (
        <Checkbox
          key={name}
          checked={sheet[name] ?? false}
          onToggle={(isOn) => onChange({ [name]: isOn } as Record<Name, boolean>)}
        >
          {labels[name]}
        </Checkbox>
      ))}
    </div>
  );
  return summary ? (
    <Folded {...{ summary }} isInUse={isAnyOn}>
      {switches}
    </Folded>
  ) : (
    switches
  );
}
