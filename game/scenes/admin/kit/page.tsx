import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { layer } from '../../../shell/layers.ts';
import { useText } from '../../../shell/shell.ts';
import { FRAME_TEXT, type PageName } from '../../../text/admin/frame.ts';
import { useFocus } from '../../../ui/use-focus.ts';
import { Link } from './link.tsx';
import './page.css';

export const PageNameContext = createContext<PageName>('today');

interface AdminPageProps {
  /** The sidebar's name for the page, unless given. */
  title?: string;
  /** The pages above this one. */
  trail?: { name: string; href: string }[];
  /** Stands beside the title: "42 questions". */
  count?: ComponentChildren;
  actions?: ComponentChildren;
  /** A row under the title, for a search and filters or for tabs. */
  tools?: ComponentChildren;
  footer?: ComponentChildren;
  /** A `SidePanel`. */
  panel?: ComponentChildren;
  children: ComponentChildren;
}

/** Every page of the workspace. Where there is room only the children scroll. The title takes the focus. */
export function AdminPage(props: AdminPageProps): VNode {
  const { title, trail, count, actions, tools, footer, panel, children } = props;
  const text = useText(FRAME_TEXT);
  const name = useContext(PageNameContext);
  const heading = useFocus<HTMLHeadingElement>();
  // On a phone the screen scrolls, and is where the last page left it.
  useLayoutEffect(() => void (layer('screen').scrollTop = 0), []);
  return (
    <div class="admin-page">
      <div class="admin-column">
        <header class="admin-header">
          <div class="admin-heading">
            {trail && (
              <nav class="admin-trail" aria-label={text.trail}>
                {trail.map((step) => (
                  <Link key={step.href} href={step.href}>
                    <bdi>{step.name}</bdi>
                  </Link>
                ))}
              </nav>
            )}
            <h1 tabIndex={-1} ref={heading}>
              <bdi>{title ?? text.pages[name]}</bdi>
            </h1>
            {count && <p>{count}</p>}
          </div>
          {actions && <div class="admin-actions">{actions}</div>}
          {tools && <div class="admin-toolbar">{tools}</div>}
        </header>
        <div class="admin-sheet">{children}</div>
        {footer && <footer class="admin-footer">{footer}</footer>}
      </div>
      {panel}
    </div>
  );
}

interface SidePanelProps {
  title: string;
  /** Small buttons beside the title. */
  tools?: ComponentChildren;
  footer?: ComponentChildren;
  /** Where the two do not fit side by side, it takes the page's place instead of following it. */
  isCovering?: boolean;
  children: ComponentChildren;
}

export function SidePanel({ title, tools, footer, isCovering, children }: SidePanelProps): VNode {
  return (
    <section class={isCovering ? 'admin-panel covering' : 'admin-panel'} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      <div class="admin-panel-body">{children}</div>
      {footer && <footer class="admin-footer">{footer}</footer>}
    </section>
  );
}
