import type { VNode } from 'preact';
import type { RoomPlayerFragment } from '../../../net/generated/live.ts';
import { MagePortrait } from '../../../ui/mage-portrait.tsx';
import { TeamBadge } from '../raid-hud/teams.tsx';
import './own.css';

/** The pupil as the room shows them, which is how they find themselves on the projector. */
export function Own({ me }: { me: RoomPlayerFragment }): VNode {
  return (
    <div class="own-card">
      <MagePortrait of={me} />
      <div>
        <bdi>{me.name}</bdi>
        {me.team !== null && <TeamBadge team={me.team} />}
      </div>
    </div>
  );
}
