// A room in a few words, for a list.
import type { VNode } from 'preact';
import type { RoomSummaryFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { RACE_DESK_TEXT } from '../../../text/admin/race.ts';
import { JOIN_TEXT } from '../../../text/join.ts';
import { Icon } from '../../../ui/icon.tsx';
import { BossPortrait, RaidProgress } from './raid/summary.tsx';

export function RoomEmblem({ room: { game, raid } }: { room: RoomSummaryFragment }): VNode {
  const { games } = useText(JOIN_TEXT);
  if (raid) return <BossPortrait raid={raid} />;
  return (
    <span class="monster-portrait room-emblem" role="img" aria-label={games[game]}>
      <Icon name="flag" />
    </span>
  );
}

/** How far it has got, or how it ended. */
export function RoomProgress({ room: { raid, race, phase } }: { room: RoomSummaryFragment }): VNode | null {
  const { kinds, played } = useText(RACE_DESK_TEXT);
  if (!race) return raid && <RaidProgress raid={raid} isOver={phase === 'ENDED'} />;
  return (
    <>
      {kinds[race.isFair ? 'fair' : 'plain']} · {played(race.playedCount, race.heatCount)}
    </>
  );
}
