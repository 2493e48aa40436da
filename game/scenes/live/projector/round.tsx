// The pieces of a round that the projector and the remote both show.
import type { VNode } from 'preact';
import { SkipRaidQuestionDocument } from '../../../net/generated/live.ts';
import { ProjectedQuestion } from '../../../questions/projected/question.tsx';
import { ProjectedReveal } from '../../../questions/projected/reveal.tsx';
import { useText } from '../../../shell/shell.ts';
import { PROJECTOR_TEXT } from '../../../text/live/projector.ts';
import { RAID_TEXT } from '../../../text/live/raid.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { ReadyCount } from '../raid-hud/gauges.tsx';
import { RoomClock } from '../room/clock.tsx';
import type { HostProps } from '../room/host/controls.ts';
import { StepButton } from '../room/host/tools.tsx';
import { raidOf } from './raid-of.ts';
import './round.css';

export function RoundScroll({ controls, playsSound }: HostProps & { playsSound?: boolean }): VNode | null {
  const { step } = controls.room;
  const { question: asked, reveal, answeredCount } = raidOf(controls.room);
  if (!asked) return null;
  const { language } = asked;
  return reveal ? (
    <ProjectedReveal key={step} {...{ asked, language, reveal, answeredCount }} />
  ) : (
    <ProjectedQuestion key={step} {...{ asked, language, playsSound }} />
  );
}

export function RoundClock({ controls: { room, remainingMs } }: HostProps): VNode | null {
  return room.phase === 'ASKING' && remainingMs ? <RoomClock remainingMs={remainingMs} /> : null;
}

/** Once the clock has run out, a count would tell the room how many have extra time. */
export function RoundCount({ controls }: HostProps): VNode {
  const text = { ...useText(RAID_TEXT), ...useText(PROJECTOR_TEXT) };
  const raid = raidOf(controls.room);
  const hits = raid.reveal?.rightCount;
  if (hits !== undefined)
    return (
      <p class="plaque room-plaque round-hits">
        <Icon name="sparkle" />
        <span>
          {hits > 0 && <b>{hits}</b>} {hits > 0 ? text.hits(hits) : text.tricky}
        </span>
      </p>
    );
  if (controls.remainingMs !== 0) return <ReadyCount raid={raid} />;
  return (
    <p class="plaque room-plaque raid-ready round-gathering" role="status">
      <span class="raid-orb" /> {text.gathering}
    </p>
  );
}

export function RoundNotes({ controls }: HostProps): VNode {
  const text = { ...useText(RAID_TEXT), ...useText(PROJECTOR_TEXT) };
  const { isComeback, reveal } = raidOf(controls.room);
  const { strikeCount = 0, mended = 0, comesBack = false } = reveal ?? {};
  const notes: [isSo: boolean, icon: IconName, words: string][] = [
    [isComeback, 'undo', text.comeback],
    [strikeCount > 0, 'sword', text.strikes(strikeCount)],
    [mended > 0, 'shield', text.mended(mended)],
    [comesBack, 'undo', text.comesBack],
  ];
  return (
    <ul class="round-notes">
      {notes.map(
        ([isSo, icon, words]) =>
          isSo && (
            <li key={words} class={icon}>
              <Icon name={icon} /> {words}
            </li>
          ),
      )}
    </ul>
  );
}

export function OnButton({ controls, primary }: HostProps & { primary?: boolean }): VNode {
  const { round, roundCount } = raidOf(controls.room);
  const close = useText(PROJECTOR_TEXT).reveal;
  return <StepButton {...{ controls, primary }} close={['eye', close]} isLast={round === roundCount} />;
}

export function SkipButton({ controls }: HostProps): VNode {
  return (
    <Button
      class="round-step"
      icon="skip"
      aria-disabled={!controls.isSettled.value}
      onClick={() => controls.leaveStep(SkipRaidQuestionDocument)}
    >
      {useText(PROJECTOR_TEXT).skip}
    </Button>
  );
}
