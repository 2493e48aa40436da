import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Color, COLORS } from '../../../rules/mastermind/code.ts';
import { isValidPalette, MASTERMIND_LEVELS } from '../../../rules/mastermind/game.ts';
import { shuffle } from '../../../rules/random.ts';
import { useText } from '../../shell/shell.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFocus } from '../../ui/use-focus.ts';
import { useKeys } from '../../ui/use-keys.ts';
import { Gem } from './gems.tsx';
import type { MastermindPresenter } from './mastermind-presenter.ts';
import './color-choice.css';

export function ColorChoice({ presenter }: { presenter: MastermindPresenter }): VNode {
  const text = useText(MASTERMIND_TEXT);
  const heading = useFocus<HTMLHeadingElement>();
  const chosen = useSignal<Color[]>([]);
  const { level } = presenter;
  const wanted = MASTERMIND_LEVELS[level].colors;
  const isComplete = isValidPalette(chosen.value, level);

  function toggle(color: Color): void {
    const now = chosen.value;
    if (now.includes(color)) chosen.value = now.filter((other) => other !== color);
    else if (now.length < wanted) chosen.value = [...now, color];
  }

  function start(): void {
    const colors = COLORS.filter((color) => chosen.value.includes(color));
    if (isValidPalette(colors, level)) presenter.start(colors, level);
  }

  useKeys(({ key, target }) => {
    const color = COLORS[Number(key) - 1];
    if (color) toggle(color);
    else if (key === 'Enter' && !(target instanceof HTMLButtonElement)) start();
  });

  return (
    <section class="color-choice scroll hanging">
      <h2 tabIndex={-1} ref={heading}>
        {text.chooseColors(wanted)}
      </h2>
      <p>{text.secretRule}</p>
      <div class="colors">
        {COLORS.map((color, index) => {
          const isChosen = chosen.value.includes(color);
          return (
            <button
              key={color}
              type="button"
              class={isChosen ? 'raised chosen' : 'raised'}
              aria-pressed={isChosen}
              aria-disabled={isComplete && !isChosen}
              aria-keyshortcuts={String(index + 1)}
              onClick={() => toggle(color)}
            >
              <kbd aria-hidden="true">{index + 1}</kbd>
              {isChosen && <Icon name="tick" />}
              <Gem color={color} />
              <span>{text.gems[color]}</span>
            </button>
          );
        })}
      </div>
      <b role="status">{text.chosen(chosen.value.length, wanted)}</b>
      <div class="button-row">
        <Button icon="sparkle" onClick={() => (chosen.value = shuffle(COLORS, Math.random).slice(0, wanted))}>
          {text.pickForMe}
        </Button>
        <Button primary disabled={!isComplete} onClick={start}>
          {text.start}
        </Button>
      </div>
    </section>
  );
}
