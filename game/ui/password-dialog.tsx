import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError } from '../net/client.ts';
import { ChangePasswordDocument } from '../net/generated/operations.ts';
import { useShell, useText } from '../shell/shell.ts';
import { PASSWORD_TEXT } from '../text/password.ts';
import { Button } from './button.tsx';
import { PasswordField } from './credential-fields.tsx';
import { Dialog } from './dialog.tsx';
import { useErrorText, useFormError } from './field.tsx';

interface Props {
  /** Draws it as the workspace's dialogs are, and not as a scroll. */
  isInWorkspace?: boolean;
  onClose: () => void;
}

/** Changes the signed-in account's own password. */
export function PasswordDialog({ isInWorkspace, onClose }: Props): VNode {
  const { client, player } = useShell();
  const text = useText(PASSWORD_TEXT);
  const describe = useErrorText();
  const failure = useFormError();
  const [oldPassword, setOldPassword] = useState('');
  const [password, setPassword] = useState('');
  const [stage, setStage] = useState<'TYPING' | 'SENDING' | 'DONE'>('TYPING');
  const error = failure.value === null ? null : describe(failure.value);
  const blamesNew = failure.value instanceof ApiError && failure.value.field === 'password';

  function submit(event: Event): void {
    event.preventDefault();
    if (stage === 'DONE') return onClose();
    if (stage === 'SENDING') return;
    setStage('SENDING');
    failure.value = null;
    client.send(ChangePasswordDocument, { oldPassword, password }).then(
      () => setStage('DONE'),
      (cause: unknown) => {
        failure.value = cause;
        setStage('TYPING');
      },
    );
  }

  return (
    <Dialog
      key={stage === 'DONE'}
      title={text.change}
      class={isInWorkspace ? 'admin-dialog' : undefined}
      onDismiss={onClose}
    >
      <form class={isInWorkspace ? 'admin-form' : 'sheet'} onSubmit={submit}>
        {stage === 'DONE' ? (
          <p role="status">{text.changed}</p>
        ) : (
          <div class="credentials">
            {/* Tells a password manager whose password this is. */}
            <input hidden readOnly autocomplete="username" value={player.value?.name} />
            <PasswordField
              label={text.old}
              isNew={false}
              value={oldPassword}
              error={blamesNew ? null : error}
              onInput={setOldPassword}
            />
            <PasswordField
              label={text.new}
              isNew
              value={password}
              error={blamesNew ? error : null}
              onInput={setPassword}
            />
          </div>
        )}
        <div class="button-row">
          {stage !== 'DONE' && <Button onClick={onClose}>{text.cancel}</Button>}
          <Button primary type="submit" aria-disabled={stage === 'SENDING'}>
            {stage === 'DONE' ? text.close : text.change}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
