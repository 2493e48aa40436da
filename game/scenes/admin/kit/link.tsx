import type { ComponentChildren, VNode } from 'preact';
import { useShell } from '../../../shell/shell.ts';

interface LinkProps {
  href: string;
  class?: string;
  'aria-current'?: 'page';
  children: ComponentChildren;
}

/** A real link to one of the game's screens, which a plain click follows without reloading. */
export function Link(props: LinkProps): VNode {
  const { router } = useShell();
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    router.go(props.href);
  }
  return <a {...props} onClick={follow} />;
}
