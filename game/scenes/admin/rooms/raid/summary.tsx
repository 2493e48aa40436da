// A raid in a few words, for a list or a heading.
import type { VNode } from 'preact';
import type { RaidSummaryFragment } from '../../../../net/generated/admin.ts';
import { useLanguage, useText } from '../../../../shell/shell.ts';
import { RAID_DESK_TEXT } from '../../../../text/admin/raid.ts';
import { lookOf } from '../../../../ui/art.ts';
import { Portrait } from '../../monsters/look-picker.tsx';

export function BossPortrait({ raid: { boss } }: { raid: RaidSummaryFragment }): VNode {
  return <Portrait look={lookOf(boss.look)} alt={boss.names[useLanguage()]} />;
}

/** How far it has got, or how it ended. */
export function RaidProgress({ raid, isOver }: { raid: RaidSummaryFragment; isOver: boolean }): VNode {
  const text = useText(RAID_DESK_TEXT);
  const { playedCount, questionCount, isBossBeaten, starCount } = raid;
  if (!isOver) return <>{text.played(playedCount, questionCount)}</>;
  if (playedCount === 0) return <>{text.notPlayed}</>;
  return (
    <>
      {isBossBeaten ? text.won : text.lost} · {text.stars(starCount)}
    </>
  );
}
