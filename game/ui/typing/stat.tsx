import type { VNode } from 'preact';
import { Icon, type IconName } from '../icon.tsx';
import './stat.css';

export function Stat({ icon, label, value }: { icon: IconName; label: string; value: string }): VNode {
  return (
    <div class="plaque stat" role="group" aria-label={label}>
      <Icon name={icon} />
      <span>
        <small>{label}</small>
        <b>{value}</b>
      </span>
    </div>
  );
}
