import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useShell, useText } from '../shell/shell.ts';
import { Recording } from '../sound/recording.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { LISTENING_TEXT } from '../text/listening.ts';
import { IconButton } from '../ui/button.tsx';
import { clockText } from '../ui/clock-text.ts';
import { ErrorLine } from '../ui/field.tsx';
import '../ui/sound-controls.css';
import './sound-player.css';

const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;
/** An arrow key moves by this much, or by a tenth of a sound that is shorter. */
const STEP_SECONDS = 5;

interface SoundPlayerProps {
  url: string;
  /** Whether it goes on from where a pause of the game left it. */
  keepsPlace?: boolean;
  /** For a projector, where nobody stands by to press. A muted game still waits to be told. */
  startsItself?: boolean;
}

/** It falls silent when it goes out of sight, and for another sound, the reading voice or a pause of the class. */
function useRecording({ url, keepsPlace, startsItself }: SoundPlayerProps): Recording {
  const { sound, reader, lessons } = useShell();
  const recording = useMemo(() => new Recording(url, keepsPlace ? sound.placeIn(url) : 0), [url]);
  useLayoutEffect(() => {
    sound.leftAt = null;
    const stops = [
      recording.isPlaying.subscribe((isPlaying) => {
        if (!isPlaying) return;
        reader.stop();
        sound.listenTo(recording);
      }),
      ...[reader.isReading, lessons.isPaused].map((hush) =>
        hush.subscribe((isSo) => isSo && recording.pause()),
      ),
    ];
    if (startsItself && sound.switch.peek() === 'ON') recording.play();
    return () => {
      for (const stop of stops) stop();
      if (keepsPlace) sound.leftAt = { url, seconds: recording.seconds.peek() };
      recording.close();
    };
  }, [recording]);
  return recording;
}

export function SoundPlayer(props: SoundPlayerProps): VNode {
  const text = { ...useText(COMMON_TEXT), ...useText(LISTENING_TEXT) };
  const recording = useRecording(props);
  const [isPlaying, seconds, length] = [
    recording.isPlaying.value,
    recording.seconds.value,
    recording.length.value,
  ];
  const fault = recording.fault.value;
  const [at, all] = [seconds >= length ? Math.ceil(length) : Math.floor(seconds), Math.ceil(length)];

  function replay(): void {
    recording.seek(0);
    recording.play();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // The question has its own use for these.
    if (SLIDER_KEYS.test(event.key)) event.stopPropagation();
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    recording.seek(Math.max(0, Math.min(seconds + way * Math.min(STEP_SECONDS, length / 10), length)));
  }

  return (
    <div class="sound-player" role="group" aria-label={text.sound} data-silent>
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? text.pause : text.play}
        data-playing={isPlaying || undefined}
        onClick={() => (isPlaying ? recording.pause() : recording.play())}
      />
      <input
        class="slider"
        type="range"
        max={length}
        step="any"
        value={seconds}
        disabled={length === 0}
        aria-label={text.position}
        aria-valuetext={text.seconds(at, all)}
        style={{ '--level': `${length && (100 * seconds) / length}%` }}
        onInput={({ currentTarget }) => recording.seek(currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
      <span class="sound-time" aria-hidden="true">
        {recording.isWaiting.value ? text.loading : length > 0 && `${clockText(at)} / ${clockText(all)}`}
      </span>
      <IconButton icon="undo" label={text.replay} onClick={replay} />
      {fault && <ErrorLine>{text.faults[fault]}</ErrorLine>}
    </div>
  );
}

interface ListeningProps extends Pick<SoundPlayerProps, 'keepsPlace'> {
  /** A scroll or a result. The server gives the transcript only when it may be read. */
  to: { soundUrl?: string | null; transcript?: string | null };
  language: string;
}

/** A question's sound and its transcript, if it has them. */
export function Listening({
  to: { soundUrl, transcript },
  language,
  keepsPlace,
}: ListeningProps): VNode | null {
  const text = useText(LISTENING_TEXT);
  if (!soundUrl) return null;
  return (
    <div class="listening">
      <SoundPlayer url={soundUrl} keepsPlace={keepsPlace} />
      {transcript && (
        <div class="transcript" role="group" aria-label={text.transcript} tabIndex={0}>
          <b aria-hidden="true">{text.transcript}: </b>
          <span lang={language} dir="auto">
            {transcript}
          </span>
        </div>
      )}
    </div>
  );
}
