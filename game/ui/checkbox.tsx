import type { ComponentChildren, VNode } from 'preact';
import './controls.css';

interface CheckboxProps {
  checked: boolean;
  onToggle: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Checkbox({ checked, onToggle, children }: CheckboxProps): VNode {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onToggle(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
