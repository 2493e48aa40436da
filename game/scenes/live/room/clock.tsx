import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { SEAT_TEXT } from '../../../text/live/seat.ts';
import { clockText } from '../../../ui/clock-text.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useTimeWarnings } from '../../../ui/use-time-warnings.ts';
import type { RoomSession } from '../room-session.ts';
import './plaques.css';

const URGENT_SECONDS = 5;

export function RoomClock({ remainingMs }: { remainingMs: number }): VNode {
  const seconds = Math.ceil(remainingMs / 1000);
  return (
    <div
      class={`plaque timepiece room-clock ${seconds <= URGENT_SECONDS ? 'urgent' : ''}`}
      role="timer"
      aria-label={useText(SEAT_TEXT).time}
    >
      <Icon name="hourglass" /> {clockText(seconds)}
    </div>
  );
}

interface OwnClockProps {
  session: RoomSession;
  warns: boolean;
  mostMs?: number;
}

/** A player's own. It alone is drawn again each second. */
export function OwnClock({ session, warns, mostMs = Infinity }: OwnClockProps): VNode | null {
  const seconds = useComputed(() => {
    const remainingMs = session.remainingMs.value;
    return remainingMs === null ? null : Math.ceil(remainingMs / 1000);
  }).value;
  useTimeWarnings(warns ? seconds : null, 0);
  return seconds === null ? null : <RoomClock remainingMs={Math.min(1000 * seconds, mostMs)} />;
}
