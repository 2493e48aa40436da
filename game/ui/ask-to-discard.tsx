// Only a teacher who signs out with unsaved work downloads this.
import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { layer } from '../shell/layers.ts';
import { type Shell, ShellContext, useShell, useText } from '../shell/shell.ts';
import { UNSAVED_WORK_TEXT } from '../text/unsaved-work.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

function Question({ onAnswer }: { onAnswer: (isAgreed: boolean) => void }): VNode {
  const text = useText(UNSAVED_WORK_TEXT);
  const { moves } = useShell().router;
  const [askedAt] = useState(moves.peek());
  // Back is an answer too.
  useEffect(() => moves.subscribe((move) => move !== askedAt && onAnswer(false)), [onAnswer]);
  return (
    <Dialog title={text.title} onDismiss={() => onAnswer(false)}>
      <p>{text.why}</p>
      <div class="button-row">
        <Button primary onClick={() => onAnswer(false)}>
          {text.stay}
        </Button>
        <Button icon="sign-out" onClick={() => onAnswer(true)}>
          {text.discard}
        </Button>
      </div>
    </Dialog>
  );
}

const root = document.createElement('div');
layer('notices').after(root);

/** Says whether the unsaved work may go. */
export function askToDiscard(shell: Shell): Promise<boolean> {
  return new Promise<boolean>((resolve) =>
    render(
      <ShellContext.Provider value={shell}>
        <Question onAnswer={resolve} />
      </ShellContext.Provider>,
      root,
    ),
  ).finally(() => render(null, root));
}
