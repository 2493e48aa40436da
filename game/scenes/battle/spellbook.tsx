import type { VNode } from 'preact';
import type { Element, SpellFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { TRAITS_TEXT } from '../../text/traits.ts';
import { Icon } from '../../ui/icon.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import './spellbook.css';

export const emblemOf = (element: Element): Lowercase<Element> => element.toLowerCase() as Lowercase<Element>;

/** More than three lines, or a word wider than one, in a third of a phone's width. */
const isWordy = ({ subject }: SpellFragment): boolean => subject.length > 32 || /\S{15}/.test(subject);

interface SpellbookProps {
  spells: SpellFragment[];
  /** The spell whose scroll is open. */
  openId: string | undefined;
  /** Null while no spell can be chosen. */
  onOpen: ((id: string) => void) | null;
}

export function Spellbook({ spells, openId, onOpen }: SpellbookProps): VNode {
  const text = useText(BATTLE_TEXT);
  const { levels } = useText(COMMON_TEXT);
  const traits = useText(TRAITS_TEXT);
  useKeys(({ key }) => {
    const spell = spells[Number(key) - 1];
    if (spell) onOpen?.(spell.id);
  });
  return (
    <div
      class={`spellbook ${onOpen ? 'inviting' : ''} ${spells.some(isWordy) ? 'wordy' : ''}`}
      role="group"
      aria-label={text.spellbook}
    >
      {spells.map(({ id, element, subject, language, level, damage, bonusDamage }) => (
        <button
          key={id}
          type="button"
          class={`spell ${id === openId ? 'chosen' : ''}`}
          disabled={!onOpen}
          onClick={() => onOpen?.(id)}
        >
          <span class={`medallion ${emblemOf(element)}`}>
            <Icon name={emblemOf(element)} />
          </span>
          <b>{text.elements[element]}</b>
          <span class="damage">
            <Icon name="sword" />
            <span aria-hidden="true">{damage}</span>
            <span class="unseen">{text.damage(damage)}</span>
          </span>
          <small>
            <span lang={language}>{subject}</span> <span>{levels[level]}</span>
          </small>
          {bonusDamage > 0 && (
            <span class="bonus">
              <span aria-hidden="true">
                <Icon name="target" /> {traits.weakness} +{bonusDamage}
              </span>
              <span class="unseen">{traits.bonus(bonusDamage)}</span>
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
