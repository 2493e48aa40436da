import type { VNode } from 'preact';
import { useText } from '../../../../shell/shell.ts';
import { HOST_TEXT } from '../../../../text/live/host.ts';
import { RACE_TEXT } from '../../../../text/live/race.ts';
import type { HostProps } from '../../room/host/controls.ts';
import { RemoteFrame } from '../../room/host/frames.tsx';
import { JoinLine } from '../../room/host/invitation.tsx';
import { RemoteLobby } from '../../room/host/lobby.tsx';
import { PauseButton, PlayersButton, SettingsButton } from '../../room/host/tools.tsx';
import { PodiumList } from '../overlays.tsx';
import { raceOf } from '../race-of.ts';
import './host.css';
import { HeatPlaque, OnButton, TimeLeft, useEndingWords, useNews, useTitles, WaysOn } from './pieces.tsx';

function Heat({ controls }: HostProps): VNode {
  const text = { ...useText(HOST_TEXT), ...useText(RACE_TEXT) };
  const { room } = controls;
  const { phrase, podium, doneCount, racerCount } = raceOf(room);
  return (
    <>
      <div class="remote-sheet" tabIndex={0}>
        <h1 class="unseen">{text.race}</h1>
        <header>
          <HeatPlaque room={room} />
          {room.isPaused ? <p class="plaque room-plaque">{text.paused}</p> : <TimeLeft controls={controls} />}
          <p class="plaque room-plaque race-done">{text.done(doneCount, racerCount)}</p>
        </header>
        <div class="scroll hanging">
          {podium.length > 0 ? <PodiumList podium={podium} /> : <p lang={phrase?.language}>{phrase?.text}</p>}
        </div>
        <JoinLine controls={controls} />
      </div>
      <div class="remote-buttons" role="group" aria-label={text.controls}>
        <PauseButton controls={controls} />
        <PlayersButton controls={controls} />
        <SettingsButton controls={controls} />
        <OnButton controls={controls} primary />
      </div>
    </>
  );
}

function Ending({ controls }: HostProps): VNode {
  const { title, note } = useEndingWords(controls.room);
  return (
    <div class="remote-sheet" tabIndex={0}>
      <h1 class="title">{title}</h1>
      <p>{note}</p>
      <div class="scroll hanging">
        <PodiumList podium={raceOf(controls.room).podium} />
        <WaysOn controls={controls} />
      </div>
    </div>
  );
}

function Lobby({ controls }: HostProps): VNode {
  return <RemoteLobby controls={controls} {...useTitles(controls.room)} />;
}

const SCREENS = { LOBBY: Lobby, ASKING: Heat, REVEALED: Heat, ENDED: Ending };

export function Remote({ controls }: HostProps): VNode {
  const Screen = SCREENS[controls.room.phase];
  useNews(controls.room);
  return (
    <RemoteFrame controls={controls}>
      <Screen controls={controls} />
    </RemoteFrame>
  );
}
