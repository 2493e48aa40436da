import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  type BadgeId,
  MarkProfileSeenDocument,
  type ProfileFragment,
  ReadProfileDocument,
} from '../net/generated/operations.ts';
import { useShell, useText } from '../shell/shell.ts';
import { PROFILE_TEXT } from '../text/profile.ts';
import { artUrl } from './art.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import './profile-news.css';
import { useExtra } from './use-extra.ts';

const newBadges = ({ badges }: ProfileFragment): BadgeId[] =>
  badges.filter(({ isNew }) => isNew).map(({ id }) => id);

const hasNews = (profile: ProfileFragment): boolean => profile.isNewLevel || newBadges(profile).length > 0;

export function BadgePicture({ id }: { id: BadgeId }): VNode {
  return <img class="badge-picture" src={artUrl(`badge-${id.toLowerCase()}.webp`)} alt="" />;
}

/** For whatever shows a profile's news: it is announced, and is news no more. */
export function useToldNews(profile: ProfileFragment | null | undefined): void {
  const { client, announce } = useShell();
  const text = useText(PROFILE_TEXT);
  useEffect(() => {
    if (!profile || !hasNews(profile)) return;
    const badges = newBadges(profile);
    if (profile.isNewLevel) announce(text.newLevel(profile.level));
    if (badges.length > 0)
      announce(`${text.newBadges(badges.length)}: ${badges.map((id) => text.feats[id].name).join(', ')}`);
    // At worst, it is told again.
    client.send(MarkProfileSeenDocument, { level: profile.level, badges }).catch(() => {});
  }, [profile]);
}

/** The level and badges that the player has earned and not been told of. */
export function ProfileNews(): VNode | null {
  const text = useText(PROFILE_TEXT);
  const profile = useExtra(ReadProfileDocument)?.profile;
  useToldNews(profile);
  if (!profile || !hasNews(profile)) return null;
  const badges = newBadges(profile);
  return (
    <div class="profile-news">
      {profile.isNewLevel && (
        <b>
          <Icon name="star" /> {text.newLevel(profile.level)}
        </b>
      )}
      {badges.length > 0 && (
        <ul aria-label={text.newBadges(badges.length)}>
          {badges.map((id) => (
            <li key={id}>
              <BadgePicture id={id} /> {text.feats[id].name}
              <span class="new-tag">{text.isNew}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The Menu's way to the profile, tagged while there is news in it. */
export function ProfileButton(): VNode | null {
  const { seat, router } = useShell();
  const text = useText(PROFILE_TEXT);
  const profile = useExtra(ReadProfileDocument)?.profile;
  if (!seat.present.value) return null;
  return (
    <Button icon="star" onClick={() => router.go('/profile')}>
      {text.title} {profile && hasNews(profile) && <span class="new-tag">{text.isNew}</span>}
    </Button>
  );
}
