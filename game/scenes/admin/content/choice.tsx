import type { VNode } from 'preact';
import { Select } from '../../../ui/select.tsx';

interface ChoiceProps<Value extends string> {
  label: string;
  /** The name of choosing nothing. */
  none: string;
  names: Record<Value, string>;
  value: Value | null | undefined;
  error?: string | null;
  onChoose: (value: Value | null) => void;
}

/** A drop-down that may be left unanswered. */
export function Choice<Value extends string>({
  label,
  none,
  names,
  value,
  error,
  onChoose,
}: ChoiceProps<Value>): VNode {
  return (
    <Select<string>
      label={label}
      error={error}
      options={['', ...Object.keys(names)]}
      names={{ '': none, ...names }}
      value={value && value in names ? value : ''}
      onChoose={(chosen) => onChoose((chosen as Value) || null)}
    />
  );
}

export const namesOf = (values: string[], name: (value: string) => string): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, name(value)]));
