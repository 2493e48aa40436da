import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { useShell, useText } from '../../shell/shell.ts';
import { FRAME_TEXT, PAGE_GROUPS, type PageGroup, type PageName } from '../../text/admin/frame.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { PASSWORD_TEXT } from '../../text/password.ts';
import { mageOf } from '../../ui/art.ts';
import { Button } from '../../ui/button.tsx';
import { Icon, Portrait } from '../../ui/icon.tsx';
import { PasswordDialog } from '../../ui/password-dialog.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { LanguageSwitch } from '../../ui/window-controls.tsx';
import { Link } from './kit/link.tsx';
import { PAGES } from './pages.tsx';
import './frame.css';

function LinkGroup({ group, current }: { group: PageGroup; current: PageName }): VNode {
  const text = useText(FRAME_TEXT);
  const id = useId();
  return (
    <div>
      <p id={id}>{text.groups[group]}</p>
      <ul aria-labelledby={id}>
        {PAGE_GROUPS[group].map((name) => (
          <li key={name}>
            <Link href={`/admin/${name}`} aria-current={name === current ? 'page' : undefined}>
              <Icon name={PAGES[name].icon} />
              {text.pages[name]}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Sidebar({ groups, current }: { groups: PageGroup[]; current: PageName }): VNode {
  const { player, router } = useShell();
  const text = useText(FRAME_TEXT);
  // Only a narrow window folds the links away.
  const [isUnfolded, setUnfolded] = useState(false);
  const [isChanging, setChanging] = useState(false);
  const { change } = useText(PASSWORD_TEXT);
  useEffect(() => router.moves.subscribe(() => setUnfolded(false)), []);
  return (
    <>
      <header class="admin-sidebar">
        <div class="admin-wordmark">
          <span class="title">{useText(COMMON_TEXT).title}</span>
          <Button icon="menu" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
            {text.showPages}
          </Button>
        </div>
        <div class="admin-links">
          <nav aria-label={text.title}>
            {groups.map((group) => (
              <LinkGroup key={group} group={group} current={current} />
            ))}
          </nav>
          <div class="admin-academy" />
          <div class="admin-user">
            <Portrait of={mageOf(player.value?.avatar)} />
            <div class="admin-user-name">
              <strong dir="auto">{player.value?.name}</strong>
              <button type="button" aria-label={change} title={change} onClick={() => setChanging(true)}>
                <Icon name="key" />
              </button>
            </div>
            <Link href="/">{text.backToGame}</Link>
            <LanguageSwitch />
          </div>
        </div>
      </header>
      {isChanging && <PasswordDialog isInWorkspace onClose={() => setChanging(false)} />}
    </>
  );
}

/** What stands in for the workspace until a teacher or an admin is signed in. */
export function Gate({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <div class="admin admin-gate">
      <header>
        <Link class="button" href="/">
          <Icon name="undo" />
          {useText(FRAME_TEXT).backToGame}
        </Link>
        <LanguageSwitch />
      </header>
      <p class="title" aria-hidden="true">
        {useText(COMMON_TEXT).title}
      </p>
      <main>
        <h1 tabIndex={-1} ref={heading}>
          {title}
        </h1>
        {children}
      </main>
    </div>
  );
}
