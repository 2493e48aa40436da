import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useShell, useText } from '../../shell/shell.ts';
import { FRAME_TEXT, type PageName } from '../../text/admin/frame.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { Button } from '../../ui/button.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { LanguageSwitch } from '../../ui/window-controls.tsx';
import { Link } from './kit/link.tsx';
import './frame.css';

export function Navigation({ names, current }: { names: readonly PageName[]; current: PageName }): VNode {
  const text = useText(FRAME_TEXT);
  const list = useRef<HTMLElement>(null);
  // On a phone the links are one row that scrolls sideways.
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, []);
  return (
    <nav aria-label={text.title} ref={list}>
      {names.map((name) => (
        <Link
          key={name}
          class="button framed"
          href={name === 'dashboard' ? '/admin' : `/admin/${name}`}
          aria-current={name === current ? 'page' : undefined}
        >
          {text.pages[name]}
        </Link>
      ))}
    </nav>
  );
}

interface FrameProps {
  title: string;
  /** Without it, the parchment is only as large as a short form. */
  navigation?: VNode;
  children: ComponentChildren;
}

export function Frame({ title, navigation, children }: FrameProps): VNode {
  const { router } = useShell();
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <div class={navigation ? 'admin' : 'admin admin-gate'}>
      <header>
        <Button icon="undo" onClick={() => router.go('/')}>
          {useText(COMMON_TEXT).menu}
        </Button>
        <h1 class="title" tabIndex={-1} ref={heading}>
          {title}
        </h1>
        <LanguageSwitch />
      </header>
      {navigation}
      <main class="scroll hanging">
        <div class="admin-sheet">{children}</div>
      </main>
    </div>
  );
}
