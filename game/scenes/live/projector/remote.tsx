import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { HOST_TEXT } from '../../../text/live/host.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { BossBar, RoundPlaque, ShieldBar } from '../raid-hud/gauges.tsx';
import { TeamShares } from '../raid-hud/teams.tsx';
import type { HostProps } from '../room/host/controls.ts';
import { HostDialogs } from '../room/host/dialogs.tsx';
import { Invitation, JoinLine } from '../room/host/invitation.tsx';
import {
  JoinedButton,
  PauseButton,
  PlayersButton,
  SettingsButton,
  StartButton,
} from '../room/host/tools.tsx';
import { keepFocusOffButtons, useClicker } from '../room/host/use-clicker.ts';
import { Summary } from './ending.tsx';
import { useSubtitle } from './lobby.tsx';
import { raidOf } from './raid-of.ts';
import './remote.css';
import { OnButton, RoundClock, RoundCount, RoundNotes, RoundScroll, SkipButton } from './round.tsx';
import { useNews } from './use-news.ts';

function Lobby({ controls }: HostProps): VNode {
  const text = { ...useText(HOST_TEXT), ...useText(RAID_TEXT) };
  return (
    <>
      <div class="remote-sheet" tabIndex={0}>
        <h1 class="title">{text.raid}</h1>
        <p>{useSubtitle(controls.room)}</p>
        <Invitation controls={controls} />
      </div>
      <div class="remote-buttons" role="group" aria-label={text.controls}>
        <JoinedButton controls={controls} />
        <SettingsButton controls={controls} />
        <StartButton controls={controls} />
      </div>
    </>
  );
}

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
            <p class="plaque raid-plaque">{text.paused}</p>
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

/** The host's controls in the hand, with no stage and no sound. */
export function Remote({ controls }: HostProps): VNode {
  const { room } = controls;
  const { ending } = raidOf(room);
  useClicker(controls);
  useNews(room);
  return (
    <main class="raid-remote in-hand" data-silent onMouseDown={keepFocusOffButtons}>
      {ending ? (
        <div class="remote-sheet" tabIndex={0}>
          <Summary {...{ controls, ending }} />
        </div>
      ) : room.phase === 'LOBBY' ? (
        <Lobby controls={controls} />
      ) : (
        <Round controls={controls} />
      )}
      <HostDialogs controls={controls} />
    </main>
  );
}
