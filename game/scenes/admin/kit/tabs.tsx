import type { ComponentChildren, VNode } from 'preact';
import { Link } from './link.tsx';

interface TabsProps {
  label: string;
  tabs: { href: string; name: ComponentChildren; isCurrent: boolean }[];
}

/** Links between the views of one page. */
export function Tabs({ label, tabs }: TabsProps): VNode {
  return (
    <nav class="admin-tabs" aria-label={label}>
      {tabs.map(({ href, name, isCurrent }) => (
        <Link key={href} href={href} aria-current={isCurrent ? 'page' : undefined}>
          {name}
        </Link>
      ))}
    </nav>
  );
}
