import type { VNode } from 'preact';
import { useShell, useText } from '../../shell/shell.ts';
import { ABOUT_TEXT } from '../../text/about.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { MENU_TEXT } from '../../text/menu.ts';
import { RANKING_TEXT } from '../../text/ranking.ts';
import { Button } from '../../ui/button.tsx';
import { TaskBanner } from '../../ui/lessons/lazy.tsx';
import { ProfileButton } from '../../ui/profile-news.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { MuteButton } from '../../ui/sound-controls.tsx';
import { FullScreenButton, LanguageSwitch } from '../../ui/window-controls.tsx';
import { Doors } from './doors.tsx';
import type { MenuPageProps } from './page-props.ts';
import { PlayForm } from './play-form.tsx';
import { UnfinishedBanner } from './unfinished-banner.tsx';
import './home.css';

export function HomePage({ presenter, scenery }: MenuPageProps): VNode {
  const { lessons, router, seat } = useShell();
  const text = useText(MENU_TEXT);
  const account = useText(ACCOUNT_TEXT);
  const heading = useFocus<HTMLHeadingElement>();
  const [unfinished, seatedIn] = [presenter.unfinished.value, presenter.room.value];
  // A class's own room has its invitation.
  const room = lessons.invitations.value.some(({ code }) => code === seatedIn?.code) ? null : seatedIn;
  const hasUnfinished = unfinished.length > 0 || room !== null;
  const openRanking = (): void =>
    router.go('/ranking', { game: presenter.game.value, level: presenter.level.value });
  return (
    <div class="home">
      <main>
        <h1 class="title" tabIndex={-1} ref={heading}>
          {useText(COMMON_TEXT).title}
        </h1>
        <div class={hasUnfinished ? 'banners' : 'motto-row'}>
          <TaskBanner>{hasUnfinished ? null : <p class="motto plaque">{text.description}</p>}</TaskBanner>
          {hasUnfinished && (
            <UnfinishedBanner room={room} entries={unfinished} isBrief={lessons.hasBanner.value} />
          )}
        </div>
        <Doors presenter={presenter} scenery={scenery} />
        <PlayForm presenter={presenter} />
      </main>
      <nav>
        <Button icon="trophy" onClick={openRanking}>
          {useText(RANKING_TEXT).title}
        </Button>
        <Button icon="info" onClick={() => router.go('/about')}>
          {useText(ABOUT_TEXT).title}
        </Button>
        <Button icon="gear" onClick={() => router.go('/settings')}>
          {text.settings}
        </Button>
        <ProfileButton />
        {presenter.account && presenter.account.role !== 'PLAYER' ? (
          <Button icon="shield" onClick={() => router.go('/admin')}>
            {text.admin}
          </Button>
        ) : (
          <Button class="join-class" icon="people" onClick={() => router.go('/join')}>
            {text.joinByCode}
          </Button>
        )}
      </nav>
      <header>
        {presenter.account ? (
          <Button icon="sign-out" onClick={() => presenter.signOut(false)}>
            {account.signOut}
          </Button>
        ) : (
          <Button icon="person" onClick={() => router.go('/sign-in', { name: seat.name.value.trim() })}>
            {account.signIn}
          </Button>
        )}
        <LanguageSwitch />
        <MuteButton />
        <FullScreenButton />
      </header>
    </div>
  );
}
