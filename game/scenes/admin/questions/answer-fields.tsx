import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_OPTIONS } from '../../../../rules/questions/faults.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { QUESTIONS_TEXT } from '../../../text/admin/questions.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { BLANK_ANSWER, BLANK_OPTION, type Draft } from './draft.ts';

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

const changed = <Row,>(rows: Row[], at: number, change: Partial<Row>): Row[] =>
  rows.map((row, index) => (index === at ? { ...row, ...change } : row));

function Rows<Row extends { text: string }>({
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

interface AnswerFieldsProps {
  draft: Draft;
  error: string | null;
  onChange: (change: Partial<Draft>) => void;
}

export function OptionFields({ draft: { kind, options }, error, onChange }: AnswerFieldsProps): VNode {
  const text = useText(QUESTIONS_TEXT);
  const isSingle = kind === 'SINGLE_CHOICE';
  const others = isSingle ? options.map((option) => ({ ...option, isRight: false })) : options;
  return (
    <Rows
      legend={text.options}
      rowName={text.option}
      rows={options}
      error={error}
      add={options.length < MAX_OPTIONS ? { label: text.addOption, blank: BLANK_OPTION } : null}
      onChange={(rows) => onChange({ options: rows })}
    >
      {({ isRight }, index) => (
        <input
          type={isSingle ? 'radio' : 'checkbox'}
          aria-label={text.isRight(index + 1)}
          checked={isRight}
          onClick={() => onChange({ options: changed(others, index, { isRight: isSingle || !isRight }) })}
        />
      )}
    </Rows>
  );
}

export function AcceptedFields({ draft: { kind, accepted }, error, onChange }: AnswerFieldsProps): VNode {
  const text = useText(QUESTIONS_TEXT);
  return (
    <Rows
      legend={text.accepted}
      rowName={text.answer}
      rows={accepted}
      error={error}
      add={{ label: text.addAnswer, blank: BLANK_ANSWER }}
      onChange={(rows) => onChange({ accepted: rows })}
    >
      {({ margin }, index) =>
        kind === 'NUMBER' && (
          <>
            ±
            <input
              class="margin"
              inputMode="decimal"
              placeholder="0"
              aria-label={text.margin(index + 1)}
              value={margin}
              onInput={({ currentTarget }) =>
                onChange({ accepted: changed(accepted, index, { margin: currentTarget.value }) })
              }
            />
          </>
        )
      }
    </Rows>
  );
}
