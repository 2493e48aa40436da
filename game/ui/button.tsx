import type { ButtonHTMLAttributes, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

type Attributes = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'icon' | 'label'>;

interface ButtonProps extends Attributes {
  icon?: IconName;
  /** The one red button of a screen. */
  primary?: boolean;
  class?: string;
}

export function Button({ icon, primary, class: extra = '', children, ...attributes }: ButtonProps): VNode {
  return (
    <button type="button" class={`button framed ${primary ? 'primary' : ''} ${extra}`} {...attributes}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({
  icon,
  label,
  ...attributes
}: Attributes & { icon: IconName; label: string }): VNode {
  return (
    <button type="button" class="icon-button medallion" aria-label={label} title={label} {...attributes}>
      <Icon name={icon} />
    </button>
  );
}
