import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Color } from '../../../rules/mastermind/code.ts';
import { useText } from '../../shell/shell.ts';
import { MASTERMIND_TEXT } from '../../text/mastermind.ts';
import { useKeys } from '../../ui/use-keys.ts';
import { type Draft, erase, moveTo, place } from './draft.ts';
import { Gem } from './gems.tsx';
import type { MastermindPresenter } from './mastermind-presenter.ts';

const EDITS: Record<string, (draft: Draft) => Draft> = {
  ArrowLeft: (draft) => moveTo(draft, draft.cursor - 1),
  ArrowRight: (draft) => moveTo(draft, draft.cursor + 1),
  Backspace: erase,
  Delete: erase,
};

interface CurrentRowProps {
  presenter: MastermindPresenter;
  colors: readonly Color[];
}

/** The focus follows the cursor, so that Enter checks the row and a screen reader says each peg. */
export function CurrentRow({ presenter, colors }: CurrentRowProps): VNode {
  const text = useText(MASTERMIND_TEXT);
  const { pegs, cursor } = presenter.draft.value;
  const row = useRef<HTMLSpanElement>(null);
  const hasFocus = (): boolean => Boolean(row.current?.contains(document.activeElement));
  const takeFocus = (): void => row.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();

  useLayoutEffect(takeFocus, []);
  useLayoutEffect(() => {
    if (hasFocus()) takeFocus();
  }, [cursor]);

  useKeys((event) => {
    const color = colors[Number(event.key) - 1];
    const edit = color ? (draft: Draft) => place(draft, color) : EDITS[event.key];
    if (edit) {
      event.preventDefault();
      takeFocus();
      presenter.edit(edit);
    } else if (event.key === 'Enter' && (hasFocus() || !(event.target instanceof HTMLButtonElement))) {
      event.preventDefault();
      presenter.check();
    }
  });

  return (
    <span class="code" ref={row}>
      {pegs.map((color, index) => (
        <button
          key={index}
          type="button"
          class={color ? 'peg' : 'peg hole'}
          aria-label={`${text.place(index + 1)}: ${color ? text.gems[color] : text.empty}`}
          aria-pressed={index === cursor}
          tabIndex={index === cursor ? 0 : -1}
          onClick={() => presenter.edit((draft) => moveTo(draft, index))}
        >
          {color && <Gem key={color} color={color} />}
        </button>
      ))}
    </span>
  );
}
