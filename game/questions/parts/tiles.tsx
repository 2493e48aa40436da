// The pieces of a kind whose options are carried into its slots.
import type { VNode } from 'preact';
import { useText } from '../../shell/shell.ts';
import { QUESTION_TEXT } from '../../text/questions.ts';
import { Icon } from '../../ui/icon.tsx';
import { Ghost } from '../ghost.tsx';
import { Wording } from '../wording.tsx';
import { placesOf } from './attempt.ts';
import './tiles.css';
import type { Placing } from './use-placing.ts';

const Grip = (): VNode => <span class="grip" />;

export function ByMana(): VNode {
  return (
    <span class="by-mana">
      <Icon name="padlock" />
      <span class="unseen">, {useText(QUESTION_TEXT).byMana}</span>
    </span>
  );
}

/** Tells a screen reader which slots have an option. */
export function UsedFor({ placing, id }: { placing: Placing; id: string }): VNode | null {
  const { usedFor } = useText(QUESTION_TEXT);
  const names = placesOf(placing.asked, placing.parts, id).map(placing.nameOf);
  return names.length > 0 ? (
    <span class="unseen" translate={false}>{`, ${usedFor} ${names.join('; ')}`}</span>
  ) : null;
}

/** The line that says how to answer. */
export function How({ placing, children }: { placing: Placing; children: string }): VNode {
  const { reusable } = useText(QUESTION_TEXT);
  return (
    <p class="how-to">
      {children} {placing.asked.reusesOptions && <b>{reusable}</b>}
    </p>
  );
}

/** A slot, with the tile that is in it. Empty ones are all the same size. */
export function Socket({
  placing,
  place,
  context,
}: {
  placing: Placing;
  place: number;
  context?: string;
}): VNode {
  const text = useText(QUESTION_TEXT);
  const option = placing.optionIn(place);
  return (
    <button
      class="tile socket"
      aria-description={context}
      {...placing.button({ side: 'slot', index: place })}
    >
      <span class="unseen">{`${placing.nameOf(place)}: ${option ? '' : text.empty}`}</span>
      {option ? (
        <Wording text={option.formattedText} language={placing.language} />
      ) : (
        <span class="put-here" aria-hidden="true">
          {text.putHere}
        </span>
      )}
      {placing.asked.slots[place]?.filled ? <ByMana /> : option && <Grip />}
    </button>
  );
}

/** The tiles. One that is used keeps its place, so that the rest never move under a finger. */
export function Tray({ placing, label }: { placing: Placing; label: string }): VNode {
  const { asked, language, drag } = placing;
  const carried =
    drag && (drag.item.side === 'slot' ? placing.optionIn(drag.item.index) : asked.options[drag.item.index]);
  return (
    <div class={`tray ${asked.reusesOptions ? '' : 'serves-once'}`} role="group" aria-label={label}>
      {asked.options.map(({ id, formattedText }, index) => (
        <button key={id} class="tile" {...placing.button({ side: 'option', index })}>
          <Wording text={formattedText} language={language} />
          <UsedFor {...{ placing, id }} />
          <Grip />
        </button>
      ))}
      {carried && (
        <Ghost at={drag}>
          <span class="tile" data-active>
            <Wording text={carried.formattedText} language={language} />
            <Grip />
          </span>
        </Ghost>
      )}
    </div>
  );
}
