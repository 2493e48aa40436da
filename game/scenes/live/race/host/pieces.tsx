// What the projector and the remote both show of a race.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RoomFragment } from '../../../../net/generated/live.ts';
import { useNotation, useShell, useText } from '../../../../shell/shell.ts';
import { HOST_TEXT } from '../../../../text/live/host.ts';
import { RACE_TEXT } from '../../../../text/live/race.ts';
import { Button } from '../../../../ui/button.tsx';
import { RoomClock } from '../../room/clock.tsx';
import type { HostProps } from '../../room/host/controls.ts';
import { StepButton } from '../../room/host/tools.tsx';
import { useAnnouncedInLull } from '../../room/host/use-lull.ts';
import { typingMsOf } from '../heat-clock.ts';
import { useSpokenPodium } from '../overlays.tsx';
import { raceOf } from '../race-of.ts';

export function useTitles(room: RoomFragment): { title: string; subtitle: string } {
  const text = useText(RACE_TEXT);
  const facts = [room.className, room.title, text.heats(raceOf(room).heatCount)];
  return { title: text.race, subtitle: facts.filter(Boolean).join(' · ') };
}

export function HeatPlaque({ room }: { room: RoomFragment }): VNode {
  const { heat, heatCount } = raceOf(room);
  return <h2 class="plaque room-plaque">{useText(RACE_TEXT).heatOf(heat, heatCount)}</h2>;
}

export function TimeLeft({ controls: { room, remainingMs } }: HostProps): VNode | null {
  if (room.phase !== 'ASKING' || remainingMs === null) return null;
  return <RoomClock remainingMs={Math.min(remainingMs, typingMsOf(room))} />;
}

export function OnButton({ controls, primary }: HostProps & { primary?: boolean }): VNode {
  const { heat, heatCount } = raceOf(controls.room);
  const { callTime } = useText(RACE_TEXT);
  return <StepButton {...{ controls, primary }} close={['flag', callTime]} isLast={heat === heatCount} />;
}

export function useEndingWords(room: RoomFragment): { title: string; note: string } {
  const text = { ...useText(HOST_TEXT), ...useText(RACE_TEXT) };
  const { number } = useNotation();
  const { podium, letterTotal } = raceOf(room);
  const [winner] = podium;
  if (!winner) return { title: text.over, note: text.nothingTyped };
  return { title: text.winsRace(winner.player.name), note: text.together(number(letterTotal)) };
}

export function WaysOn({ controls }: HostProps): VNode {
  const { router } = useShell();
  const text = useText(HOST_TEXT);
  const { room } = controls;
  return (
    <div class="race-ways-on">
      <Button primary onClick={() => controls.playAgain()}>
        {text.playAgain}
      </Button>
      {raceOf(room).letterTotal > 0 && (
        <Button onClick={() => router.go(`/admin/live/${room.id}`)}>{text.results}</Button>
      )}
      <Button onClick={() => router.go('/admin/live')}>{text.finish}</Button>
    </div>
  );
}

/** Tells a screen reader what the room can see. */
export function useNews(room: RoomFragment): void {
  const { announce } = useShell();
  const text = { ...useText(HOST_TEXT), ...useText(RACE_TEXT) };
  const { heat, heatCount, phrase, podium } = raceOf(room);
  const spokenPodium = useSpokenPodium(podium);
  useEffect(() => {
    if (room.isPaused) return announce(text.paused);
    if (room.phase !== 'ASKING' || !phrase) return announce(spokenPodium);
    announce(text.heatOf(heat, heatCount));
    announce(phrase.text, phrase.language);
  }, [room.step, room.isPaused]);
  useAnnouncedInLull(room.phase === 'LOBBY' ? text.joined(room.playerCount) : '');
}
