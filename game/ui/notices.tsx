import { render, type VNode } from 'preact';
import { Abandoned } from '../net/client.ts';
import { layer } from '../shell/layers.ts';
import { type Shell, ShellContext, useShell, useText } from '../shell/shell.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { IconButton } from './button.tsx';
import { useErrorText } from './field.tsx';
import { Icon } from './icon.tsx';

function Notices(): VNode {
  const { client, problem } = useShell();
  const text = useText(COMMON_TEXT);
  const describe = useErrorText();
  return (
    <>
      <div role="status">
        {client.reconnecting.value && (
          <p class="notice">
            <Icon name="hourglass" /> {text.reconnecting}
          </p>
        )}
      </div>
      {problem.value !== null && !(problem.value instanceof Abandoned) && (
        <p class="notice" role="alert">
          <Icon name="warning" /> {describe(problem.value)}
          <IconButton icon="cross" label={text.close} onClick={() => (problem.value = null)} />
        </p>
      )}
    </>
  );
}

export function showNotices(shell: Shell): void {
  const notices = layer('notices');
  render(
    <ShellContext.Provider value={shell}>
      <Notices />
    </ShellContext.Provider>,
    notices,
  );
  new ResizeObserver(() =>
    document.documentElement.style.setProperty('--notices', `${notices.offsetHeight}px`),
  ).observe(notices);
}
