import type { ComponentChildren, VNode } from 'preact';
import './meter.css';

interface MeterProps {
  label: string;
  value: number;
  max: number;
  class: string;
  /** Written over the liquid. */
  children: ComponentChildren;
}

export function Meter({ label, value, max, class: look, children }: MeterProps): VNode {
  return (
    <div
      class={`meter ${look}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      style={{ '--level': `${(100 * value) / max}%` }}
    >
      <span class="outlined">{children}</span>
    </div>
  );
}
