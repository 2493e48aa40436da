import type { VNode } from 'preact';

interface FilterProps<Value extends string> {
  label: string;
  options: readonly Value[];
  names: Record<Value, string>;
  value: Value;
  onChoose: (value: Value) => void;
}

export function Filter<Value extends string>(props: FilterProps<Value>): VNode {
  const { label, options, names, value, onChoose } = props;
  return (
    <div role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          class={option === value ? 'raised chosen' : 'raised'}
          aria-pressed={option === value}
          onClick={() => option !== value && onChoose(option)}
        >
          {names[option]}
        </button>
      ))}
    </div>
  );
}
