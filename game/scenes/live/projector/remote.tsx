import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { HOST_TEXT } from '../../../text/live/host.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { BossBar, RoundPlaque, ShieldBar } from '../raid-hud/gauges.tsx';
import { TeamShares } from '../raid-hud/teams.tsx';
import type { HostProps } from '../room/host/controls.ts';
import { RemoteFrame } from '../room/host/frames.tsx';
import { JoinLine } from '../room/host/invitation.tsx';
import { RemoteLobby } from '../room/host/lobby.tsx';
import { PauseButton, PlayersButton, SettingsButton } from '../room/host/tools.tsx';
import { Summary } from './ending.tsx';
import { useTitles } from './lobby.tsx';
import { raidOf } from './raid-of.ts';
import { OnButton, RoundClock, RoundCount, RoundNotes, RoundScroll, SkipButton } from './round.tsx';
import { useNews } from './use-news.ts';

function Round({ controls }: HostProps): VNode {
  const text = { ...useText(HOST_TEXT), ...useText(RAID_TEXT) };
  const { room } = controls;
  const raid = raidOf(room);
  return (
    <>
      <div class="remote-sheet" tabIndex={0}>
        <header>
          <RoundPlaque key={raid.round} raid={raid} as="h1" />
          {room.isPaused ? (
            <p class="plaque room-plaque">{text.paused}</p>
          ) : (
            <RoundClock controls={controls} />
          )}
          <RoundCount controls={controls} />
        </header>
        <RoundScroll controls={controls} />
        <RoundNotes controls={controls} />
        {raid.reveal && <TeamShares teams={raid.teams} />}
        <div class="remote-bars">
          <BossBar boss={raid.boss} standing={raid} />
          <ShieldBar standing={raid} />
        </div>
        <JoinLine controls={controls} />
      </div>
      <div class="remote-buttons" role="group" aria-label={text.controls}>
        {room.phase === 'ASKING' && <SkipButton controls={controls} />}
        <PauseButton controls={controls} />
        <PlayersButton controls={controls} />
        <SettingsButton controls={controls} />
        <OnButton controls={controls} primary />
      </div>
    </>
  );
}

export function Remote({ controls }: HostProps): VNode {
  const { room } = controls;
  const { ending } = raidOf(room);
  const titles = useTitles(room);
  useNews(room);
  return (
    <RemoteFrame controls={controls}>
      {ending ? (
        <div class="remote-sheet" tabIndex={0}>
          <Summary {...{ controls, ending }} />
        </div>
      ) : room.phase === 'LOBBY' ? (
        <RemoteLobby controls={controls} {...titles} />
      ) : (
        <Round controls={controls} />
      )}
    </RemoteFrame>
  );
}
