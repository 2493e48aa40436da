import type { VNode } from 'preact';
import { plainText } from '../../../rules/questions/formatting.ts';
import { useText } from '../../shell/shell.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import type { Asked, KindView, PlayProps } from '../kind.ts';
import { answerInParts } from '../parts/attempt.ts';
import { ListSolution } from '../parts/marked.tsx';
import { How, Socket, Tray } from '../parts/tiles.tsx';
import { usePlacing } from '../parts/use-placing.ts';
import { spoken } from '../spoken.ts';
import './order.css';

/** In letters, with those that a tile's edges and grip take up. */
const ROW = { width: 66, tile: 5 };

/** Every place is as wide as the longest item, so that none hints at what goes in it. */
const fitsInRow = ({ options }: Asked): boolean =>
  options.every(
    ({ formattedText }) => (plainText(formattedText, true).length + ROW.tile) * options.length <= ROW.width,
  );

function Play(props: PlayProps): VNode {
  const { order } = useText(QUESTION_TEXT);
  const placing = usePlacing(props, { nameOf: (place) => order.place(place + 1), holdsTiles: true });
  return (
    <div class="placing" {...placing.board}>
      <div class={`ordering ${fitsInRow(props.asked) ? 'in-a-row' : ''}`}>
        <ol>
          {props.asked.slots.map(({ formattedLabel }, place) => (
            <li key={place}>
              <span class="place" aria-hidden="true">
                {formattedLabel}
              </span>
              <Socket {...{ placing, place }} />
            </li>
          ))}
        </ol>
        <Tray placing={placing} label={order.items} />
      </div>
      {props.onAttempt && <How placing={placing}>{order.how}</How>}
    </div>
  );
}

export const order: KindView = {
  Play,
  Solution: ListSolution,
  answerOf: answerInParts,
  isLong: () => true,
  title: (text) => text.order.title,
  help: (text) => text.order.help,
  spoken: ({ options }, language) => [
    options.map(({ formattedText }) => spoken(formattedText, language)).join('; '),
  ],
};
