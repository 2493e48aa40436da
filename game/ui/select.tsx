import type { ComponentChildren, VNode } from 'preact';
import { Field } from './field.tsx';
import { Icon } from './icon.tsx';
import './controls.css';

interface SelectProps<Value extends string> {
  label: string;
  options: readonly Value[];
  names: Record<Value, string>;
  value: Value;
  error?: string | null;
  note?: ComponentChildren;
  onChoose: (value: Value) => void;
}

export function Select<Value extends string>(props: SelectProps<Value>): VNode {
  const { label, options, names, value, error, note, onChoose } = props;
  return (
    <Field label={label} error={error} note={note}>
      {(attributes) => (
        <div class="drop-down">
          <select
            {...attributes}
            value={value}
            onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}
          >
            {options.map((option) => (
              <option key={option} value={option}>
                {names[option]}
              </option>
            ))}
          </select>
          <Icon name="chevron" />
        </div>
      )}
    </Field>
  );
}
