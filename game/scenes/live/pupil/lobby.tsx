import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { PUPIL_TEXT } from '../../../text/live/pupil.ts';
import { SEAT_TEXT } from '../../../text/live/seat.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { NotMe } from '../room/seat-menu.tsx';
import { Own } from './own.tsx';
import type { PupilProps } from './pupil-props.ts';

const RULES = [
  ['together', 'people'],
  ['noHurry', 'hourglass'],
  ['power', 'lightning'],
] as const;

export function Lobby({ room, me }: PupilProps): VNode {
  const text = { ...useText(SEAT_TEXT), ...useText(PUPIL_TEXT) };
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
          {RULES.map(([rule, icon]) => (
            <li key={rule}>
              <Icon name={icon} /> {text.rules[rule]}
            </li>
          ))}
        </ul>
        <p class="onward">{text.waitForStart}</p>
      </div>
    </div>
  );
}
