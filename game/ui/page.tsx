import type { ComponentChildren, VNode } from 'preact';
import { useShell, useText } from '../shell/shell.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { Button } from './button.tsx';
import { Ground, type Scenery } from './ground.tsx';
import { useFocus } from './use-focus.ts';
import { MuteButton } from './sound-controls.tsx';
import { FullScreenButton, LanguageSwitch } from './window-controls.tsx';
import './page.css';

interface PageProps {
  title: string;
  class: string;
  scenery: Scenery;
  /** The figures stand under the title, in an upright window, instead of behind the column. */
  isStaged?: boolean;
  children: ComponentChildren;
}

/** A titled column between the tableau's figures. The title takes the focus, so that it is read out. */
export function Page({ title, class: kind, scenery, isStaged, children }: PageProps): VNode {
  const { router } = useShell();
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <div class={`page ${kind}`}>
      {!isStaged && <Ground scenery={scenery} />}
      <header>
        <Button icon="undo" onClick={() => router.go('/')}>
          {useText(COMMON_TEXT).menu}
        </Button>
        <LanguageSwitch />
        <MuteButton />
        <FullScreenButton />
      </header>
      <main>
        <h1 class="title" tabIndex={-1} ref={heading}>
          {title}
        </h1>
        {isStaged && <Ground scenery={scenery} />}
        {children}
      </main>
    </div>
  );
}
