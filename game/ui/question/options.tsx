import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { Icon } from '../icon.tsx';
import { type Asked, badgesFor, hasManyOptions } from './asked.ts';
import { RichText } from './rich-text.tsx';

interface OptionsProps {
  asked: Asked;
  language: string;
  promptId: string;
  chosenIds: string[];
  /** Null when they are only for show. */
  onChoose: ((id: string) => void) | null;
}

export function Options({ asked, language, promptId, chosenIds, onChoose }: OptionsProps): VNode {
  const text = useText(BATTLE_TEXT);
  const groupId = useId();
  const isMultiple = asked.kind === 'MULTIPLE_CHOICE';
  const badges = badgesFor(asked);
  return (
    <div
      class={`options ${isMultiple ? 'multiple' : ''} ${hasManyOptions(asked) ? 'many' : ''}`}
      role={isMultiple ? 'group' : 'radiogroup'}
      aria-labelledby={promptId}
      aria-describedby={isMultiple ? groupId : undefined}
    >
      {isMultiple && (
        <p class="how" id={groupId}>
          {text.chooseAll}
        </p>
      )}
      {asked.options.map(({ id, formattedText, removed }, index) => {
        const isChosen = !removed && chosenIds.includes(id);
        return (
          <label key={id} class={`option raised ${removed ? 'removed' : ''} ${isChosen ? 'chosen' : ''}`}>
            <input
              type={isMultiple ? 'checkbox' : 'radio'}
              name={groupId}
              checked={isChosen}
              disabled={removed || !onChoose}
              onChange={() => onChoose?.(id)}
            />
            <span class="badge" aria-hidden="true">
              {removed ? <Icon name="cross" /> : badges[index]}
            </span>
            <span class="wording" lang={language}>
              <RichText text={formattedText} />
            </span>
            {isMultiple && <span class="tick-box">{isChosen && <Icon name="tick" />}</span>}
            {removed && <span class="unseen">({text.discarded})</span>}
          </label>
        );
      })}
    </div>
  );
}
