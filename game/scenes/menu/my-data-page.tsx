import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  DeleteMyDataDocument,
  type MeFragment,
  MyDataDocument,
  MyDeletionDocument,
  type MyDeletionQuery,
  RequestDeletionDocument,
  WithdrawDeletionDocument,
} from '../../net/generated/operations.ts';
import { useNotation, useShell, useText } from '../../shell/shell.ts';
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
  needsAdmin: boolean;
  onSubmit: (password: string) => Promise<void>;
  onClose: () => void;
}

function Deletion({ player, needsAdmin, onSubmit, onClose }: DeletionProps): VNode {
  const text = useText(PRIVACY_TEXT);
  const title = needsAdmin ? text.ask : text.remove;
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
    onSubmit(password).catch((cause: unknown) => {
      failure.value = cause;
      setSending(false);
    });
  }

  return (
    <Dialog title={title} onDismiss={onClose}>
      <form class="sheet" onSubmit={submit}>
        <p>{needsAdmin ? text.asking : text.warning(player.name)}</p>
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
            {title}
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
  const { date } = useNotation();
  const [deletion, setDeletion] = useState<MyDeletionQuery['myDeletion'] | null>(null);
  const { needsAdmin = false, askedAt, declinedBecause } = deletion ?? {};
  const waitsSince = declinedBecause ? null : askedAt;
  const me = player.value;
  const report = (error: unknown): void => void (problem.value = error);
  useEffect(() => {
    if (me) client.send(MyDeletionDocument, {}).then(({ myDeletion }) => setDeletion(myDeletion), report);
    else router.replace('/');
  }, [me]);

  function download(): void {
    client
      .send(MyDataDocument, {})
      .then(
        ({ myData }) => saveFile(new Blob([myData], { type: 'application/json' }), 'speed-mages-data.json'),
        report,
      );
  }
  function withdraw(): void {
    client
      .send(WithdrawDeletionDocument, {})
      .then(({ withdrawDeletion }) => setDeletion(withdrawDeletion), report);
  }
  async function ask(password: string): Promise<void> {
    setDeletion((await client.send(RequestDeletionDocument, { password })).requestDeletion);
    setDeleting(false);
  }
  async function leave(password: string): Promise<void> {
    await client.send(DeleteMyDataDocument, { password });
    announce(text.removed);
    seat.forget();
  }

  return (
    <Page title={text.title} class="sign-in my-data" scenery={scenery}>
      <div class="scroll hanging">
        <div class="sheet">
          <p>{text.stored}</p>
          <p>{text.seen}</p>
          {askedAt && (
            <p role="status">
              <strong>{waitsSince ? text.asked(date(waitsSince)) : text.declined}</strong>{' '}
              <bdi>{declinedBecause}</bdi>
            </p>
          )}
          <div class="button-row">
            <Button icon="book" onClick={download}>
              {text.download}
            </Button>
            <Button
              icon={waitsSince ? 'undo' : 'cross'}
              onClick={waitsSince ? withdraw : () => setDeleting(true)}
            >
              {waitsSince ? text.withdraw : needsAdmin ? text.ask : text.remove}
            </Button>
          </div>
        </div>
      </div>
      {me && isDeleting && (
        <Deletion
          player={me}
          needsAdmin={needsAdmin}
          onSubmit={needsAdmin ? ask : leave}
          onClose={() => setDeleting(false)}
        />
      )}
    </Page>
  );
}
