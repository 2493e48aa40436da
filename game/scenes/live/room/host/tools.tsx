import type { ComponentChildren, VNode } from 'preact';
import { useShell, useText } from '../../../../shell/shell.ts';
import { HOST_TEXT } from '../../../../text/live/host.ts';
import { Button, IconButton } from '../../../../ui/button.tsx';
import type { IconName } from '../../../../ui/icon.tsx';
import { MuteButton } from '../../../../ui/sound-controls.tsx';
import { FullScreenButton } from '../../../../ui/window-controls.tsx';
import type { HostProps } from './controls.ts';

export function PauseButton({ controls }: HostProps): VNode {
  const { pause, resume } = useText(HOST_TEXT);
  const { isPaused } = controls.room;
  return (
    <IconButton
      icon={isPaused ? 'play' : 'pause'}
      label={isPaused ? resume : pause}
      data-once
      onClick={() => controls.togglePause()}
    />
  );
}

export function PlayersButton({ controls }: HostProps): VNode {
  const { players } = useText(HOST_TEXT);
  return <IconButton icon="people" label={players} onClick={() => (controls.dialog.value = 'PLAYERS')} />;
}

export function SettingsButton({ controls }: HostProps): VNode {
  const { settings } = useText(HOST_TEXT);
  return <IconButton icon="gear" label={settings} onClick={() => (controls.dialog.value = 'SETTINGS')} />;
}

/** The projector's row of small buttons. A game puts its own first. */
export function Tools({ controls, children }: HostProps & { children?: ComponentChildren }): VNode {
  const { sound } = useShell();
  const text = useText(HOST_TEXT);
  return (
    <div class="host-tools" role="group" aria-label={text.controls}>
      {children}
      {controls.room.phase !== 'ENDED' && (
        <>
          <Button onClick={() => (controls.dialog.value = 'REMOTE')}>{text.remote}</Button>
          <SettingsButton controls={controls} />
        </>
      )}
      {sound.isHeldBack ? (
        // Any press wakes the sound, so this one has nothing more to do.
        <IconButton icon="sound-off" label={text.soundOn} data-beckons />
      ) : (
        <MuteButton />
      )}
      <FullScreenButton />
    </div>
  );
}

export function StartButton({ controls }: HostProps): VNode {
  return (
    <Button primary icon="play" aria-disabled={!controls.canGoOn.value} onClick={() => controls.goOn()}>
      {useText(HOST_TEXT).start}
    </Button>
  );
}

export function JoinedButton({ controls }: HostProps): VNode {
  const text = useText(HOST_TEXT);
  return (
    <Button
      class="room-count"
      icon="people"
      title={text.players}
      onClick={() => (controls.dialog.value = 'PLAYERS')}
    >
      {text.joined(controls.room.playerCount)}
    </Button>
  );
}

interface StepProps extends HostProps {
  primary?: boolean;
  /** What closes a round in this game. */
  close: [icon: IconName, label: string];
  isLast: boolean;
}

/** Whatever goes on from here. It counts down when the room will go on by itself. */
export function StepButton({ controls, primary, close, isLast }: StepProps): VNode {
  const text = useText(HOST_TEXT);
  const { room, remainingMs } = controls;
  const isRevealed = room.phase === 'REVEALED';
  const [icon, label]: StepProps['close'] = room.isPaused
    ? ['play', text.resume]
    : isRevealed
      ? ['play', isLast ? text.toEnd : text.next]
      : close;
  return (
    <Button
      class="round-step"
      {...{ icon, primary }}
      aria-disabled={!controls.canGoOn.value}
      onClick={() => controls.goOn()}
    >
      {label}
      {isRevealed && !room.isPaused && remainingMs ? (
        <small role="timer"> {text.nextIn(Math.ceil(remainingMs / 1000))}</small>
      ) : null}
    </Button>
  );
}
