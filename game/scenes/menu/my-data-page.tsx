import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DeleteMyDataDocument, type MeFragment, MyDataDocument } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { PRIVACY_TEXT } from '../../text/privacy.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ErrorLine, Field, useErrorText, useFormError } from '../../ui/field.tsx';
import { Page } from '../../ui/page.tsx';
import { saveFile } from '../../ui/save-file.ts';
import type { MenuPageProps } from './page-props.ts';

interface DeletionProps {
  player: MeFragment;
  onDeleted: () => void;
  onClose: () => void;
}

function Deletion({ player, onDeleted, onClose }: DeletionProps): VNode {
  const { client } = useShell();
  const text = useText(PRIVACY_TEXT);
  const passwordLabel = useText(ACCOUNT_TEXT).password;
  const describe = useErrorText();
  const [password, setPassword] = useState('');
  const failure = useFormError();
  const error = failure.value === null ? null : describe(failure.value);
  const [isSending, setSending] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    if (isSending) return;
    setSending(true);
    failure.value = null;
    client.send(DeleteMyDataDocument, { password }).then(onDeleted, (cause: unknown) => {
      failure.value = cause;
      setSending(false);
    });
  }

  return (
    <Dialog title={text.remove} onDismiss={onClose}>
      <form class="sheet" onSubmit={submit}>
        <p>{text.warning(player.name)}</p>
        {player.isGuest ? (
          error && <ErrorLine>{error}</ErrorLine>
        ) : (
          <Field label={passwordLabel} error={error}>
            {(attributes) => (
              <input
                {...attributes}
                type="password"
                autocomplete="off"
                value={password}
                onInput={({ currentTarget }) => setPassword(currentTarget.value)}
              />
            )}
          </Field>
        )}
        <div class="button-row">
          <Button onClick={onClose}>{text.keep}</Button>
          <Button primary type="submit" aria-disabled={isSending}>
            {text.remove}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function MyDataPage({ scenery }: MenuPageProps): VNode {
  const { client, player, problem, router, seat, announce } = useShell();
  const text = useText(PRIVACY_TEXT);
  const [isDeleting, setDeleting] = useState(false);
  const me = player.value;
  useEffect(() => {
    if (!me) router.replace('/');
  }, [me]);

  function download(): void {
    client.send(MyDataDocument, {}).then(
      ({ myData }) => saveFile(new Blob([myData], { type: 'application/json' }), 'speed-mages-data.json'),
      (error: unknown) => (problem.value = error),
    );
  }
  function leave(): void {
    announce(text.removed);
    seat.take(null);
  }

  return (
    <Page title={text.title} class="sign-in my-data" scenery={scenery}>
      <div class="scroll hanging">
        <div class="sheet">
          <p>{text.stored}</p>
          <p>{text.seen}</p>
          <div class="button-row">
            <Button icon="book" onClick={download}>
              {text.download}
            </Button>
            <Button icon="cross" onClick={() => setDeleting(true)}>
              {text.remove}
            </Button>
          </div>
        </div>
      </div>
      {me && isDeleting && <Deletion player={me} onDeleted={leave} onClose={() => setDeleting(false)} />}
    </Page>
  );
}
