import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from '../../ui/icon.tsx';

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
    <div class="raised">
      <dt>{label}</dt>
      <dd>
        <Icon name={icon} /> {children}
      </dd>
    </div>
  );
}
