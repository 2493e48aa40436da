import type { VNode } from 'preact';
import { artUrl } from './art.ts';

const EMBLEMS = ['lightning', 'fireball', 'whirlwind', 'hourglass', 'star', 'trophy'] as const;

export type IconName =
  | (typeof EMBLEMS)[number]
  | 'book'
  | 'calendar'
  | 'chevron'
  | 'clipboard'
  | 'copy'
  | 'cross'
  | 'crown'
  | 'dash'
  | 'download'
  | 'drop'
  | 'eye'
  | 'flag'
  | 'fullscreen'
  | 'fullscreen-exit'
  | 'gear'
  | 'globe'
  | 'heart'
  | 'info'
  | 'key'
  | 'list'
  | 'map'
  | 'menu'
  | 'padlock'
  | 'pause'
  | 'people'
  | 'person'
  | 'picture'
  | 'play'
  | 'plus'
  | 'podium'
  | 'screen'
  | 'search'
  | 'shield'
  | 'sign-out'
  | 'skip'
  | 'sound'
  | 'sound-off'
  | 'sparkle'
  | 'speech'
  | 'sword'
  | 'target'
  | 'tick'
  | 'undo'
  | 'upload'
  | 'warning';

/** Emblems have their own colours; the rest take the text's. */
export function Icon({ name }: { name: IconName }): VNode {
  const kind = EMBLEMS.some((emblem) => emblem === name) ? 'emblem' : 'symbol';
  return (
    <span
      class={`icon ${kind}`}
      style={{ '--picture': `url("${artUrl(`icon-${name}.svg`)}")` }}
      aria-hidden="true"
    />
  );
}

export function Portrait({ of }: { of: string }): VNode {
  return <img class="medallion" src={artUrl(`portrait-${of}.webp`)} alt="" />;
}
