import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScrollFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { BATTLE_TEXT } from '../../text/battle.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorLine } from '../../ui/field.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { useKeys } from '../../ui/use-keys.ts';
import { Picture } from './picture.tsx';
import { emblemOf } from './spellbook.tsx';

const LETTERS = 'ABCDEFGHIJ';
const DIGITS = '1234567890';

/** Options that name lettered parts of a picture are numbered instead. */
const badgesFor = ({ options, imageUrl }: ScrollFragment): string =>
  imageUrl && options.filter(({ text }) => /\b[A-J]\b/.test(text)).length > 1 ? DIGITS : LETTERS;

interface QuestionProps {
  scroll: ScrollFragment;
  /** Held by the caller, so that it outlasts a pause. */
  selectedId: string | null;
  select: (optionId: string) => void;
  onCast: (optionId: string) => void;
}

export function Question({ scroll, selectedId, select, onCast }: QuestionProps): VNode {
  const text = useText(BATTLE_TEXT);
  const errors = useText(ERROR_TEXT);
  const [wasHasty, setHasty] = useState(false);
  const prompt = useFocus<HTMLParagraphElement>();
  const selected = scroll.options.find(({ id, removed }) => id === selectedId && !removed);
  const badges = badgesFor(scroll);
  const cast = (): void => (selected ? onCast(selected.id) : setHasty(true));

  useKeys((event) => {
    const index = Math.max(...[badges, DIGITS].map((keys) => [...keys].indexOf(event.key.toUpperCase())));
    const option = scroll.options[index];
    if (option && !option.removed) select(option.id);
    if (option) prompt.current?.focus({ preventScroll: true });
    if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) cast();
  });

  return (
    <>
      <div class="asking" lang={scroll.spell.language}>
        <div class={`prompt ${scroll.imageUrl ? 'illustrated' : ''}`}>
          <p id="question-text" ref={prompt} tabIndex={-1}>
            {scroll.text}
          </p>
          <Picture imageUrl={scroll.imageUrl} imageAlt={scroll.imageAlt} />
        </div>
        <div class="options" role="radiogroup" aria-labelledby="question-text">
          {scroll.options.map((option, index) => (
            <label
              key={option.id}
              class={`option raised ${option.removed ? 'removed' : ''} ${option === selected ? 'chosen' : ''}`}
            >
              <input
                type="radio"
                name="option"
                checked={option === selected}
                disabled={option.removed}
                onChange={() => select(option.id)}
              />
              <span class="badge" aria-hidden="true">
                {option.removed ? <Icon name="cross" /> : badges[index]}
              </span>
              <span class="wording">{option.text}</span>
              {option.removed && <span class="unseen">({text.discarded})</span>}
            </label>
          ))}
        </div>
      </div>
      <div class="casting">
        <Button primary icon={emblemOf(scroll.spell.element)} onClick={cast}>
          {text.cast}
        </Button>
        {wasHasty && !selected && <ErrorLine>{errors.BAD_ANSWER}</ErrorLine>}
      </div>
    </>
  );
}
