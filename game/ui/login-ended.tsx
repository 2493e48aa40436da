import { render, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MeFragment } from '../net/generated/operations.ts';
import { signIn } from '../net/sign-in.ts';
import { layer } from '../shell/layers.ts';
import { type Shell, ShellContext, useShell, useText } from '../shell/shell.ts';
import { ACCOUNT_TEXT } from '../text/account.ts';
import { COMMON_TEXT } from '../text/common.ts';
import { AccountForm } from './account-form.ts';
import { Button } from './button.tsx';
import { CredentialFields } from './credential-fields.tsx';
import './login-ended.css';
import { HELD_OPEN, useModal } from './use-modal.ts';
import { usePageId } from './use-page-id.ts';

function SignInAgain({ player }: { player: MeFragment }): VNode {
  const { client, seat } = useShell();
  const text = useText(ACCOUNT_TEXT);
  const [form] = useState(() => new AccountForm(player.name));
  function submit(event: Event): void {
    event.preventDefault();
    void form.submit((credentials) => seat.change(signIn(client, credentials)));
  }
  return (
    <form onSubmit={submit}>
      <CredentialFields form={form} isNew={false} />
      <div class="button-row">
        <Button primary type="submit" icon="play" aria-disabled={form.isSending.value}>
          {text.signIn}
        </Button>
        <Button icon="sign-out" onClick={() => seat.giveUp()}>
          {text.leave}
        </Button>
      </div>
    </form>
  );
}

function LoginEnded({ player }: { player: MeFragment }): VNode {
  const { seat } = useShell();
  const text = useText(ACCOUNT_TEXT);
  const { menu } = useText(COMMON_TEXT);
  const dialog = useModal();
  const id = usePageId();
  // A guest's heading takes the focus, so that a key on its way presses nothing.
  useLayoutEffect(() => {
    dialog.current?.querySelector<HTMLElement>(player.isGuest ? 'h2' : '[name=password]')?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="login-ended scroll hanging"
      aria-labelledby={id}
      aria-describedby={`${id}-why`}
      {...HELD_OPEN}
    >
      <div class="dialog-body">
        <h2 id={id} tabIndex={-1}>
          {text.loginEnded}
        </h2>
        <p id={`${id}-why`}>{player.isGuest ? text.guestCannotReturn : text.signInToCarryOn}</p>
        {player.isGuest ? (
          <div class="button-row">
            <Button primary onClick={() => seat.giveUp()}>
              {menu}
            </Button>
          </div>
        ) : (
          <SignInAgain player={player} />
        )}
      </div>
    </dialog>
  );
}

function Watch(): VNode | null {
  const { player, seat } = useShell();
  return seat.hasEnded.value && player.value ? <LoginEnded player={player.value} /> : null;
}

/** Covers whichever screen the login ends under, and leaves that screen as it is. */
export function coverEndedLogins(shell: Shell): void {
  const root = document.createElement('div');
  layer('notices').after(root);
  render(
    <ShellContext.Provider value={shell}>
      <Watch />
    </ShellContext.Provider>,
    root,
  );
}
