import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import './figure.css';

/** One number of a result, inside a `dl`. */
export function Figure({
  label,
  icon,
  children,
}: {
  label: string;
  icon: IconName;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="figure raised">
      <dt>{label}</dt>
      <dd>
        <Icon name={icon} /> {children}
      </dd>
    </div>
  );
}
