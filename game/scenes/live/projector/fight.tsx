import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { useArea } from '../../../ui/use-area.ts';
import { BossBar, RoundPlaque, ShieldBar } from '../raid-hud/gauges.tsx';
import { TeamShares } from '../raid-hud/teams.tsx';
import type { HostProps } from '../room/host/controls.ts';
import { JoinLine } from '../room/host/invitation.tsx';
import { PauseButton, PlayersButton, Tools } from '../room/host/tools.tsx';
import type { Director } from './director.ts';
import './fight.css';
import { raidOf } from './raid-of.ts';
import { OnButton, RoundClock, RoundCount, RoundNotes, RoundScroll, SkipButton } from './round.tsx';

export function Fight({ controls, director }: HostProps & { director: Director }): VNode {
  const { paused } = useText(RAID_TEXT);
  const { room } = controls;
  const raid = raidOf(room);
  const standing = director.lagging.value ?? raid;
  const isAsking = room.phase === 'ASKING';
  return (
    <div class="projector-fight">
      <header>
        <RoundPlaque key={raid.round} raid={raid} as="h1" />
        <div class="fight-clock">
          {isAsking ? <RoundClock controls={controls} /> : !room.isPaused && <OnButton controls={controls} />}
        </div>
        <BossBar boss={raid.boss} standing={standing} />
      </header>
      <div class="fight-arena" ref={useArea<HTMLDivElement>((area) => director.layout(area))}>
        <div class="fight-class">
          <RoundCount controls={controls} />
          <ShieldBar standing={standing} />
        </div>
        <div class="fight-news">
          {!isAsking && <TeamShares teams={raid.teams} />}
          <RoundNotes controls={controls} />
        </div>
      </div>
      {room.isPaused ? (
        <div class="scroll fight-paused">
          <h2>{paused}</h2>
          <OnButton controls={controls} primary />
        </div>
      ) : (
        <RoundScroll controls={controls} playsSound />
      )}
      <footer>
        <JoinLine controls={controls} />
        <Tools controls={controls}>
          {isAsking && !room.isPaused && (
            <>
              <SkipButton controls={controls} />
              <OnButton controls={controls} />
            </>
          )}
          <PauseButton controls={controls} />
          <PlayersButton controls={controls} />
        </Tools>
      </footer>
    </div>
  );
}
