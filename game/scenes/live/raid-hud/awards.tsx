import type { VNode } from 'preact';
import type { RaidAwardKind, RaidEndingFragment } from '../../../net/generated/live.ts';
import { useText } from '../../../shell/shell.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { artUrl } from '../../../ui/art.ts';
import { MagePortrait } from '../../../ui/mage-portrait.tsx';
import './awards.css';

const ROSETTES: Record<RaidAwardKind, string> = {
  LONGEST_STREAK: 'on_fire',
  BEST_COMEBACK: 'cloud_walker',
  STEADIEST: 'steady_hand',
  SHIELD_KEEPER: 'tower_top',
  HEAVY_HITTER: 'first_monster',
};

export function AwardCard({ award }: { award: RaidEndingFragment['awards'][number] }): VNode {
  const text = useText(RAID_TEXT);
  const { kind, player, figure } = award;
  return (
    <div class="plaque raid-award">
      <MagePortrait of={player} />
      <p>
        <strong>{text.awards[kind]}</strong> <bdi>{player.name}</bdi>{' '}
        <span>{text.awardFigures[kind](figure)}</span>
      </p>
      <img src={artUrl(`badge-${ROSETTES[kind]}.webp`)} alt="" />
    </div>
  );
}
