import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Hint } from '../../../rules/mastermind/code.ts';
import { MASTERMIND_LEVELS, ROWS } from '../../../rules/mastermind/game.ts';
import type { BoardFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { guessOf, place, undo } from './draft.ts';
import { Gem, HintMark } from './gems.tsx';
import type { MastermindPresenter } from './mastermind-presenter.ts';
import './controls.css';

/** A click leaves the focus in the row, where Enter checks it. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

function Legend({ hintPerPeg }: { hintPerPeg: boolean }): VNode {
  const text = useText(MASTERMIND_TEXT);
  const hints: Hint[] = hintPerPeg ? ['GREEN', 'AMBER', 'NONE'] : ['GREEN', 'AMBER'];
  return (
    <ul class="legend plaque" aria-label={text.legend}>
      {hints.map((hint) => (
        <li key={hint}>
          <HintMark hint={hint} /> {text.hints[hint]}
        </li>
      ))}
      {!hintPerPeg && <li class="note">{text.onlyCounts}</li>}
    </ul>
  );
}

export function Controls({
  presenter,
  game,
}: {
  presenter: MastermindPresenter;
  game: BoardFragment;
}): VNode {
  const text = useText(MASTERMIND_TEXT);
  const draft = presenter.draft.value;
  const { rows, outcome, level, colors } = game;
  const actions = useRef<HTMLDivElement>(null);
  // Where the screen scrolls, each new row brings the gems and buttons under it into sight too.
  useLayoutEffect(() => {
    actions.current?.scrollIntoView({ block: 'nearest' });
  }, [rows.length]);
  return (
    <div class="controls">
      <p class="stat plaque">
        <Icon name="target" />
        <span>
          <small>{text.attempt}</small>
          <b>
            {rows.length + (outcome === 'PLAYING' ? 1 : 0)} / {ROWS}
          </b>
        </span>
      </p>
      <Legend hintPerPeg={MASTERMIND_LEVELS[level].hintPerPeg} />
      <section class="palette plaque" aria-label={text.chooseGem}>
        <h2>{text.chooseGem}</h2>
        <div>
          {colors.map((color, index) => (
            <button
              key={color}
              type="button"
              aria-label={text.gems[color]}
              aria-keyshortcuts={String(index + 1)}
              onMouseDown={keepFocus}
              onClick={() => presenter.edit((now) => place(now, color))}
            >
              <kbd data-key={index + 1} />
              <Gem color={color} />
            </button>
          ))}
        </div>
      </section>
      <div class="actions" ref={actions}>
        <Button
          icon="undo"
          aria-disabled={!draft.previous}
          onMouseDown={keepFocus}
          onClick={() => presenter.edit(undo)}
        >
          {text.undo}
        </Button>
        <Button primary icon="tick" lang="en" disabled={!guessOf(draft)} onClick={() => presenter.check()}>
          CHECK
        </Button>
      </div>
    </div>
  );
}
