import type { VNode } from 'preact';
import type { RoomFragment, RoomPlayerFragment } from '../../../net/generated/live.ts';
import { useText } from '../../../shell/shell.ts';
import { SEAT_TEXT } from '../../../text/live/seat.ts';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { Own } from './own.tsx';
import { NotMe } from './seat-menu.tsx';
import './waiting.css';

interface WaitingProps {
  room: RoomFragment;
  me: RoomPlayerFragment;
  rules: [icon: IconName, words: string][];
}

/** What a player reads in the lobby. */
export function Waiting({ room, me, rules }: WaitingProps): VNode {
  const text = useText(SEAT_TEXT);
  return (
    <div class="result pupil-lobby">
      <div>
        <h2 tabIndex={-1} ref={useFocus<HTMLHeadingElement>()}>
          {text.youAreIn}
        </h2>
        <Own me={me} />
        <NotMe code={room.code} />
      </div>
      <div>
        <ul>
          {rules.map(([icon, words]) => (
            <li key={icon}>
              <Icon name={icon} /> {words}
            </li>
          ))}
        </ul>
        <p class="onward">{text.waitForStart}</p>
      </div>
    </div>
  );
}
