import type { VNode } from 'preact';
import type { RaidEndingFragment } from '../../../net/generated/live.ts';
import { useText } from '../../../shell/shell.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { Icon } from '../../../ui/icon.tsx';
import './stars.css';

const STARS = ['isBossBeaten', 'hasShieldHeld', 'isHoardTaken'] as const;

type Earned = Pick<RaidEndingFragment, (typeof STARS)[number]>;

export const starCount = (ending: Earned): number => STARS.filter((star) => ending[star]).length;

export function Stars({ ending }: { ending: Earned }): VNode {
  const text = useText(RAID_TEXT);
  return (
    <ul class="raid-stars" aria-label={text.starCount(starCount(ending))}>
      {STARS.map((star, place) => (
        <li key={star} class={ending[star] ? 'earned' : ''} style={{ '--place': place }}>
          <Icon name="star" />
          <span class="outlined">{text.stars[star]}</span>
          <span class="unseen">: {ending[star] ? text.earned : text.notEarned}</span>
        </li>
      ))}
    </ul>
  );
}
